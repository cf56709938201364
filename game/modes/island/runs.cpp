#include "modes/island/runs.hpp"

#include "core/error.hpp"
#include "island/island_narrator.hpp"
#include "shared/transport.hpp"

namespace skerry::game::island_mode {
namespace {

constexpr Lane growing{"Growing the island"};
constexpr Lane trying_remedies{"Trying remedies"};

void keep_result(State& state, const Recording& recording) {
    std::vector<PastRun>& runs = state.past_runs;
    std::erase_if(runs, [&](const PastRun& run) { return run.board == state.board; });
    runs.push_back(
        {state.board, {recording.verdict().outcome, recording.cost_at(recording.size())}});
    if (runs.size() > past_runs_kept) runs.erase(runs.begin());
}

void look_for_remedies(World& world) {
    island_of(world).too_complex_screen = true;
    world.jobs.start(trying_remedies,
                     [board = island_of(world).board](Progress& progress) -> Finish {
                         return [remedies = island::try_remedies(board, progress)](World& later) {
                             island_of(later).remedies = remedies;
                         };
                     });
}

}  // namespace

Performance perform(const island::Board& board, Progress& progress) {
    return {island::recording_of(board, progress),
            std::make_shared<island::IslandNarrator>(board, progress)};
}

void start_run(World& world) {
    if (!island_of(world).board.ocean.seed) refuse("Place a seed first: click the water.");
    stop_run(world);
    world.jobs.start(growing, [board = island_of(world).board](Progress& progress) -> Finish {
        return [performance = perform(board, progress)](World& later) {
            play_run(later, Mode::Island, performance.recording, performance.narrator);
            keep_result(island_of(later), *performance.recording);
            if (performance.recording->verdict().outcome == Outcome::TooComplex) {
                look_for_remedies(later);
            }
        };
    });
}

void stop_run(World& world) {
    world.jobs.drop(growing);
    world.jobs.drop(trying_remedies);
    island_of(world).too_complex_screen = false;
    island_of(world).remedies.clear();
    world.stage(Mode::Island).change_board(island_of(world).board.ocean.size());
}

Finish lend_to_show(World& world) {
    Finish give_back = [state = island_of(world), stage = world.stage(Mode::Island)](World& later) {
        island_of(later) = state;
        later.stage(Mode::Island) = stage;
        if (state.too_complex_screen && state.remedies.empty()) look_for_remedies(later);
    };
    island_of(world).pit_placement = false;
    return give_back;
}

bool shows_too_complex(const World& world) {
    return world.mode == Mode::Island && island_of(world).too_complex_screen &&
           world.stage().at_end() && !world.presenter;
}

}  // namespace skerry::game::island_mode
