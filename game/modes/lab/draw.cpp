#include "modes/lab/draw.hpp"

#include "core/text.hpp"
#include "draw/marks.hpp"
#include "island/draw/island_scene.hpp"
#include "island/draw/sweep_plot.hpp"
#include "modes/island/state.hpp"
#include "modes/lab/state.hpp"
#include "modes/lab/update.hpp"
#include "replay/log.hpp"

namespace skerry::game::lab_mode {
namespace {

/// With so low a top, a map of cheap seeds would look as hot as one of dear ones.
int top_of_ramp(const island::SeedMap& map) {
    return std::max(map.most_backtracks, 1000);
}

/// A seed that the pre-check turns down costs nothing, but is no bargain.
Colour seed_colour(island::Result result, float heat, const Palette& palette) {
    const bool turned_down = result.outcome == Outcome::Fail && result.cost.steps() == 0;
    return turned_down ? mix(palette.rock, palette.paper, 0.4F) : heat_colour(heat, palette);
}

std::string seed_label(island::Result result, float cell_size) {
    if (result.outcome != Outcome::Success) {
        return std::string(character_at(log_line(result.outcome), 0));
    }
    return cell_size < 22 ? "" : in_brief(result.cost.backtracks);
}

}  // namespace

void draw_board(Scene& scene, const BoardView& view, const World& world) {
    const State& state = lab_of(world);
    if (shows_map(world)) {
        return draw_seed_map(scene, view, world.palette(), island_of(world).board, state.map.get());
    }
    std::optional<PlotPick> picked;
    if (state.picked) picked = {state.picked->series, state.picked->point};
    SweepPlot(state.series, view.viewport()).draw(scene, world.palette(), picked);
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
        scene.add(cell_tile(view, cell, 0.02F, colour));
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
