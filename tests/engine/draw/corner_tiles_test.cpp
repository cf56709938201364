#include "draw/corner_tiles.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

#include "draw/scatter.hpp"
#include "export/canvas.hpp"

namespace skerry {
namespace {

TEST_CASE("corner tiles cover their cells and no others, and meet without a step or a gap") {
    constexpr GridSize board{12, 12};
    constexpr int size = 50;
    const auto has = [&](Cell cell) { return board.contains(cell) && scatter(cell, 99) % 2 == 0; };
    const BoardView view(board, {0, 0, size * board.cols, size * board.rows});
    Scene scene{view.viewport()};
    scene.add(
        CornerTiles({{rgb(0x000000), 0.1F, 0.04F}}, 0.06F).lay(view, view.visible_cells(), has));
    Pixels pixels;
    rasterise(scene, pixels);

    const auto light = [&](int y, int x) { return static_cast<int>(pixels[{y, x}] & 0xFF); };
    for_each_cell(board, [&](Cell cell) {
        CHECK(light(cell.row * size + size / 2, cell.col * size + size / 2) ==
              (has(cell) ? 0 : 255));
    });
    // Seams run through the middles of the cells.
    int worst_step = 0;
    for (int seam = size / 2; seam < size * board.cols; seam += size) {
        for (int along = 0; along < size * board.rows; ++along) {
            worst_step =
                std::max({worst_step, std::abs(light(along, seam) - light(along, seam - 1)),
                          std::abs(light(seam, along) - light(seam - 1, along))});
        }
    }
    CHECK(worst_step < 40);
}

}  // namespace
}  // namespace skerry
