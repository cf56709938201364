#include "modes/lab/mapping.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "modes/island/state.hpp"

namespace skerry::game::lab_mode {
namespace {

constexpr Lane mapping{"Trying every seed"};

}  // namespace

void follow_island(World& world) {
    State& state = lab_of(world);
    const island::Board& board = island_of(world).board;
    world.stage(Mode::Lab).change_board(board.ocean.size());
    if (state.mapped == board) {
        // An older board's map is only a stand-in, and goes if the new one is cancelled.
        if (state.map_is_old && world.jobs.running(mapping) == nullptr) state.map.reset();
        return;
    }
    if (state.map && state.map->results.size() != board.ocean.size()) state.map.reset();
    state.mapped = board;
    state.map_is_old = true;
    world.jobs.start(mapping, [board](Progress& progress) -> Finish {
        const auto map =
            std::make_shared<island::SeedMap>(island::map_seeds(board, core_count(), progress));
        return [map](World& later) {
            lab_of(later).map = map;
            lab_of(later).map_is_old = false;
        };
    });
}

void stop_mapping(World& world) {
    world.jobs.drop(mapping);
    lab_of(world).mapped.reset();
    lab_of(world).map.reset();
}

const island::SeedMap* current_map(const World& world) {
    const State& state = lab_of(world);
    return state.map_is_old || state.mapped != island_of(world).board ? nullptr : state.map.get();
}

void touch_map(World& world, const BoardPointer& touch) {
    const island::Ocean& ocean = island_of(world).board.ocean;
    const Cell cell = touch.point.cell();
    const bool presses = touch.phase == BoardPointer::Phase::Press;
    if (touch.phase == BoardPointer::Phase::Release || (presses && !ocean.size().contains(cell)))
        return;
    if (!touch.secondary && !lab_of(world).paints) {
        if (presses) run_from(world, cell);
        return;
    }
    island::Terrain& brush = lab_of(world).brush;
    if (presses) brush = ocean.is_water(cell) ? island::Terrain::Pit : island::Terrain::Water;
    carry_out(world, island_mode::Paint{presses ? cell : touch.previous.cell(), cell, brush});
}

void run_from(World& world, Cell seed) {
    island::Board board = island_of(world).board;
    if (!board.ocean.is_water(seed)) {
        return world.say("A seed needs water. The Pits tool can fill in a pit.");
    }
    board.ocean.place_seed(seed);
    execute(world, island_mode::LoadBoard{std::move(board), true});
}

}  // namespace skerry::game::lab_mode
