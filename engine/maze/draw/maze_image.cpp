#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

using Pixel = std::uint32_t;

/// `eighths` of the way from one pixel to another, two channels at a time.
Pixel blended(Pixel from, Pixel to, unsigned eighths) {
    const auto part = [&](Pixel channels) {
        return ((from & channels) * (8 - eighths) + (to & channels) * eighths) / 8 & channels;
    };
    return 0xFF000000 | part(0xFF00FF) | part(0x00FF00);
}

/// Where walls are too small to see, darkens each tile by how many it has, which keeps the grain.
void shade_by_walls(MazeTiles& tiles, const MazePicture& picture, Pixel wall) {
    std::array<unsigned, lawn_bit + 1> shade_of{};
    for (unsigned sides = 0; sides < maze::solid_bit; ++sides) {
        const maze::Sides open{sides};
        shade_of[sides] = (open.has(Side::East) ? 0 : 1) + (open.has(Side::South) ? 0 : 2);
    }
    // Paler than a true average, so that a route stands out, but full where all is wall.
    constexpr std::array<unsigned, 5> block_shade{0, 1, 2, 4, 8};
    const std::size_t below = picture.maze->grid().stride();
    const int level = tiles.level;
    for (int row = 0; row < tiles.size().rows; ++row) {
        const std::span<Pixel> floor = tiles.floor.row(row);
        const maze::CellBits* const bits = tiles.bits.row(row).data();
        const maze::CellBits* const cells =
            &picture.maze->bits()[picture.maze->grid().index(tiles.cell_of({row, 0}))];
        const auto solid_among_four = [&](std::size_t at) {
            const auto solid = [&](std::size_t step) { return cells[at + step] / maze::solid_bit; };
            return solid(0) + solid(1) + solid(below) + solid(below + 1);
        };
        for (std::size_t col = 0; col < floor.size(); ++col) {
            const unsigned shade =
                picture.blocks ? block_shade[solid_among_four(col << level)] : shade_of[bits[col]];
            floor[col] = blended(floor[col], wall, shade);
        }
    }
}

void colour_route(MazeTiles& tiles, const RouteMap& route, Pixel colour) {
    const Cell first{tiles.first.row >> tiles.level, tiles.first.col >> tiles.level};
    for (int row = 0; row < tiles.size().rows; ++row) {
        const maze::CellBits* const passed =
            &route.at_level(tiles.level)[{first.row + row, first.col}];
        const std::span<Pixel> floor = tiles.floor.row(row);
        for (std::size_t col = 0; col < floor.size(); ++col) {
            floor[col] = passed[col] != 0 ? colour : floor[col];
        }
    }
}

/// The first pixel of each of `count` tiles, and of the one after them.
std::vector<int> tile_edges(int first_cell, int count, float cell_size) {
    const auto edge = [&](int cell) { return static_cast<int>(cell * double{cell_size}); };
    std::vector<int> edges;
    for (int tile = 0; tile <= count; ++tile) {
        edges.push_back(edge(first_cell + tile) - edge(first_cell));
    }
    return edges;
}

/// Each cell gets a wall one pixel thick along its top and its left.
Grid<Pixel> walled_pixels(const MazeTiles& tiles, float cell_size, Pixel wall) {
    const auto [rows, cols] = tiles.size();
    const std::vector<int> top = tile_edges(tiles.first.row, rows, cell_size);
    const std::vector<int> left = tile_edges(tiles.first.col, cols, cell_size);
    Grid<Pixel> pixels({top.back() + 1, left.back() + 1}, wall);
    // Every tile writes a full set of pixels and the next one overwrites the excess, which is
    // quicker than a loop of varying length.
    constexpr int widest = smallest_cell_as_shapes;
    std::vector<Pixel> north(left.back() + widest + 1);
    std::vector<Pixel> middle = north;
    const auto side_of = [wall](Pixel floor, bool open) {
        return wall ^ ((wall ^ floor) & -Pixel{open});  // no branch: walls are unpredictable
    };
    for (int row = 0; row < rows; ++row) {
        const Pixel* const floor = tiles.floor.row(row).data();
        const maze::CellBits* const bits = tiles.bits.row(row).data();
        const maze::CellBits* const above = tiles.bits.row(std::max(0, row - 1)).data();
        for (int col = 0; col < cols; ++col) {
            const int at = left[col];
            const Pixel colour = floor[col];
            const int before = std::max(0, col - 1);
            // Neither the sea nor the lawn has walls in it.
            const bool clear_north = (bits[col] & above[col] & ~maze::side_bits) != 0;
            const bool clear_west = (bits[col] & bits[before] & ~maze::side_bits) != 0;
            const maze::Sides open{bits[col]};
            std::fill_n(&north[at + 1], widest,
                        side_of(colour, open.has(Side::North) || clear_north));
            std::fill_n(&middle[at + 1], widest, colour);
            north[at] = side_of(colour, clear_north && clear_west && above[before] == bits[col]);
            middle[at] = side_of(colour, open.has(Side::West) || clear_west);
        }
        for (int y = top[row]; y < top[row + 1]; ++y) {
            std::copy_n((y == top[row] ? north : middle).data(), left.back(), pixels.row(y).data());
            if (bits[cols - 1] == maze::solid_bit) pixels.row(y).back() = floor[cols - 1];
        }
    }
    for (int col = 0; col < cols; ++col) {
        if (tiles.bits[{rows - 1, col}] != maze::solid_bit) continue;
        std::fill(&pixels[{top.back(), left[col]}] + 1, &pixels[{top.back(), left[col + 1]}] + 1,
                  tiles.floor[{rows - 1, col}]);
    }
    return pixels;
}

}  // namespace

void add_maze_image(Scene& scene, MazeTiles tiles, const MazePicture& picture,
                    const BoardView& view, const MazeColours& colours) {
    if (tiles.level > 0) shade_by_walls(tiles, picture, colours.plain_wall.pixel());
    if (picture.route != nullptr) colour_route(tiles, *picture.route, colours.route.pixel());
    const bool walled = tiles.level == 0 && !picture.blocks;
    const float pixel_size = walled ? 1 : view.cell_size() * static_cast<float>(1 << tiles.level);
    auto pixels = std::make_shared<const Grid<Pixel>>(
        walled ? walled_pixels(tiles, view.cell_size(), colours.plain_wall.pixel())
               : std::move(tiles.floor));
    const Point corner = view.rect_of(tiles.first).top_left();
    const Rect rect{std::floor(corner.x), std::floor(corner.y),
                    static_cast<float>(pixels->size().cols) * pixel_size,
                    static_cast<float>(pixels->size().rows) * pixel_size};
    scene.add(Image{rect, std::move(pixels)});
}

}  // namespace skerry
