#include "modes/lab/update.hpp"

#include <fmt/core.h>

#include "modes/island/commands.hpp"
#include "modes/island/update.hpp"
#include "modes/lab/mapping.hpp"
#include "modes/lab/saving.hpp"
#include "modes/lab/sweeps.hpp"

namespace skerry::game::lab_mode {
namespace {

bool shows_map(const World& world) {
    return world.lab.bench == Bench::SeedMap;
}

void update(World& world) {
    collect_sweeps(world);
    if (shows_map(world)) return follow_island(world);
    // The plot has no cells to point at.
    Stage& stage = world.stage();
    stage.change_board({1, 1});
    stage.pointer.reset();
    stage.cursor.reset();
}

/// Swaps the island board's pits for as many new ones, or for a fair sprinkle if it has few.
void roll_pits(World& world) {
    constexpr double least_percent = 20;
    island::Board board = world.island.board;
    island::Ocean& ocean = board.ocean;
    const double percent =
        100.0 * ocean.pit_count() / static_cast<double>(ocean.size().cell_count());
    ocean.terrain = Grid<island::Terrain>(ocean.size());
    ocean.sprinkle(std::max(percent, least_percent), world.random);
    board.title.clear();
    island_mode::replace_board(world, std::move(board));
}

void act_on_map(World& world, Action action) {
    switch (action) {
        case Action::Enter:
            if (world.lab.mapped != world.island.board) stop_mapping(world);
            return;
        case Action::Start:
        case Action::Reset: return stop_mapping(world);  // and so it begins again
        case Action::Roll: return roll_pits(world);
        case Action::Clear: {
            island::Board board = world.island.board;
            board.ocean.terrain = Grid<island::Terrain>(board.ocean.size());
            board.title.clear();
            return island_mode::replace_board(world, std::move(board));
        }
        case Action::Undo:
        case Action::Redo: return island_mode::rules.act(world, action);
    }
}

/// The same series over again, on other boards.
void roll_boards(World& world) {
    const std::vector<island::SweepSeries> old = world.lab.series;
    clear_plot(world);
    for (const island::SweepSeries& series : old) start_sweep(world, series.plan);
}

void act(World& world, Action action) {
    if (shows_map(world)) {
        act_on_map(world, action);
    } else if (action == Action::Start) {
        start_sweep(world, world.lab.plan);
    } else if (action == Action::Clear) {
        clear_plot(world);
    } else if (action == Action::Roll) {
        roll_boards(world);
    }
    update(world);
}

bool can(const World& world, Action action) {
    if (shows_map(world)) {
        if (action == Action::Clear) return world.island.board.ocean.pit_count() > 0;
        return action == Action::Start || island_mode::rules.can(world, action);
    }
    if (action == Action::Clear || action == Action::Roll) return !world.lab.series.empty();
    return action == Action::Start;
}

void draw(Scene& scene, const BoardView& view, const World& world) {
    const State& state = world.lab;
    if (shows_map(world)) {
        return draw_seed_map(scene, view, world.palette(), world.island.board, state.map.get());
    }
    std::optional<PlotPick> picked;
    if (state.picked) picked = {state.picked->series, state.picked->point};
    SweepPlot(state.series, view.viewport()).draw(scene, world.palette(), picked);
}

std::string title(const World& world) {
    return shows_map(world) ? "The cost of starting on each cell" : "What pits cost";
}

std::string map_hint(const World& world) {
    const island::SeedMap* const map = current_map(world);
    if (map == nullptr) {
        return world.jobs.idle() ? "Stopped. Space maps this ocean again."
                                 : "Growing an island from every cell…";
    }
    if (world.island.board.ocean.pit_count() == 0) {
        return "Open water is cheap. Roll some pits (D), or paint them with the right button.";
    }
    return "Darker seeds cost more. Click one to watch its run; the right button paints pits.";
}

std::string hint(const World& world) {
    if (shows_map(world)) return map_hint(world);
    const State& state = world.lab;
    if (state.series.empty()) return "Guess first. Then Sweep (Space) grows thousands of islands.";
    if (world.presenter) return "The arrows pick a point. Enter runs a typical board, X the worst.";
    if (state.picked) {
        return "Click (or Enter) to watch a typical board from this point; right-click (or X) for "
               "its worst.";
    }
    if (is_sweeping(world)) return "The curves settle as the runs come in.";
    return "Point at a mark, or use the arrows. Change a setting and sweep again to compare.";
}

std::function<void(Progress&)> save(const World& world, const Path& path) {
    if (shows_map(world)) {
        if (current_map(world) == nullptr) refuse("There is no finished map to save yet.");
        return [path, board = world.island.board, map = world.lab.map](Progress& progress) {
            save_seed_map(path, board, *map, progress);
        };
    }
    if (world.lab.series.empty()) refuse("There is no plot to save yet. Sweep first (Space).");
    return [path, all = world.lab.series](Progress& progress) { save_sweeps(path, all, progress); };
}

struct Handler {
    World& world;
    State& state = world.lab;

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
    void operator()(RunFrom run) const { run_from(world, run.seed); }
};

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
    if (world.mode == Mode::Lab) update(world);
}

const ModeRules rules{
    .name = "Lab",
    .summary = "Measure thousands of boards, and see what really makes a search costly",
    .act = act,
    .can = can,
    .touch =
        [](World& world, const BoardPointer& touch) {
            if (shows_map(world)) touch_map(world, touch);
        },
    .draw = draw,
    .title = title,
    .hint = hint,
    .update = update,
    .arrow =
        [](World& world, Side side) {
            if (!shows_map(world)) move_pick(world.lab, side);
            return true;
        },
    .save = save,
    .formats = lab_formats,
    .confirm =
        [](World& world) {
            if (shows_map(world)) return false;
            open_picked(world, Open::Typical);
            return true;
        },
};

}  // namespace skerry::game::lab_mode
