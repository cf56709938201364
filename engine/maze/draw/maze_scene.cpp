#include "maze/draw/maze_scene.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "maze/draw/maze_marks.hpp"
#include "maze/draw/maze_shore.hpp"
#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

/// How many times to halve the detail, once cells are too small to show their walls.
int maze_detail_level(const MazePicture& picture, const BoardView& view) {
    if (view.cell_size() >= (picture.blocks ? 1.F : 2.F)) return 0;
    constexpr float smallest_tile = 1.4F;  // pixels
    int level = 1;
    while (view.cell_size() * static_cast<float>(1 << level) < smallest_tile) ++level;
    return level;
}

void add_shore_of(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
                  const BoardView& view, const Palette& palette) {
    // An Image is opaque, so the sea in one would cut the shore off.
    const bool has_sea =
        !picture.blocks &&
        std::ranges::find(tiles.bits.values(), maze::solid_bit) != tiles.bits.values().end();
    if (has_sea && view.cell_size() < smallest_cell_as_shapes) return;
    add_maze_shore(
        scene, view, [&](Cell cell) { return !has_sea || !picture.maze->is_solid(cell); }, palette);
}

}  // namespace

void draw_maze(Scene& scene, const MazePicture& picture, const BoardView& view,
               const Palette& palette) {
    const CellRange range = cells_within(scene.bounds, view, 1);
    if (!range.contains(range.first)) return;
    const MazeColours colours = maze_colours(palette, picture.medium);
    const bool on_screen = picture.medium == Medium::Screen;
    const bool shows_work = (picture.replay != nullptr && !picture.replay->at_end()) ||
                            picture.distances != nullptr || picture.mark_dead_ends;
    if (picture.original != nullptr && !shows_work) {
        add_maze_original(scene, picture, view, palette);
        if (on_screen) add_maze_marks(scene, picture, view, {}, palette);
        return;
    }
    const bool as_shapes =
        picture.medium == Medium::Paper || view.cell_size() >= smallest_cell_as_shapes;
    const int level = as_shapes ? 0 : maze_detail_level(picture, view);
    MazeTiles tiles = maze_tiles(picture, range, level, colours);

    std::vector<Flash> flashes;
    if (picture.replay != nullptr) {
        flashes = flashes_at(*picture.replay, picture.clock);
        show_working(tiles, picture, colours, palette);
        // Crosses that are too small or too quick to see become a red glow.
        if (!as_shapes || picture.clock.is_turbo())
            show_glow(tiles, picture, std::exchange(flashes, {}), palette);
    }
    show_walk(tiles, picture, colours);

    if (on_screen) add_shore_of(scene, tiles, picture, view, palette);
    if (!as_shapes) {
        add_maze_image(scene, std::move(tiles), picture, view, colours);
    } else if (on_screen) {
        add_maze_garden(scene, tiles, picture, view, palette);
    } else {
        add_maze_print(scene, tiles, picture, view, colours);
    }

    if (on_screen) {
        add_maze_marks(scene, picture, view, flashes, palette);
    } else {
        add_printed_ends(scene, picture, view, palette);
    }
}

}  // namespace skerry
