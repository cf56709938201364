#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

/// Calls `visit(from, to)` for each longest run along rows (towards East) or columns (towards
/// South) of places for which `goes_on(place)` says that the next one is joined to it.
template <class GoesOn, class Visit>
void for_each_run(GridSize size, Side towards, GoesOn goes_on, Visit visit) {
    const bool across = towards == Side::East;
    const int length = across ? size.cols : size.rows;
    for (int line = 0; line < (across ? size.rows : size.cols); ++line) {
        const auto place = [&](int along) {
            return across ? Cell{line, along} : Cell{along, line};
        };
        for (int along = 0; along < length; ++along) {
            const int from = along;
            while (along + 1 < length && goes_on(place(along))) ++along;
            visit(place(from), place(along));
        }
    }
}

class MazeShapes {
public:
    MazeShapes(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
               const BoardView& view)
        : scene_(scene), tiles_(tiles), picture_(picture), view_(view) {}

    void add_floor(Colour usual) {
        const auto rect_of = [&](Cell from, Cell to) {
            return view_.rect_of(tiles_.cell_of(from)).joined(view_.rect_of(tiles_.cell_of(to)));
        };
        const GridSize size = tiles_.size();
        scene_.add(Box{rect_of({0, 0}, {size.rows - 1, size.cols - 1}), usual});
        // Viewers of SVG and PDF show hairlines between boxes that only touch.
        const float overlap = picture_.medium == Medium::Paper ? view_.cell_size() / 24 : 0;
        const auto same_as_next = [&](Cell tile) {
            return tiles_.floor[tile] == tiles_.floor[neighbour(tile, Side::East)];
        };
        for_each_run(size, Side::East, same_as_next, [&](Cell from, Cell to) {
            const Colour colour = rgb(tiles_.floor[from]);
            if (colour != usual) scene_.add(Box{rect_of(from, to).inset(-overlap), colour});
        });
    }

    /// Walls run between corners, and corner (r, c) is at the top left of tile (r, c).
    void add_walls(Colour colour) {
        const GridSize corners{tiles_.size().rows + 1, tiles_.size().cols + 1};
        const float thickness = drawn_wall_thickness(picture_, view_);
        const float before = std::floor(thickness / 2);
        const auto add_wall = [&](Cell from, Cell to) {
            const Point at = view_.rect_of(tiles_.cell_of(from)).top_left();
            const float width = static_cast<float>(to.col - from.col) * view_.cell_size();
            const float height = static_cast<float>(to.row - from.row) * view_.cell_size();
            scene_.add(
                Box{{at.x - before, at.y - before, width + thickness, height + thickness}, colour});
        };
        const auto wall_east_of = [&](Cell corner) { return walled(corner, Side::North); };
        const auto wall_south_of = [&](Cell corner) { return walled(corner, Side::West); };
        for_each_run(corners, Side::East, wall_east_of, [&](Cell from, Cell to) {
            if (from != to) add_wall(from, to);
        });
        for_each_run(corners, Side::South, wall_south_of, [&](Cell from, Cell to) {
            if (from != to || is_lone_post(from)) add_wall(from, to);
        });
    }

    /// A line through the middles of the cells that `joined(cell, side)` links.
    template <class Joined>
    void add_thread(Joined joined, Colour colour, float share_of_cell) {
        const float floor_width = view_.cell_size() - drawn_wall_thickness(picture_, view_);
        // Equal whole margins on both sides keep it crisp.
        const float margin = floor_width * (1 - share_of_cell) / 2;
        const float thinnest = picture_.medium == Medium::Paper ? std::min(6.F, floor_width) : 0;
        const float width = std::max(thinnest, floor_width - 2 * std::floor(margin));
        for (const Side towards : {Side::East, Side::South}) {
            const auto goes_on = [&](Cell tile) { return joined(tiles_.cell_of(tile), towards); };
            for_each_run(tiles_.size(), towards, goes_on, [&](Cell from, Cell to) {
                if (from != to) scene_.add(Line{{centre_of(from), centre_of(to)}, colour, width});
            });
        }
    }

private:
    Point centre_of(Cell tile) const { return floor_centre(tiles_.cell_of(tile), picture_, view_); }

    maze::CellBits bits_at(Cell tile) const {
        return tiles_.bits.contains(tile) ? tiles_.bits[tile] : maze::solid_bit;
    }

    bool walled(Cell tile, Side side) const {
        const maze::CellBits here = bits_at(tile);
        const maze::CellBits there = bits_at(neighbour(tile, side));
        return (here & maze::bit_of(side)) == 0 && (here & there & maze::solid_bit) == 0;
    }

    bool is_lone_post(Cell corner) const {
        return maze::Sides{bits_at(corner)}.has(Side::North) &&
               maze::Sides{bits_at({corner.row, corner.col - 1})}.has(Side::North);
    }

    Scene& scene_;
    const MazeTiles& tiles_;
    const MazePicture& picture_;
    const BoardView& view_;
};

/// Whether `cell` is on the stack, and was entered from its neighbour on `side`.
bool stacked_from(const Replay& replay, Cell cell, Side side) {
    const StepIndex latest = replay.latest_on(cell);
    if (latest == no_step) return false;
    const Step step = replay.recording()[latest];
    return step.kind() == StepKind::Add && step.link() == side;
}

}  // namespace

void add_maze_shapes(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
                     const BoardView& view, const Palette& palette) {
    const MazeColours colours = maze_colours(palette, picture.medium);
    MazeShapes shapes(scene, tiles, picture, view);
    shapes.add_floor(colours.floor);
    if (!picture.blocks) shapes.add_walls(colours.wall);
    if (picture.route != nullptr) {
        const Grid<maze::CellBits>& route = picture.route->at_level(0);
        shapes.add_thread([&](Cell cell, Side side) { return maze::Sides{route[cell]}.has(side); },
                          colours.route, 0.34F);
    } else if (picture.replay != nullptr && !picture.replay->stack().empty()) {
        const auto on_trail = [&](Cell cell, Side side) {
            return stacked_from(*picture.replay, cell, side) ||
                   stacked_from(*picture.replay, neighbour(cell, side), opposite(side));
        };
        shapes.add_thread(on_trail, palette.trail, 0.18F);
    }
}

}  // namespace skerry
