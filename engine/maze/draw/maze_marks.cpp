#include "maze/draw/maze_marks.hpp"

#include <algorithm>
#include <cmath>

#include "draw/motion.hpp"
#include "draw/palette_cache.hpp"
#include "island/draw/island_art.hpp"
#include "maze/draw/maze_runner.hpp"
#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

struct GoalMarks {
    explicit GoalMarks(const Palette& palette) {
        // Square, as the start is round, so that they differ by more than colour.
        const Contour square = block(-0.24F, -0.24F, 0.24F, 0.24F);
        const Colour blue = maze_colours(palette, Medium::Screen).goal;
        pad = sprite_of({{square, palette.trail.faded(0.5F), 0.37F},
                         {square, palette.paper, 0.34F},
                         {square, blue, 0.24F},
                         {square, blue}});

        Contour pole;
        pole.move_to({0, 0}).line_to({0, -0.96F});
        Contour cloth;
        cloth.move_to({0, -0.92F})
            .curve_to({0.2F, -1.02F}, {0.36F, -0.8F}, {0.66F, -0.78F})
            .curve_to({0.42F, -0.5F}, {0.22F, -0.56F}, {0, -0.44F})
            .close();
        flag = sprite_of({{cloth, palette.ink, 0.055F},
                          {cloth, palette.highlight},
                          {pole, palette.ink, 0.11F},
                          {pole, palette.paper, 0.055F}});
    }

    std::shared_ptr<const Drawing> pad;
    std::shared_ptr<const Drawing> flag;  // with the foot of its pole at the origin
};

Contour star_at(Point centre, float radius, float turn) {
    constexpr int corners = 10;
    Contour star;
    for (int corner = 0; corner < corners; ++corner) {
        const float reach = corner % 2 == 0 ? radius : radius / 2;
        const Point at =
            centre + turned({0, -reach}, turn + full_turn * static_cast<float>(corner) / corners);
        corner == 0 ? star.move_to(at) : star.line_to(at);
    }
    return star.close();
}

class MazeMarks {
public:
    MazeMarks(Scene& scene, const MazePicture& picture, const BoardView& view,
              const Palette& palette)
        : scene_(scene),
          picture_(picture),
          view_(view),
          palette_(palette),
          marks_(made_for<IslandArt>(palette).marks),
          pad_(std::round(end_radius(picture, view) / 0.44F)),
          figure_(std::max(std::round(view.cell_size() * 0.9F), 22.F)) {}

    void add_cross(const Flash& flash) {
        const float sunk =
            picture_.reduced_motion ? 0 : progress_of(1 - flash.strength, 0.2F, 0.8F);
        scene_.add(Stamp{marks_.cross, centre_of(flash.cell),
                         view_.cell_size() * stepped(0.85F - 0.3F * sunk, 16),
                         stepped(std::min(1.F, 1.4F * flash.strength), 12)});
    }

    void add_start(Cell cell, bool lit) {
        const Point centre = centre_of(cell);
        scene_.add(Stamp{marks_.seed, centre, pad_});
        if (view_.cell_size() < smallest_cell_as_shapes) return;
        if (lit) add_beams(centre - Point{0, 0.6F * figure_});
        scene_.add(Stamp{marks_.lighthouse[lit ? 1 : 0], centre, figure_});
    }

    void add_goal(Cell cell) {
        const auto& goal = made_for<GoalMarks>(palette_);
        scene_.add(Stamp{goal.pad, centre_of(cell), pad_});
        constexpr float smallest_pad_with_flag = 10;
        if (pad_ < smallest_pad_with_flag || view_.cell_size() < smallest_cell_as_shapes) return;
        scene_.add(Stamp{goal.flag, centre_of(cell) + Point{-0.04F, 0.14F} * pad_, figure_});
    }

    /// Stars fly out from the goal, and stay in an arch above it.
    void add_stars(Cell cell, float along) {
        constexpr int stars = 7;
        for (int star = 0; star < stars; ++star) {
            const float place = static_cast<float>(star) / (stars - 1) - 0.5F;
            const float flown = progress_of(along, 0.5F * std::abs(place), 0.7F);
            if (flown == 0) continue;
            const float angle = place * full_turn * 0.42F;
            const float reach = figure_ * sprung(flown) * (star % 2 == 0 ? 1 : 1.25F);
            const Contour outline =
                star_at(centre_of(cell) + turned({0, -reach}, angle) - Point{0, figure_ * 0.15F},
                        figure_ * flown * (star % 2 == 0 ? 0.14F : 0.2F), angle + 2 * (1 - flown));
            scene_.add(Figure{outline, palette_.paper, std::max(2.F, figure_ / 16)});
            scene_.add(Figure{outline, star % 2 == 0
                                           ? palette_.seed
                                           : mix(palette_.highlight, palette_.seed, 0.25F)});
        }
    }

    void add_runner(const Runner& runner) {
        Point ground = centre_of(runner.cell) + runner.offset * view_.cell_size();
        if (runner.cheer) {
            add_stars(runner.cell, *runner.cheer);
        } else {
            scene_.add(Stamp{marks_.running, ground, pad_});
        }
        // It makes room for the flag and the lighthouse.
        const bool crowded = runner.cheer || runner.cell == picture_.start;
        if (crowded) ground = ground + Point{-0.42F, 0.06F} * figure_;
        const Point feet = ground + Point{0, figure_ * (0.22F - runner.lift)};
        draw_puffin(scene_, {std::round(feet.x), std::round(feet.y)},
                    figure_ * (crowded ? 0.8F : 1), palette_, runner.pose);
    }

private:
    Point centre_of(Cell cell) const { return floor_centre(cell, picture_, view_); }

    void add_beams(Point lamp) {
        const Colour light = mix(palette_.highlight, palette_.paper, 0.4F).faded(0.45F);
        for (const float reach : {-1.3F, -0.8F, 0.8F, 1.3F}) {
            const auto end = [&](float spread) {
                return lamp + Point{1, spread} * (reach * figure_);
            };
            scene_.add(Figure{polygon({lamp, end(-0.2F), end(0.2F)}), light});
        }
    }

    Scene& scene_;
    const MazePicture& picture_;
    const BoardView& view_;
    const Palette& palette_;
    const IslandMarks& marks_;
    float pad_;     // the scale of what figures stand on
    float figure_;  // the scale of a figure, which outgrows a small cell to stay in sight
};

}  // namespace

void add_maze_marks(Scene& scene, const MazePicture& picture, const BoardView& view,
                    std::span<const Flash> flashes, const Palette& palette) {
    const CellRange range = cells_within(scene.bounds, view, 1);
    const std::optional<Runner> runner = runner_of(picture);
    MazeMarks marks(scene, picture, view, palette);
    for (const Flash& flash : flashes) {
        if (range.contains(flash.cell)) marks.add_cross(flash);
    }
    if (picture.start && range.contains(*picture.start)) {
        marks.add_start(*picture.start, runner && runner->cheer);
    }
    for (const Cell goal : picture.goals) {
        if (range.contains(goal)) marks.add_goal(goal);
    }
    if (runner) marks.add_runner(*runner);
}

}  // namespace skerry
