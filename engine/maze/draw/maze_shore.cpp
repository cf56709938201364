#include "maze/draw/maze_shore.hpp"

#include <algorithm>
#include <cmath>

#include "draw/corner_tiles.hpp"
#include "draw/grid_marks.hpp"
#include "draw/palette_cache.hpp"
#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

struct GardenShore {
    static constexpr float roughness = 0.018F;

    explicit GardenShore(const Palette& palette)
        : deeps({{mix(palette.sea, palette.shallows, 0.25F), -0.44F}}, 3 * roughness),
          beach({{palette.foam, -0.46F, 0.02F},
                 {palette.cliff, -0.37F, 0.04F},
                 {palette.sand, -0.37F, -0.02F}},
                roughness),
          shallows({{mix(palette.sea, palette.shallows, 0.7F), -0.46F}}, 2 * roughness),
          lawn({{palette.trail, -0.05F, 0.06F}, {palette.land, -0.05F}}) {}

    CornerTiles deeps;
    CornerTiles beach;
    CornerTiles shallows;
    CornerTiles lawn;
};

/// The shore follows the cells, or groups of them where a cell would leave too narrow a beach.
float shore_square(float cell) {
    constexpr float smallest_square = 14;
    return std::floor(cell * std::ceil(smallest_square / cell));
}

float deeps_spread(float square) {
    return std::clamp(square * 0.36F, 10.F, 22.F);
}

BoardView shore_squares(const BoardView& view) {
    const float square = shore_square(view.cell_size());
    const Rect board = view.board_rect();
    const float rows = std::ceil(board.height / square);
    const float cols = std::ceil(board.width / square);
    return {{static_cast<int>(rows), static_cast<int>(cols)},
            {board.x - std::floor((cols * square - board.width) / 2),
             board.y - std::floor((rows * square - board.height) / 2), cols * square + 0.5F,
             rows * square + 0.5F}};
}

enum class Cover : std::uint8_t { None, Some, All };

Cover cover_of(Rect square, const BoardView& view, const std::function<bool(Cell)>& is_land) {
    // Its middle and its corners, which are every cell of a small group.
    const Rect inside = square.clipped(view.board_rect()).inset(0.5F);
    const int across = view.cell_size() < square.width ? 3 : 1;
    int land = 0;
    for_each_cell({across, across}, [&](Cell at) {
        const Point offset{inside.width * static_cast<float>(at.col) / 2,
                           inside.height * static_cast<float>(at.row) / 2};
        const Cell cell = view.board_point_at(inside.top_left() + offset).cell();
        land += view.board().contains(cell) && is_land(cell) ? 1 : 0;
    });
    return land == 0 ? Cover::None : land == across * across ? Cover::All : Cover::Some;
}

/// A coat reaches half a square at most, so a wider one is laid four times, `reach` pixels apart.
void add_spread(Scene& scene, const Mosaic& coat, float reach) {
    for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        Mosaic moved = coat;
        for (Stamp& piece : moved.pieces) piece.at = piece.at + way * std::round(reach);
        scene.add(std::move(moved));
    }
}

}  // namespace

float shore_reach(float cell_size) {
    const float square = shore_square(cell_size);
    return std::ceil(square - cell_size / 2 + deeps_spread(square));
}

void add_maze_shore(Scene& scene, const BoardView& view, const std::function<bool(Cell)>& is_land,
                    const Palette& palette) {
    const BoardView squares = shore_squares(view);
    const CellRange range = cells_within(scene.bounds, squares, 2);
    const auto local = [&](Cell at) {
        return Cell{at.row - range.first.row, at.col - range.first.col};
    };
    Grid<Cover> cover({local(range.end).row, local(range.end).col});
    range.for_each(
        [&](Cell at) { cover[local(at)] = cover_of(squares.rect_of(at), view, is_land); });

    // Inland, and out of sight, the shore would be hidden, so it is not laid.
    Grid<std::uint8_t> coast(cover.size());
    for_each_cell(cover.size(), [&](Cell at) {
        if (cover[at] == Cover::None) return;
        for_each_cell({3, 3}, [&](Cell step) {
            const Cell near{at.row + step.row - 1, at.col + step.col - 1};
            const Cell square{range.first.row + near.row, range.first.col + near.col};
            const bool inland =
                cover.contains(near) ? cover[near] == Cover::All : squares.board().contains(square);
            if (!inland) coast[at] = 1;
        });
    });
    const auto on_coast = [&](Cell at) { return range.contains(at) && coast[local(at)] != 0; };

    const auto& shore = made_for<GardenShore>(palette);
    const float spread = deeps_spread(squares.cell_size());
    add_spread(scene, shore.deeps.lay(squares, range, on_coast), spread);
    add_spread(scene, shore.shallows.lay(squares, range, on_coast), spread * 0.42F);
    scene.add(shore.beach.lay(squares, range, on_coast));
}

void draw_maze_shape(Scene& scene, const maze::Mask& shape, const BoardView& view,
                     const Palette& palette) {
    const auto is_land = [&](Cell cell) { return shape.contains(cell) && shape[cell] != 0; };
    scene.add(Box{view.board_rect(), palette.water, view.cell_size()});
    draw_grid_lines(scene, view, palette.ripple);
    Palette in_water = palette;
    in_water.sea = palette.water;
    add_maze_shore(scene, view, is_land, in_water);
    scene.add(made_for<GardenShore>(palette).lawn.lay(view, cells_within(scene.bounds, view, 1),
                                                      is_land));
}

}  // namespace skerry
