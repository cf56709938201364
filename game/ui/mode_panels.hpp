#pragma once

#include "shortcuts.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

/// What stands beside the board: the cost and views of the run, the mode's own figures, or nothing.
enum class Figures : std::uint8_t { Run, Own, None };

struct BigFigure {
    std::string name;
    std::string value;
};

/// The parts of the window that differ from mode to mode. All but `controls` may be null.
struct ModePanels {
    /// Left of the board.
    void (*controls)(Ui& ui);
    /// Right of the board, in place of the cost and the views of the run.
    void (*figures)(Ui& ui) = nullptr;
    /// A strip below the board.
    void (*shelf)(Ui& ui) = nullptr;
    /// Panels and cards of the mode's own, in front of the board or in its place.
    void (*over_board)(Ui& ui, Rect board) = nullptr;
    bool (*has_transport)(const game::World& world) = nullptr;
    /// The presenter layout's counters, in place of the cost of the run.
    std::vector<BigFigure> (*big_figures)(const game::World& world) = nullptr;
    /// The code to show while there is no run.
    std::string_view (*source)() = nullptr;
    /// For a mode that changes its mind. Otherwise it is Own if there are `figures`, else Run.
    Figures (*which_figures)(const game::World& world) = nullptr;
    /// The mode's own keys, which come before the common ones, and their lines in the help.
    std::optional<game::Command> (*shortcut)(KeyPress press, const game::World& world) = nullptr;
    std::span<const KeyHelp> keys;
};

const ModePanels& panels_of(game::Mode mode);

// The show stands in front of the other modes, so its parts of the window are its own kind.
void show_menu(Ui& ui, bool opens);
std::optional<game::Command> show_shortcut(KeyPress press, const game::World& world);

inline Figures figures_shown(const game::World& world) {
    const ModePanels& panels = panels_of(world.mode);
    if (panels.which_figures != nullptr) return panels.which_figures(world);
    return panels.figures != nullptr ? Figures::Own : Figures::Run;
}

}  // namespace skerry::window
