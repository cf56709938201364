// A maze that is solved on its pixels is shown as the picture that it came from.

#include <algorithm>

#include "maze/draw/maze_tiles.hpp"
#include "maze/formats/maze_file.hpp"

namespace skerry {
namespace {

/// Every `step`th cell of the route, from its end back to its start.
std::vector<Cell> cells_along(const RouteMap& route, int step) {
    std::vector<Cell> cells;
    Cell cell = route.end();
    maze::Sides onward = route.sides(cell);
    for (int count = 0; onward.any(); ++count) {
        if (count % step == 0) cells.push_back(cell);
        const Side side = onward.first();
        cell = neighbour(cell, side);
        onward = route.sides(cell).without(opposite(side));
    }
    cells.push_back(cell);
    return cells;
}

bool is_in_sight(const maze::Maze& maze, Cell from, Cell to) {
    const int steps = std::max(std::abs(to.row - from.row), std::abs(to.col - from.col));
    for (std::int64_t step = 1; step < steps; ++step) {
        const auto along = [&](int first, int last) {
            return static_cast<int>((2 * (first * (steps - step) + last * step) + steps) /
                                    (2 * steps));
        };
        if (maze.is_solid({along(from.row, to.row), along(from.col, to.col)})) return false;
    }
    return true;
}

/// The route pulled taut, as moves along rows and columns alone look like stairs.
std::vector<Point> taut_route(const MazePicture& picture, const BoardView& view) {
    constexpr std::size_t farthest = 40;
    const std::vector<Cell> cells = cells_along(*picture.route, picture.original->passage / 8 + 1);
    std::vector<Point> points{view.centre_of(cells.front())};
    for (std::size_t from = 0; from + 1 < cells.size();) {
        std::size_t to = from + 1;
        while (to + 1 < cells.size() && to - from < farthest &&
               is_in_sight(*picture.maze, cells[from], cells[to + 1]))
            ++to;
        points.push_back(view.centre_of(cells[from = to]));
    }
    return points;
}

}  // namespace

void add_maze_original(Scene& scene, const MazePicture& picture, const BoardView& view,
                       const Palette& palette) {
    // An Image is not smoothed, so one that is shrunk by much would lose its thin walls.
    const auto& sizes = picture.original->sizes;
    std::size_t level = 0;
    while (level + 1 < sizes.size() && view.cell_size() * static_cast<float>(1 << level) < 0.75F)
        ++level;
    scene.add(Image{view.board_rect(), sizes[level]});

    const float passage = static_cast<float>(picture.original->passage) * view.cell_size();
    if (picture.route != nullptr) {
        scene.add(Line{taut_route(picture, view), palette.route, std::max(1.5F, passage / 4)});
    }
    if (picture.medium == Medium::Screen) return;
    const MazeColours colours = maze_colours(palette, picture.medium);
    const float radius = std::max(2.F, passage / 3);
    for (const Cell goal : picture.goals) {
        scene.add(Box{Rect::around(view.centre_of(goal), radius), colours.goal, 0.3F * radius});
    }
    if (picture.start) scene.add(disc(view.centre_of(*picture.start), radius, colours.start));
}

}  // namespace skerry
