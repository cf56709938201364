#pragma once

#include "shortcuts.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

/// What stands beside the board: the cost and views of the run, the mode's own figures, or nothing.
enum class Figures : std::uint8_t { Run, Own, None };

struct BigFigure {
    std::string name;
    std::string value;

    /// Green for work done and red for work undone, as in the log.
    Colour colour(const Palette& palette) const {
        return name == "Backtracks" ? palette.bad : name == "Added" ? palette.good : palette.text;
    }
};

/// An icon with a label, beside or below the board.
struct ToolButton {
    std::string_view icon;
    std::string_view label;
    std::string_view tooltip;
    /// What a press sends, or the contents of the menu that it opens, which return true to close
    /// it.
    std::variant<game::Command, bool (*)(Ui& ui)> does;
    bool chosen = false;
    bool enabled = true;
};

/// A tool for one of the current mode's actions, which is dim when that would do nothing.
ToolButton action_tool(const game::World& world, std::string_view icon, std::string_view label,
                       std::string_view tooltip, game::Action action);
ToolButton undo_tool(const game::World& world);
ToolButton redo_tool(const game::World& world);

/// The parts of the window that differ from mode to mode. Those after `controls` may be null.
struct ModePanels {
    /// The most used come first: those that there is no room for move into the Rules card.
    std::vector<ToolButton> (*tools)(const game::World& world);
    /// The Rules card.
    void (*controls)(Ui& ui);
    /// In place of the cost and the views of the run.
    void (*figures)(Ui& ui) = nullptr;
    /// Their heading, if it is not the title of the board.
    std::string (*figures_title)(const game::World& world) = nullptr;
    /// Below the cost of the run.
    void (*under_cost)(Ui& ui) = nullptr;
    /// A strip below the board, for as long as `has_shelf` says.
    void (*shelf)(Ui& ui) = nullptr;
    bool (*has_shelf)(const game::World& world) = nullptr;
    /// Panels and cards of the mode's own, in front of the board or in its place.
    void (*over_board)(Ui& ui, Rect board) = nullptr;
    bool (*has_transport)(const game::World& world) = nullptr;
    /// A few counters for the presenter layout and the summary, in place of the cost of the run.
    std::vector<BigFigure> (*big_figures)(const game::World& world) = nullptr;
    /// The code to show while there is no run.
    std::string_view (*source)() = nullptr;
    /// For a mode that changes its mind. Otherwise it is Own if there are `figures`, else Run.
    Figures (*which_figures)(const game::World& world) = nullptr;
    /// The mode's own keys, which come before the common ones, and their lines in the help.
    std::optional<game::Command> (*shortcut)(KeyPress press, const game::World& world) = nullptr;
    std::span<const KeyHelp> keys;

    /// How many cells the picture reaches beyond the board, as a maze's beach does.
    float shore = 0.15F;
};

const ModePanels& panels_of(game::Mode mode);

// The show stands in front of the other modes, so its parts of the window are its own kind.
/// The lines of its menu. Returns true when one is picked.
bool show_choices(Ui& ui);
std::optional<game::Command> show_shortcut(KeyPress press, const game::World& world);

/// The current mode's own, or else the cost of the run.
std::vector<BigFigure> big_figures_of(const game::World& world);

inline Figures figures_shown(const game::World& world) {
    const ModePanels& panels = panels_of(world.mode);
    if (panels.which_figures != nullptr) return panels.which_figures(world);
    return panels.figures != nullptr ? Figures::Own : Figures::Run;
}

}  // namespace skerry::window
