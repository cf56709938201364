#include "modes/maze/panels.hpp"

#include <fmt/core.h>

#include "modes/maze/state.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

void able_algorithms(Ui& ui) {
    game::maze_mode::Recipe recipe = game::maze_of(ui.world).recipe;
    paragraph(ui, fmt::format("{} needs a whole rectangle", recipe.generator->title),
              {.size = type::heading, .colour = ui.palette().warning, .font = Font::Bold});
    paragraph(ui, "These can carve in a shape:", {.size = type::body, .colour = ui.palette().text});
    const float half = share_of_row(ui, 2);
    int offered = 0;
    const auto offer = [&](std::string_view label, std::string_view tooltip, Look look) {
        if (offered++ % 2 == 1) same_row();
        return button(ui, label, {tooltip, half, look});
    };
    for (const maze::Generator& generator : maze::generators()) {
        if (!generator.works_in_mask ||
            !offer(generator.title, generator.description, Look::Plain)) {
            continue;
        }
        recipe.generator = &generator;
        ui.send(game::maze_mode::Carve{recipe});
    }
    if (offer("Use a rectangle", "Keep the algorithm, and drop the shape", Look::Primary)) {
        ui.send(game::maze_mode::Outline::Rectangle);
    }
}

std::optional<game::Command> maze_shortcut(KeyPress press, const game::World& world) {
    using namespace game::maze_mode;
    if (press.repeat) return std::nullopt;
    switch (press.key) {
        case SDLK_g: return Carve{game::maze_of(world).recipe};
        case SDLK_s: return Solve{game::maze_of(world).solver};
        case SDLK_e: return Option::Suggested;
        case SDLK_a: return Option::Solution;
        case SDLK_w: return game::maze_of(world).tool == Tool::Walk ? Tool::Ends : Tool::Walk;
        case SDLK_p: return game::Dialog::Print;
        default: return std::nullopt;
    }
}

constexpr std::array maze_keys{KeyHelp{"G, S", "Generate, solve"},
                               KeyHelp{"E, A", "Suggested ends, solution"},
                               KeyHelp{"W, then arrows", "Walk the maze"}, KeyHelp{"P", "Print"}};

}  // namespace

extern const ModePanels maze_panels{
    .controls = maze_controls,
    .figures = maze_figures,
    .shelf = recent_mazes,
    .over_board =
        [](Ui& ui, Rect board) {
            if (game::maze_of(ui.world).recipe.generator_fits()) return;
            card(ui, "able algorithms", board, ui.px(460), [&] { able_algorithms(ui); });
        },
    .big_figures = maze_big_figures,
    // The cost of recursion, and the views inside it, mean nothing for the other algorithms.
    .which_figures =
        [](const game::World& world) {
            return world.stage().narrator ? Figures::Run : Figures::Own;
        },
    .shortcut = maze_shortcut,
    .keys = maze_keys,
};

}  // namespace skerry::window
