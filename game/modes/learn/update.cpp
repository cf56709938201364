#include "modes/learn/update.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/island/state.hpp"
#include "modes/learn/activities.hpp"
#include "modes/learn/by_hand.hpp"
#include "modes/learn/practice.hpp"
#include "modes/learn/predict.hpp"
#include "modes/learn/state.hpp"

namespace skerry::game::learn_mode {
namespace {

const ActivityRules& activity_of(const World& world) {
    return rules_of(learn_of(world).activity);
}

void act(World& world, Action action) {
    State& state = learn_of(world);
    switch (action) {
        case Action::Enter: {
            // A game under way is kept, unless there is a new island board to play on. The board
            // that was only taken there to watch is not new.
            const island::Board& island = island_of(world).board;
            const bool is_new = std::exchange(state.island_seen, island) != island;
            if (!is_new || (world.stage().playback && island == state.board)) return;
            return begin_on_fitting_board(world);
        }
        case Action::Clear: state.streak = state.best_streak = 0; [[fallthrough]];
        case Action::Start:
        case Action::Reset: return begin_activity(world);
        case Action::Roll:
            state.source = Source::Practice;
            state.practice_number = world.roll();
            return begin_activity(world);
        case Action::Undo: return carry_out(world, Backtrack{});
        case Action::Redo: return;
    }
}

std::string title(const World& world) {
    const island::Board& board = learn_of(world).board;
    return fmt::format("{}: {}, rule {}", board.title.empty() ? "Your board" : board.title,
                       counted(board.settings.target, "cell"), name_of(board.settings.rule));
}

}  // namespace

void begin_activity(World& world) {
    State& state = learn_of(world);
    state.board = state.source == Source::Island
                      ? *state.island_seen
                      : practice_board(state.activity, state.practice_number);
    world.jobs.drop(preparing);
    world.stage().change_board(state.board.ocean.size());
    activity_of(world).begin(world);
    activity_of(world).update(world);
}

void begin_on_fitting_board(World& world) {
    State& state = learn_of(world);
    state.source = suits(*state.island_seen, state.activity) ? Source::Island : Source::Practice;
    begin_activity(world);
}

const ModeRules rules{
    .name = "Learn",
    .summary = "Be the algorithm, predict its next move, or race two searches",
    .act = act,
    .can = [](const World& /*world*/, Action action) { return action != Action::Redo; },
    .touch =
        [](World& world, const BoardPointer& touch) {
            if (const auto handle = activity_of(world).touch) handle(world, touch);
        },
    .draw = [](Scene& scene, const BoardView& view,
               const World& world) { activity_of(world).draw(scene, view, world); },
    .title = title,
    .hint = [](const World& world) { return activity_of(world).hint(world); },
    .update = [](World& world) { activity_of(world).update(world); },
    .arrow =
        [](World& world, Side side) {
            const auto handle = activity_of(world).arrow;
            return handle != nullptr && handle(world, side);
        },
    .confirm =
        [](World& world) { return learn_of(world).activity == Activity::Predict && go_on(world); },
};

}  // namespace skerry::game::learn_mode
