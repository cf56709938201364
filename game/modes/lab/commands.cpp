#include "modes/lab/commands.hpp"

#include "modes/island/commands.hpp"
#include "modes/lab/mapping.hpp"
#include "modes/lab/state.hpp"
#include "modes/lab/sweeps.hpp"
#include "modes/lab/update.hpp"

namespace skerry::game::lab_mode {
namespace {

struct Handler {
    World& world;
    State& state = lab_of(world);

    void operator()(Bench bench) const { state.bench = bench; }
    void operator()(const SetSettings& set) const {
        if (shows_map(world)) return carry_out(world, island_mode::SetSettings{set.settings});
        state.plan.board.settings = set.settings;
    }
    void operator()(SetRuns set) const {
        state.plan.runs = std::clamp(set.runs, 1, island::max_sweep_runs);
    }
    void operator()(SetOceanSize set) const {
        state.plan.board.ocean.resize({std::clamp(set.size.rows, 1, island::max_ocean_extent),
                                       std::clamp(set.size.cols, 1, island::max_ocean_extent)});
    }
    void operator()(Ask asked) const {
        if (asked.question < 0 || asked.question >= std::ssize(questions())) return;
        state.bench = Bench::Sweep;
        ask(world, questions()[asked.question]);
    }
    void operator()(RemoveSeries remove) const { remove_series(world, remove.series); }
    void operator()(Pick wanted) const { pick(state, wanted); }
    void operator()(Open which) const { open_picked(world, which); }
    void operator()(SetPainting set) const { state.paints = set.on; }
    void operator()(RunFrom run) const { run_from(world, run.seed); }
};

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
    if (world.mode == Mode::Lab) update(world);
}

}  // namespace skerry::game::lab_mode
