#include "modes/maze/draw.hpp"

#include "core/text.hpp"
#include "draw/marks.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/state.hpp"
#include "modes/maze/walls.hpp"

namespace skerry::game::maze_mode {
namespace {

void draw_draft(Scene& scene, const BoardView& view, const World& world) {
    const maze::Mask& draft = *maze_of(world).document.draft;
    const Palette& palette = world.palette();
    Grid<std::uint32_t> pixels(draft.size());
    for_each_cell(draft.size(), [&](Cell cell) {
        const bool odd = (cell.row + cell.col) % 2 != 0;
        const Colour land = mix(palette.land, palette.trail, odd ? 0.1F : 0);
        pixels[cell] = (draft[cell] != 0 ? land : odd ? palette.ripple : palette.water).pixel();
    });
    const Rect board = view.board_rect();
    scene.add(Image{board, std::make_shared<const Grid<std::uint32_t>>(std::move(pixels))});
    if (std::ranges::count(draft.values(), 1) == 0) {
        scene.add(Text{"Drag to paint a shape", board.centre(),
                       std::round(view.viewport().height / 20), palette.ink, Align::Centre,
                       Font::Bold});
    }
    if (const auto cell = world.stage().pointed_cell()) {
        scene.add(Box{view.rect_of(*cell).inset(-view.cell_size()), palette.ink, 0, 2});
    }
}

void draw_walk(Scene& scene, const BoardView& view, const Walk& walk, const Palette& palette) {
    const float size = view.cell_size();
    const CellRange visible = view.visible_cells();
    for (std::size_t index = 1; index < walk.trail.size(); ++index) {
        const Cell from = walk.trail[index - 1];
        const Cell to = walk.trail[index];
        if (!visible.contains(from) && !visible.contains(to)) continue;
        // Footprints between the cells, which leave the marks and a solver's route in view.
        const Point between = (view.centre_of(from) + view.centre_of(to)) * 0.5F;
        scene.add(disc(between, std::max(2.F, size / 6), palette.ink));
        scene.add(disc(between, std::max(1.F, size / 9), palette.seed));
    }
    if (walk.arrived) return;
    const Point centre = view.centre_of(walk.trail.back());
    const float radius = std::max(5.F, size * 0.38F);
    scene.add(disc(centre, radius, palette.ink));
    scene.add(disc(centre, radius * 0.86F, palette.highlight));
    for (const float side : {-0.32F, 0.32F}) {
        scene.add(disc(centre + Point{side, -0.2F} * radius, radius * 0.14F, palette.ink));
    }
    scene.add(Line{{centre + Point{-0.36F, 0.26F} * radius, centre + Point{0, 0.46F} * radius,
                    centre + Point{0.36F, 0.26F} * radius},
                   palette.ink,
                   radius * 0.14F});
}

void draw_aimed_wall(Scene& scene, const BoardView& view, const World& world) {
    const auto pointer = world.stage().pointer;
    if (!pointer || world.stage().cursor || maze_of(world).document.blocks) return;
    const auto wall = wall_near(*maze_of(world).document.maze, *pointer);
    if (!wall) return;
    const float reach = std::max(2.F, wall_thickness(view.cell_size()) * 0.8F);
    const Rect here = view.rect_of(wall->cell).inset(-reach);
    const Rect there = view.rect_of(neighbour(wall->cell, wall->side)).inset(-reach);
    scene.add(Box{here.clipped(there), world.palette().flash, reach, 2});
}

/// Numbers say what the colours do, wherever they fit.
void label_distances(Scene& scene, const BoardView& view, const World& world) {
    constexpr float smallest_labelled_cell = 24;
    const Survey& survey = maze_of(world).survey;
    const Ends& ends = maze_of(world).document.ends;
    const Palette& palette = world.palette();
    frame_cell(scene, view, survey.distances_for, palette.paper, palette);
    if (view.cell_size() < smallest_labelled_cell || shown_way(world) != nullptr) return;
    view.visible_cells().for_each([&](Cell cell) {
        const int moves = survey.distances->moves[cell];
        if (moves == maze::Distances::unreachable || cell == ends.start_cell() ||
            std::ranges::binary_search(ends.goals.cells, cell)) {
            return;
        }
        label_cell(scene, view, cell, std::to_string(moves), palette.ink);
    });
}

}  // namespace

MazePicture picture_of(const MazeDocument& document) {
    return {document.maze.get(), document.blocks, document.ends.start_cell(),
            document.ends.goals.cells};
}

const Way* shown_way(const World& world) {
    const State& state = maze_of(world);
    const Stage& stage = world.stage(Mode::Maze);
    if (stage.playback && !stage.at_end()) return nullptr;
    if (state.attempt && state.attempt->way.map) return &state.attempt->way;
    const bool wanted = state.shows_solution && state.document.ends.placed();
    return wanted && state.survey.shortest ? &*state.survey.shortest : nullptr;
}

void draw_board(Scene& scene, const BoardView& view, const World& world) {
    const State& state = maze_of(world);
    const auto& playback = world.stage().playback;
    if (state.document.draft) return draw_draft(scene, view, world);

    const bool carved = !is_carving(world);
    MazePicture picture =
        carved ? picture_of(state.document) : MazePicture{state.document.maze.get()};
    if (carved) {
        if (const Way* const way = shown_way(world)) picture.route = way->map.get();
        picture.mark_dead_ends = state.marks_dead_ends;
        if (!state.attempt) picture.distances = state.survey.distances.get();
    }
    // A carving stays until its last flash has faded. Then come the loops, which it never had.
    if (playback && (state.attempt || !carved || playback->moving())) {
        picture.replay = &playback->replay;
        picture.clock = playback->clock;
        if (!state.attempt) picture.carver = state.document.recipe.generator;
    }
    draw_maze(scene, picture, view, world.palette());

    if (picture.distances != nullptr) label_distances(scene, view, world);
    if (state.walk) draw_walk(scene, view, *state.walk, world.palette());
    if (state.tool == Tool::Walls && carved) draw_aimed_wall(scene, view, world);
}

}  // namespace skerry::game::maze_mode
