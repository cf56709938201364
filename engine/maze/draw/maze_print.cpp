#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

class MazePrint {
public:
    MazePrint(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
              const BoardView& view)
        : scene_(scene), tiles_(tiles), picture_(picture), view_(view) {}

    /// `add_marks` draws on the usual floor, under any other.
    template <class AddMarks>
    void add_floor(Colour usual, AddMarks add_marks) {
        const auto rect_of = [&](Cell from, Cell to) {
            return view_.rect_of(tiles_.cell_of(from)).joined(view_.rect_of(tiles_.cell_of(to)));
        };
        const GridSize size = tiles_.size();
        scene_.add(Box{rect_of({0, 0}, {size.rows - 1, size.cols - 1}), usual});
        add_marks();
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
        const auto wall_east_of = [&](Cell corner) { return tiles_.walled(corner, Side::North); };
        const auto wall_south_of = [&](Cell corner) { return tiles_.walled(corner, Side::West); };
        for_each_run(corners, Side::East, wall_east_of, [&](Cell from, Cell to) {
            if (from != to) add_wall(from, to);
        });
        for_each_run(corners, Side::South, wall_south_of, [&](Cell from, Cell to) {
            if (from != to || tiles_.has_lone_post(from)) add_wall(from, to);
        });
    }

    void add_route(const RouteMap& route, Colour colour) {
        constexpr float share_of_cell = 0.34F;
        const float floor_width = view_.cell_size() - drawn_wall_thickness(picture_, view_);
        // Equal whole margins on both sides keep it crisp.
        const float margin = floor_width * (1 - share_of_cell) / 2;
        const float thinnest = picture_.medium == Medium::Paper ? std::min(6.F, floor_width) : 0;
        const float width = std::max(thinnest, floor_width - 2 * std::floor(margin));
        for (const Side towards : {Side::East, Side::South}) {
            const auto goes_on = [&](Cell tile) {
                return route.sides(tiles_.cell_of(tile)).has(towards);
            };
            for_each_run(tiles_.size(), towards, goes_on, [&](Cell from, Cell to) {
                if (from != to) scene_.add(Line{{centre_of(from), centre_of(to)}, colour, width});
            });
        }
    }

private:
    Point centre_of(Cell tile) const { return floor_centre(tiles_.cell_of(tile), picture_, view_); }

    Scene& scene_;
    const MazeTiles& tiles_;
    const MazePicture& picture_;
    const BoardView& view_;
};

/// Badges that are wider than a cell lie under the walls, so that they hide none.
bool ends_spill(const MazePicture& picture, const BoardView& view) {
    return 2 * end_radius(picture, view) > view.cell_size() - drawn_wall_thickness(picture, view);
}

/// With `ink`, they have a rim and a letter.
void add_badges(Scene& scene, const MazePicture& picture, const BoardView& view,
                const MazeColours& colours, std::optional<Colour> ink) {
    const CellRange range = cells_within(scene.bounds, view, 1);
    const float radius = end_radius(picture, view);
    const auto add_badge = [&](Cell cell, Colour colour, const char* letter, float roundness) {
        if (!range.contains(cell)) return;
        const Point centre = floor_centre(cell, picture, view);
        const Rect rect = Rect::around(centre, radius);
        if (!ink || radius < 3) return scene.add(Box{rect, colour, radius * roundness});
        const float rim = std::max(1.F, radius / 8);
        scene.add(Box{rect, *ink, radius * roundness});
        scene.add(Box{rect.inset(rim), colour, radius * roundness - rim});
        if (radius < 6) return;
        scene.add(
            Text{letter, centre, std::round(radius * 1.25F), *ink, Align::Centre, Font::Bold});
    };
    // The start is round and a goal is square, so that they differ by more than colour.
    for (const Cell goal : picture.goals) add_badge(goal, colours.goal, "G", 0.3F);
    if (picture.start) add_badge(*picture.start, colours.start, "S", 1);
}

}  // namespace

void add_maze_print(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
                    const BoardView& view, const MazeColours& colours) {
    MazePrint print(scene, tiles, picture, view);
    if (picture.blocks && picture.medium == Medium::Paper) {
        // Closes a maze that has no outer wall.
        constexpr float width = 3;
        scene.add(Box{view.board_rect().inset(-width), colours.wall});
    }
    print.add_floor(colours.floor, [&] {
        if (ends_spill(picture, view)) add_badges(scene, picture, view, colours, std::nullopt);
    });
    if (!picture.blocks) print.add_walls(colours.wall);
    if (picture.route != nullptr) print.add_route(*picture.route, colours.route);
}

void add_printed_ends(Scene& scene, const MazePicture& picture, const BoardView& view,
                      const Palette& palette) {
    if (ends_spill(picture, view)) return;
    const bool lettered = picture.medium != Medium::MazeFile;
    add_badges(scene, picture, view, maze_colours(palette, picture.medium),
               lettered ? std::optional(palette.ink) : std::nullopt);
}

}  // namespace skerry
