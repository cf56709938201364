#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "island/island_narrator.hpp"
#include "modes/island/state.hpp"
#include "modes/learn/activities.hpp"
#include "modes/learn/panels_activity.hpp"
#include "modes/learn/practice.hpp"
#include "modes/learn/predict.hpp"
#include "modes/learn/questions.hpp"
#include "modes/learn/race.hpp"
#include "modes/learn/state.hpp"
#include "shared/mode_rules.hpp"
#include "ui/mode_panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using namespace game::learn_mode;

bool is_racing(const game::World& world) {
    return game::learn_of(world).activity == Activity::Race;
}

void source_controls(Ui& ui) {
    const State& state = game::learn_of(ui.world);
    static constexpr std::array sources{Choice{"Yours", "The board that you made in Island mode"},
                                        Choice{"Practice", "A small board with a few traps"}};
    heading(ui, "Board");
    if (const auto source = segmented(ui, sources, static_cast<int>(state.source))) {
        ui.send(static_cast<Source>(*source));
    }

    if (state.source == Source::Island) return;
    const island::Board& yours = game::island_of(ui.world).board;
    if (!yours.ocean.seed) {
        paragraph(ui, "To play on a board of your own, give it a seed in Island mode.");
    } else if (!suits(yours, state.activity)) {
        paragraph(ui, "Your own board is too big for this, or over before its first step.");
    }
}

/// One mark a question: right, wrong, or still to come.
void score_marks(Ui& ui, const Quiz& quiz) {
    const Palette& palette = ui.palette();
    Rect row = ui.place({0, ui.px(20)}, "The questions of this round");
    const float pitch = row.width / questions_a_round;
    Scene& scene = ui.canvas();
    for (std::size_t index = 0; index < quiz.questions.size(); ++index) {
        const Point centre = row.cut_left(pitch).centre();
        if (index >= quiz.guesses.size()) {
            scene.add(ring(centre, ui.px(7), ui.px(2),
                           index == quiz.current ? palette.accent : palette.edge));
            continue;
        }
        const bool right = was_right(quiz, index);
        scene.add(disc(centre, ui.px(9), right ? palette.good : palette.bad));
        scene.add(Text{right ? "✓" : "✗", centre, ui.px(type::small), palette.on_accent,
                       Align::Centre, Font::Bold});
    }
}

void activity_figures(Ui& ui) {
    const State& state = game::learn_of(ui.world);
    if (state.activity != Activity::Predict) {
        return write_within(ui, ui.place({0, ui.px(62)}), rules_of(state.activity).summary,
                            ui.px(type::small), ui.palette().text, Align::Left);
    }
    gap(ui);
    fact(ui, "Streak", fmt::format("{}, and {} at best", state.streak, state.best_streak),
         "Right answers in a row, from board to board; C clears it");
    score_marks(ui, state.quiz);
}

bool difference_choices(Ui& ui) {
    bool picked = false;
    for (int index = 0; const auto& [name, summary] : differences) {
        const auto difference = static_cast<Difference>(index++);
        if (!menu_item(ui, name, summary, difference == game::learn_of(ui.world).difference))
            continue;
        ui.send(difference);
        picked = true;
    }
    return picked;
}

void learn_controls(Ui& ui) {
    const ActivityRules& rules = rules_of(game::learn_of(ui.world).activity);
    heading(ui, rules.name);
    paragraph(ui, rules.summary, {.size = type::body, .colour = ui.palette().text});
    divider(ui);
    source_controls(ui);
    paragraph(ui, game::rules_of(ui.world.mode).title(ui.world));
}

std::vector<ToolButton> learn_tools(const game::World& world) {
    const auto activity = [&](std::string_view icon, Activity which) {
        return ToolButton{icon, rules_of(which).name, rules_of(which).summary, which,
                          game::learn_of(world).activity == which};
    };
    std::vector tools{activity(icon::hand, Activity::ByHand),
                      activity(icon::question, Activity::Predict),
                      activity(icon::race, Activity::Race),
                      action_tool(world, icon::dice, "Another", "Deal a new practice board (D)",
                                  game::Action::Roll),
                      action_tool(world, icon::reset, "Restart",
                                  "The same board, from the start (R)", game::Action::Reset)};
    if (is_racing(world))
        tools.push_back({icon::random, "Compare", "The one thing in which the two searches differ",
                         difference_choices});
    return tools;
}

std::vector<BigFigure> learn_big_figures(const game::World& world) {
    const State& state = game::learn_of(world);
    const Replay* const replay = world.stage().replay();
    const Cost cost = replay != nullptr ? replay->cost() : Cost{};
    if (is_racing(world)) return {{"Clock", counted(cost.steps(), "step")}};
    const auto size = replay != nullptr ? replay->stack().size() + 1 : 1;
    std::vector<BigFigure> figures{
        {"Island", fmt::format("{} of {}", size, state.board.settings.target)},
        {"Backtracks", with_commas(cost.backtracks)}};
    if (state.activity == Activity::Predict)
        figures.push_back({"Streak", with_commas(state.streak)});
    return figures;
}

std::optional<game::Command> learn_shortcut(KeyPress press, const game::World& world) {
    const bool backtracks =
        press.key == SDLK_BACKSPACE || (press.key == SDLK_x && !world.stage().cursor);
    if (backtracks && game::learn_of(world).activity == Activity::ByHand) return Backtrack{};
    return std::nullopt;
}

constexpr std::array learn_keys{KeyHelp{"Arrows", "Add a cell, or answer"},
                                KeyHelp{"X, Backspace", "Backtrack, by hand"}};

}  // namespace

extern const ModePanels learn_panels{
    .tools = learn_tools,
    .controls = learn_controls,
    .under_cost = activity_figures,
    .shelf = learn_shelf,
    .has_shelf = [](const game::World& world) { return !is_racing(world); },
    .has_transport = is_racing,
    .big_figures = learn_big_figures,
    .source = island::recursion_source,
    .which_figures =
        [](const game::World& world) { return is_racing(world) ? Figures::None : Figures::Run; },
    .shortcut = learn_shortcut,
    .keys = learn_keys,
};

}  // namespace skerry::window
