#include "modes/maze/panels.hpp"

#include <fmt/core.h>

#include "draw/icons.hpp"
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

std::vector<ToolButton> maze_tools(const game::World& world) {
    namespace mode = game::maze_mode;
    const mode::State& state = game::maze_of(world);
    const ToolButton shape{icon::shape, "Shape", "Carve in a shape, or in your island",
                           shape_choices};
    if (state.document.draft) {
        return {action_tool(world, icon::route, "Carve", "Turn the shape into a maze (Space)",
                            game::Action::Start),
                {icon::eraser, "Rub out", "The brush rubs out, as the right button does",
                 mode::Option::Eraser, state.erases},
                undo_tool(world),
                redo_tool(world),
                action_tool(world, icon::clear, "Clear", "Wipe it all (C)", game::Action::Clear),
                shape};
    }
    const auto hand = [&](std::string_view icon, std::string_view label, std::string_view tooltip,
                          mode::Tool tool) {
        return ToolButton{icon, label, tooltip, tool, state.tool == tool};
    };
    return {
        action_tool(world, icon::dice, "New", "Roll a new random number, and carve its maze (D)",
                    game::Action::Roll),
        {icon::route, "Solve", "Watch a search. Ends that are not placed become the corners. (S)",
         solver_choices},
        hand(icon::flag, "Ends", "Click to place the start and the goal, and drag either",
             mode::Tool::Ends),
        hand(icon::walk, "Walk", "Walk the maze yourself, with the arrow keys or by dragging (W)",
             mode::Tool::Walk),
        hand(icon::walls, "Walls", "Click or drag to build walls and knock them down",
             mode::Tool::Walls),
        hand(icon::palette, "Colour", "Colour every cell by its distance from the one you click",
             mode::Tool::Colour),
        {icon::brush, "Carve", "Carve with any of eleven algorithms", generator_choices},
        shape,
        undo_tool(world),
        redo_tool(world),
        {icon::history, "Recent", "Your last few mazes, to compare", recent_mazes},
        {icon::print, "Print", "A page, or a worksheet with answers", print_options},
    };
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
    .tools = maze_tools,
    .controls = maze_controls,
    .figures = maze_figures,
    .figures_title =
        [](const game::World& world) {
            return std::string(game::maze_of(world).document.draft ? "Your shape" : "This maze");
        },

    .over_board =
        [](Ui& ui, Rect board) {
            const game::maze_mode::State& state = game::maze_of(ui.world);
            if (!state.question.readings.empty()) return wall_question(ui, state.question);
            if (state.recipe.generator_fits()) return;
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
    .shore = 0.7F,
};

}  // namespace skerry::window
