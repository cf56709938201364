#include "modes/lab/mapping.hpp"

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "draw/marks.hpp"
#include "replay/log.hpp"

namespace skerry::game::lab_mode {
namespace {

constexpr Lane mapping{"Trying every seed"};

/// With so low a top, a map of cheap seeds would look as hot as one of dear ones.
int top_of_ramp(const island::SeedMap& map) {
    return std::max(map.most_backtracks, 100);
}

/// A seed that the pre-check turns down costs nothing, but is no bargain.
Colour seed_colour(island::Result result, float heat, const Palette& palette) {
    const bool turned_down = result.outcome == Outcome::Fail && result.cost.steps() == 0;
    return turned_down ? mix(palette.water, palette.pit_texture, 0.35F)
                       : heat_colour(heat, palette);
}

std::string seed_label(island::Result result, float cell_size) {
    if (result.outcome != Outcome::Success) {
        return std::string(character_at(log_line(result.outcome), 0));
    }
    return cell_size < 22 ? "" : in_brief(result.cost.backtracks);
}

}  // namespace

void follow_island(World& world) {
    State& state = world.lab;
    const island::Board& board = world.island.board;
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
            later.lab.map = map;
            later.lab.map_is_old = false;
        };
    });
}

void stop_mapping(World& world) {
    world.jobs.drop(mapping);
    world.lab.mapped.reset();
    world.lab.map.reset();
}

const island::SeedMap* current_map(const World& world) {
    const State& state = world.lab;
    return state.map_is_old || state.mapped != world.island.board ? nullptr : state.map.get();
}

void touch_map(World& world, const BoardPointer& touch) {
    const island::Ocean& ocean = world.island.board.ocean;
    const Cell cell = touch.point.cell();
    const bool presses = touch.phase == BoardPointer::Phase::Press;
    if (touch.phase == BoardPointer::Phase::Release || (presses && !ocean.size().contains(cell)))
        return;
    if (!touch.secondary) {
        if (presses) run_from(world, cell);
        return;
    }
    island::Terrain& brush = world.lab.brush;
    if (presses) brush = ocean.is_water(cell) ? island::Terrain::Pit : island::Terrain::Water;
    carry_out(world, island_mode::Paint{presses ? cell : touch.previous.cell(), cell, brush});
}

void run_from(World& world, Cell seed) {
    island::Board board = world.island.board;
    if (!board.ocean.is_water(seed)) {
        return world.say("A seed needs water. The right button (or X) erases a pit.");
    }
    board.ocean.place_seed(seed);
    execute(world, island_mode::LoadBoard{std::move(board), true});
}

void draw_seed_map(Scene& scene, const BoardView& view, const Palette& palette,
                   const island::Board& board, const island::SeedMap* map) {
    island::Board unseeded = board;
    unseeded.ocean.seed.reset();
    draw_island(scene, view, palette, {unseeded});
    if (map == nullptr || map->results.size() != board.ocean.size()) return;

    const float size = view.cell_size();
    const int top = top_of_ramp(*map);
    // Cells too small for tiles are pixels of one image, which is far quicker to draw.
    const auto pixels =
        size < 8 ? std::make_shared<Grid<std::uint32_t>>(view.board(), palette.pit.pixel())
                 : nullptr;
    view.visible_cells().for_each([&](Cell cell) {
        if (!map->results[cell] || !board.ocean.is_water(cell)) return;
        const island::Result result = *map->results[cell];
        const float heat = heat_share(result.cost.backtracks, top);
        const Colour colour = seed_colour(result, heat, palette);
        if (pixels) {
            (*pixels)[cell] = colour.pixel();
            return;
        }
        const Rect rect = view.rect_of(cell);
        scene.add(Box{{rect.x + 1, rect.y + 1, size - 1, size - 1}, colour});
        std::string label = seed_label(result, size);
        const Colour ink = heat < 0.6F ? palette.ink : palette.paper;
        if (result.outcome != Outcome::Success) {
            scene.add(Text{label, rect.centre(), std::round(0.7F * size), ink, Align::Centre});
        } else if (!label.empty()) {
            label_cell(scene, view, cell, std::move(label), ink);
        }
    });
    if (pixels) scene.add(Image{view.board_rect(), pixels});
    if (board.ocean.seed) frame_cell(scene, view, *board.ocean.seed, palette.seed, palette);
}

void draw_seed_map_legend(Scene& scene, Rect rect, const island::SeedMap& map,
                          const Palette& palette) {
    draw_heat_legend(scene, rect, "0", counted(top_of_ramp(map), "backtrack"), palette);
}

}  // namespace skerry::game::lab_mode
