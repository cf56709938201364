#include "maze/draw/maze_scene.hpp"

#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

/// One cell more than can be seen, so that walls and lines run off the edge instead of stopping.
CellRange maze_cells_to_draw(const Scene& scene, const BoardView& view) {
    const Rect seen = view.viewport().inset(-view.cell_size()).clipped(scene.bounds);
    const auto on_board = [&](Point point, int beyond) {
        const Cell cell = view.board_point_at(point).cell();
        return Cell{std::clamp(cell.row + beyond, 0, view.board().rows),
                    std::clamp(cell.col + beyond, 0, view.board().cols)};
    };
    return {on_board(seen.top_left(), -1), on_board({seen.right(), seen.bottom()}, 2)};
}

/// How many times to halve the detail, once cells are too small to show their walls.
int maze_detail_level(const MazePicture& picture, const BoardView& view) {
    if (view.cell_size() >= (picture.blocks ? 1.F : 2.F)) return 0;
    constexpr float smallest_tile = 1.4F;  // pixels
    int level = 1;
    while (view.cell_size() * static_cast<float>(1 << level) < smallest_tile) ++level;
    return level;
}

/// Keeps a dark outer wall apart from a dark backdrop, and closes a maze that has no outer wall.
void add_maze_frame(Scene& scene, const MazePicture& picture, const BoardView& view,
                    const MazeColours& colours) {
    if (picture.medium == Medium::MazeFile) return;
    const float wall = std::ceil(drawn_wall_thickness(picture, view));
    Rect outside = view.board_rect();
    outside = {outside.x - std::floor(wall / 2), outside.y - std::floor(wall / 2),
               std::floor(outside.width) + wall, std::floor(outside.height) + wall};
    constexpr float width = 3;
    const bool inked = picture.medium == Medium::Paper && picture.blocks;
    // Four strips, so that the window does not fill the whole board twice.
    outside = outside.inset(-width);
    for (const Rect strip : {outside.cut_top(width), outside.cut_bottom(width),
                             outside.cut_left(width), outside.cut_right(width)}) {
        const Rect seen = strip.clipped(scene.bounds);
        if (!seen.empty()) scene.add(Box{seen, inked ? colours.wall : colours.sea});
    }
}

class MazeMarks {
public:
    MazeMarks(Scene& scene, const MazePicture& picture, const BoardView& view,
              const Palette& palette)
        : scene_(scene),
          picture_(picture),
          view_(view),
          palette_(palette),
          room_((view.cell_size() - drawn_wall_thickness(picture, view)) / 2) {}

    void add_cross(const Flash& flash) {
        if (flash.glow || room_ < 4) return;
        const Point centre = floor_centre(flash.cell, picture_, view_);
        const Colour colour = palette_.ink.faded(std::min(1.F, 1.5F * flash.strength));
        for (const Point arm : {Point{0.42F, 0.42F} * room_, Point{0.42F, -0.42F} * room_}) {
            scene_.add(Line{{centre - arm, centre + arm}, colour, std::max(1.5F, room_ / 5)});
        }
    }

    void add_head(Cell cell) {
        add_badge(cell, palette_.trying, "", std::max(4.F, room_ * 0.8F), 1);
    }

    /// The start is round and a goal is square, so that they differ by more than colour.
    void add_ends(const CellRange& range) {
        const MazeColours colours = maze_colours(palette_, picture_.medium);
        // Marks stay large enough to find, unless that would hide walls that matter.
        const bool may_spill = picture_.medium != Medium::MazeFile && picture_.goals.size() <= 9;
        const float least = picture_.medium == Medium::Paper ? 20 : 7;
        const float radius = std::max(room_ * 0.84F, may_spill && room_ < 0.6F * least ? least : 0);
        for (const Cell goal : picture_.goals) {
            if (range.contains(goal)) add_badge(goal, colours.goal, "G", radius, 0.3F);
        }
        if (picture_.start && range.contains(*picture_.start)) {
            add_badge(*picture_.start, colours.start, "S", radius, 1);
        }
    }

private:
    void add_badge(Cell cell, Colour colour, const char* letter, float radius, float roundness) {
        const Point centre = floor_centre(cell, picture_, view_);
        const Rect rect = Rect::around(centre, radius);
        if (picture_.medium == Medium::MazeFile || radius < 3) {
            return scene_.add(Box{rect, colour, radius * roundness});
        }
        const float rim = std::max(1.F, radius / 8);
        scene_.add(Box{rect, palette_.ink, radius * roundness});
        scene_.add(Box{rect.inset(rim), colour, radius * roundness - rim});
        if (radius >= 6 && *letter != '\0') {
            scene_.add(Text{letter, centre, std::round(radius * 1.25F), palette_.ink, Align::Centre,
                            Font::Bold});
        }
    }

    Scene& scene_;
    const MazePicture& picture_;
    const BoardView& view_;
    const Palette& palette_;
    float room_;  // from the middle of a cell to its walls
};

}  // namespace

void draw_maze(Scene& scene, const MazePicture& picture, const BoardView& view,
               const Palette& palette) {
    const CellRange range = maze_cells_to_draw(scene, view);
    if (!range.contains(range.first)) return;
    const MazeColours colours = maze_colours(palette, picture.medium);
    const bool as_shapes =
        picture.medium == Medium::Paper || view.cell_size() >= smallest_cell_as_shapes;
    const int level = as_shapes ? 0 : maze_detail_level(picture, view);
    MazeTiles tiles = maze_tiles(picture, range, level, colours);

    std::vector<Flash> flashes;
    if (picture.replay != nullptr) {
        flashes = flashes_at(*picture.replay, picture.clock);
        show_working(tiles, picture, flashes, colours, palette);
    }
    add_maze_frame(scene, picture, view, colours);
    if (as_shapes) {
        add_maze_shapes(scene, tiles, picture, view, palette);
    } else {
        add_maze_image(scene, std::move(tiles), picture, view, colours);
    }

    MazeMarks marks(scene, picture, view, palette);
    for (const Flash& flash : flashes) {
        if (range.contains(flash.cell)) marks.add_cross(flash);
    }
    marks.add_ends(range);
    if (picture.replay == nullptr || picture.replay->at_end()) return;
    const Replay& replay = *picture.replay;
    if (!replay.stack().empty()) {
        marks.add_head(replay.recording()[replay.stack().back()].cell());
    } else if (const auto step = replay.last_step(); step && step->kind() != StepKind::Discard) {
        marks.add_head(step->cell());
    }
}

}  // namespace skerry
