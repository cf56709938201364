#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

using maze::CellBits;

void colour_by_distance(MazeTiles& tiles, const maze::Distances& distances,
                        const MazeColours& colours) {
    constexpr int blends = 32;  // between two colours of the spectrum
    std::vector<std::uint32_t> scale;
    for (std::size_t stop = 1; stop < colours.spectrum.size(); ++stop) {
        for (int blend = 0; blend < blends; ++blend) {
            const float amount = static_cast<float>(blend) / blends;
            scale.push_back(
                mix(colours.spectrum[stop - 1], colours.spectrum[stop], amount).pixel());
        }
    }
    const double per_move = static_cast<double>(scale.size()) / (distances.greatest + 1);
    for (int row = 0; row < tiles.size().rows; ++row) {
        const int* const moves = &distances.moves[tiles.cell_of({row, 0})];
        const std::span<std::uint32_t> floor = tiles.floor.row(row);
        const int level = tiles.level;
        for (std::size_t col = 0; col < floor.size(); ++col) {
            const int distance = moves[col << level];
            if (distance == maze::Distances::unreachable) continue;
            floor[col] = scale[static_cast<int>(distance * per_move)];
        }
    }
}

}  // namespace

CellRange cells_within(Rect bounds, const BoardView& view, int more) {
    const auto on_board = [&](Point point, int beyond) {
        const Cell cell = view.board_point_at(point).cell();
        return Cell{std::clamp(cell.row + beyond, 0, view.board().rows),
                    std::clamp(cell.col + beyond, 0, view.board().cols)};
    };
    return {on_board(bounds.top_left(), -more),
            on_board({bounds.right(), bounds.bottom()}, more + 1)};
}

MazeTiles maze_tiles(const MazePicture& picture, CellRange range, int level,
                     const MazeColours& colours) {
    // Squares start at multiples of their width, so that panning does not make them shimmer.
    MazeTiles tiles{{range.first.row >> level << level, range.first.col >> level << level}, level};
    const Cell last = tiles.tile_of({range.end.row - 1, range.end.col - 1});
    const GridSize size{last.row + 1, last.col + 1};
    tiles.floor = Grid<std::uint32_t>(size);
    tiles.bits = Grid<CellBits>(size);

    std::array<std::uint32_t, 2 * maze::solid_bit> floor_of{};
    for (unsigned sides = 0; sides < maze::solid_bit; ++sides) {
        const bool marked = picture.mark_dead_ends && maze::Sides{sides}.count() == 1;
        floor_of[sides] = (marked ? colours.dead_end : colours.floor).pixel();
    }
    // Far off, a square of blocks is shaded by how much of it is wall, whatever its first cell is.
    const Colour solid_block = level == 0 ? colours.plain_wall : colours.floor;
    floor_of[maze::solid_bit] = (picture.blocks ? solid_block : colours.sea).pixel();

    for (int row = 0; row < size.rows; ++row) {
        const CellBits* const cells =
            &picture.maze->row(tiles.cell_of({row, 0}).row)[tiles.first.col];
        CellBits* const bits = tiles.bits.row(row).data();
        std::uint32_t* const floor = tiles.floor.row(row).data();
        for (int col = 0; col < size.cols; ++col) {
            bits[col] = cells[col << level];
            floor[col] = floor_of[bits[col]];
        }
    }
    if (picture.distances != nullptr) colour_by_distance(tiles, *picture.distances, colours);
    return tiles;
}

float drawn_wall_thickness(const MazePicture& picture, const BoardView& view) {
    if (picture.blocks) return 0;
    if (picture.medium == Medium::Screen && view.cell_size() >= smallest_cell_as_shapes) {
        return std::round(view.cell_size() * 0.3F);
    }
    return std::min(wall_thickness(view.cell_size()), view.cell_size() / 2);
}

float end_radius(const MazePicture& picture, const BoardView& view) {
    const float room = (view.cell_size() - drawn_wall_thickness(picture, view)) / 2;
    const bool may_spill = picture.medium != Medium::MazeFile && picture.goals.size() <= 9;
    if (picture.medium == Medium::Screen) {
        return may_spill && room < 4.5F ? 10 : room * 0.95F;
    }
    constexpr float least = 20;
    return may_spill && room < 0.6F * least ? least : room * 0.84F;
}

Point floor_centre(Cell cell, const MazePicture& picture, const BoardView& view) {
    const float half_wall = drawn_wall_thickness(picture, view) / 2;
    const float shift = half_wall - std::floor(half_wall);
    return view.centre_of(cell) + Point{shift, shift};
}

}  // namespace skerry
