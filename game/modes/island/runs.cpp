#include "modes/island/runs.hpp"

#include "core/error.hpp"
#include "island/island_narrator.hpp"

namespace skerry::game::island_mode {
namespace {

constexpr Lane growing{"Growing the island"};
constexpr Lane trying_remedies{"Trying remedies"};
constexpr double rush_seconds = 1.2;

void keep_result(State& state, const Recording& recording) {
    std::vector<PastRun>& runs = state.past_runs;
    std::erase_if(runs, [&](const PastRun& run) { return run.board == state.board; });
    runs.push_back(
        {state.board, {recording.verdict().outcome, recording.cost_at(recording.size())}});
    if (runs.size() > past_runs_kept) runs.erase(runs.begin());
}

void look_for_remedies(World& world) {
    world.island.too_complex_screen = true;
    world.jobs.start(trying_remedies, [board = world.island.board](Progress& progress) -> Finish {
        return [remedies = island::try_remedies(board, progress)](World& later) {
            later.island.remedies = remedies;
        };
    });
}

}  // namespace

Performance perform(const island::Board& board, Progress& progress) {
    return {island::recording_of(board, progress),
            std::make_shared<island::IslandNarrator>(board, progress)};
}

void play(World& world, Mode mode, const Performance& performance) {
    Stage& stage = world.stage(mode);
    stage.play(performance.recording, performance.narrator);
    const Recording& recording = *performance.recording;
    if (recording.verdict().outcome != Outcome::TooComplex) return;
    stage.playback->rush = std::max(1.0, recording.size() / rush_seconds);
    if (world.preferences.reduced_motion) stage.playback->seek(recording.size());
}

void start_run(World& world) {
    if (!world.island.board.ocean.seed) refuse("Place a seed first: click the water.");
    stop_run(world);
    world.jobs.start(growing, [board = world.island.board](Progress& progress) -> Finish {
        return [performance = perform(board, progress)](World& later) {
            play(later, Mode::Island, performance);
            keep_result(later.island, *performance.recording);
            if (performance.recording->verdict().outcome == Outcome::TooComplex) {
                look_for_remedies(later);
            }
        };
    });
}

void stop_run(World& world) {
    world.jobs.drop(growing);
    world.jobs.drop(trying_remedies);
    world.island.too_complex_screen = false;
    world.island.remedies.clear();
    world.stage(Mode::Island).change_board(world.island.board.ocean.size());
}

bool shows_too_complex(const World& world) {
    return world.mode == Mode::Island && world.island.too_complex_screen &&
           world.stage().at_end() && !world.presenter;
}

}  // namespace skerry::game::island_mode
