#include "modes/island/runs.hpp"

#include "core/error.hpp"
#include "island/island_narrator.hpp"
#include "shared/transport.hpp"

namespace skerry::game::island_mode {
namespace {

constexpr Lane growing{"Growing the island"};
constexpr Lane trying_remedies{"Trying remedies"};

island::Result result_of(const Recording& recording) {
    return {recording.verdict().outcome, recording.cost_at(recording.size())};
}

void note_best(State& state, island::Result result) {
    const double to_beat = state.best ? state.best->result.cost.ratio() : 0;
    if (result.outcome == Outcome::Success && result.cost.ratio() > to_beat)
        state.best = {state.board, result};
}

void keep_result(State& state, const Recording& recording) {
    std::vector<PastRun>& runs = state.past_runs;
    std::erase_if(runs, [&](const PastRun& run) { return run.board == state.board; });
    runs.push_back({state.board, result_of(recording)});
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

/// Whether the run takes so little time that a frame can wait for it.
bool is_quick(island::Board board) {
    island::Settings& settings = board.settings;
    const bool has_dear_steps = settings.look_ahead || settings.rule == island::Rule::Coast;
    const int most_steps = has_dear_steps ? 2'000 : island::default_step_limit;
    if (settings.step_limit <= most_steps) return true;
    settings.step_limit = most_steps;
    return island::measure(board).outcome != Outcome::TooComplex;
}

enum class Showing : std::uint8_t { Replay, Result };

void put_on_stage(World& world, const Performance& performance, Showing showing) {
    play_run(world, Mode::Island, performance.recording, performance.narrator);
    island_of(world).unfiled = true;
    if (showing == Showing::Replay) return;
    Stage& stage = world.stage(Mode::Island);
    stage.playback->show_result();
    stage.ending_seen = true;
    note_best(island_of(world), result_of(*performance.recording));
}

void grow(World& world, Showing showing) {
    stop_run(world);
    const island::Board& board = island_of(world).board;
    const Work work = [board, showing](Progress& progress) -> Finish {
        return [performance = perform(board, progress), showing](World& later) {
            put_on_stage(later, performance, showing);
        };
    };
    // A run that may take gigabytes is made only when it is asked for.
    const bool is_wanted =
        showing == Showing::Replay || board.settings.step_limit <= 10 * island::default_step_limit;
    if (is_quick(board)) {
        Progress unwatched;
        work(unwatched)(world);
    } else if (is_wanted) {
        world.jobs.start(growing, work);
    }
}

}  // namespace

Performance perform(const island::Board& board, Progress& progress) {
    return {island::recording_of(board, progress),
            std::make_shared<island::IslandNarrator>(board, progress)};
}

void start_run(World& world) {
    if (!island_of(world).board.ocean.seed) refuse("Place a seed first: click the water.");
    grow(world, Showing::Replay);
}

void regrow_soon(World& world) {
    stop_run(world);
    island_of(world).regrows = island_of(world).board.ocean.seed.has_value();
}

void follow_edits(World& world) {
    State& state = island_of(world);
    if (state.regrows) grow(world, Showing::Result);
    // Only where a stroke ends is a run worth remembering, or mending.
    if (world.gesture || !std::exchange(state.unfiled, false)) return;
    const Recording& recording = world.stage().replay()->recording();
    keep_result(state, recording);
    if (recording.verdict().outcome == Outcome::TooComplex) look_for_remedies(world);
}

void run_ended(World& world) {
    const island::Result result = result_of(world.stage().replay()->recording());
    note_best(island_of(world), result);
    if (result.outcome == Outcome::TooComplex && !world.showing) world.figures_open = true;
}

void stop_run(World& world) {
    island_of(world).regrows = island_of(world).unfiled = false;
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
