#include "modes/lab/update.hpp"

#include <fmt/core.h>

#include "modes/island/commands.hpp"
#include "modes/island/state.hpp"
#include "modes/island/update.hpp"
#include "modes/lab/draw.hpp"
#include "modes/lab/mapping.hpp"
#include "modes/lab/saving.hpp"
#include "modes/lab/state.hpp"
#include "modes/lab/sweeps.hpp"

namespace skerry::game::lab_mode {
namespace {

/// Swaps the island board's pits for as many new ones, or for a fair sprinkle if it has few.
void roll_pits(World& world) {
    constexpr double least_percent = 20;
    island::Board board = island_of(world).board;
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
            if (lab_of(world).mapped != island_of(world).board) stop_mapping(world);
            return;
        case Action::Start:
        case Action::Reset: return stop_mapping(world);  // and so it begins again
        case Action::Roll: return roll_pits(world);
        case Action::Clear: {
            island::Board board = island_of(world).board;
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
    const std::vector<island::SweepSeries> old = lab_of(world).series;
    clear_plot(world);
    for (const island::SweepSeries& series : old) start_sweep(world, series.plan);
}

void act(World& world, Action action) {
    if (shows_map(world)) {
        act_on_map(world, action);
    } else if (action == Action::Start) {
        start_sweep(world, lab_of(world).plan);
    } else if (action == Action::Clear) {
        clear_plot(world);
    } else if (action == Action::Roll) {
        roll_boards(world);
    }
    update(world);
}

bool can(const World& world, Action action) {
    if (shows_map(world)) {
        if (action == Action::Clear) return island_of(world).board.ocean.pit_count() > 0;
        return action == Action::Start || island_mode::rules.can(world, action);
    }
    if (action == Action::Clear || action == Action::Roll) return !lab_of(world).series.empty();
    return action == Action::Start;
}

std::string title(const World& world) {
    return shows_map(world) ? "The cost of starting on each cell" : "What pits cost";
}

std::string map_hint(const World& world) {
    const island::SeedMap* const map = current_map(world);
    if (map == nullptr) {
        return world.jobs.idle() ? "Stopped. Again maps this ocean afresh."
                                 : "Growing an island from every cell…";
    }
    if (island_of(world).board.ocean.pit_count() == 0) {
        return "Open water is cheap. Try New pits, or paint your own.";
    }
    return lab_of(world).paints ? "Darker seeds cost more. Drag to paint pits, and the map follows."
                                : "Darker seeds cost more. Click one to watch its run.";
}

std::string hint(const World& world) {
    if (shows_map(world)) return map_hint(world);
    const State& state = lab_of(world);
    if (state.series.empty()) return "Guess first. Then Sweep grows thousands of islands.";
    if (world.presenter) return "The arrows pick a point. Enter runs a typical board, X the worst.";
    if (state.picked) {
        return "Click the picked point to watch a typical board of it. Its worst is among the "
               "figures.";
    }
    if (is_sweeping(world)) return "The curves settle as the runs come in.";
    return "Pick a mark to see its figures. Change a rule and sweep again to compare.";
}

std::function<void(Progress&)> save(const World& world, const Path& path) {
    if (shows_map(world)) {
        if (current_map(world) == nullptr) refuse("There is no finished map to save yet.");
        return [path, board = island_of(world).board, map = lab_of(world).map](Progress& progress) {
            save_seed_map(path, board, *map, progress);
        };
    }
    if (lab_of(world).series.empty()) refuse("There is no plot to save yet. Sweep first.");
    return [path, all = lab_of(world).series](Progress& progress) {
        save_sweeps(path, all, progress);
    };
}

}  // namespace

bool shows_map(const World& world) {
    return lab_of(world).bench == Bench::SeedMap;
}

void update(World& world) {
    collect_sweeps(world);
    if (shows_map(world)) return follow_island(world);
    world.stage().remove_board();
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
    .draw = draw_board,
    .title = title,
    .hint = hint,
    .update = update,
    .arrow =
        [](World& world, Side side) {
            if (!shows_map(world)) move_pick(lab_of(world), side);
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
