#include "modes/maze/draw.hpp"

#include "core/text.hpp"
#include "draw/grid_marks.hpp"
#include "draw/marks.hpp"
#include "maze/draw/maze_shore.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/state.hpp"
#include "modes/maze/walls.hpp"

namespace skerry::game::maze_mode {
namespace {

void draw_draft(Scene& scene, const BoardView& view, const World& world) {
    const maze::Mask& draft = *maze_of(world).document.draft;
    const Palette& palette = world.palette();
    draw_maze_shape(scene, draft, view, palette);
    if (std::ranges::count(draft.values(), 1) == 0) {
        scene.add(Text{"Drag to paint a shape", view.board_rect().centre(),
                       std::round(view.viewport().height / 20), palette.on_water, Align::Centre,
                       Font::Bold});
    }
    if (const auto cell = world.stage().pointed_cell()) {
        const Rect brush = view.rect_of(*cell).inset(-view.cell_size());
        scene.add(Box{brush.inset(-1), palette.ink, view.cell_size() / 2 + 1, 4});
        scene.add(Box{brush, palette.paper, view.cell_size() / 2, 2});
    }
}

void draw_aimed_wall(Scene& scene, const MazePicture& picture, const BoardView& view,
                     const World& world) {
    const auto pointer = world.stage().pointer;
    if (!pointer || world.stage().cursor || maze_of(world).document.blocks) return;
    const auto wall = wall_near(*maze_of(world).document.maze, *pointer);
    if (!wall) return;
    const float reach = std::round(drawn_wall_thickness(picture, view) / 2) + 3;
    const Rect here = view.rect_of(wall->cell).inset(-reach);
    const Rect there = view.rect_of(neighbour(wall->cell, wall->side)).inset(-reach);
    const Rect aimed = here.clipped(there);
    scene.add(Box{aimed.inset(-1), world.palette().ink, reach + 1, 4});
    scene.add(Box{aimed, world.palette().highlight, reach, 2});
}

/// The labels lie on the beach, and not at sea as an island's do.
void label_rows_and_columns(Scene& scene, const BoardView& view, Palette palette) {
    palette.sea = palette.sand;
    palette.on_sea = palette.ink;
    draw_grid_labels(scene, view, palette);
}

/// Numbers say what the colours do, wherever they fit.
void label_distances(Scene& scene, const BoardView& view, const World& world) {
    const Survey& survey = maze_of(world).survey;
    const Ends& ends = maze_of(world).document.ends;
    const Palette& palette = world.palette();
    frame_cell(scene, view, survey.distances_for, palette.paper, palette);
    // One size for all, at which the longest number fits between two hedges.
    const auto digits = static_cast<float>(std::to_string(survey.distances->greatest).size());
    const float size = std::floor(view.cell_size() * std::min(0.38F, 1.05F / digits));
    if (size < std::max(9.F, 0.7F * view.smallest_label) || shown_way(world) != nullptr) return;
    view.visible_cells().for_each([&](Cell cell) {
        const int moves = survey.distances->moves[cell];
        if (moves == maze::Distances::unreachable || cell == ends.start_cell() ||
            std::ranges::binary_search(ends.goals.cells, cell)) {
            return;
        }
        scene.add(
            Text{std::to_string(moves), view.centre_of(cell), size, palette.ink, Align::Centre});
    });
}

}  // namespace

MazePicture picture_of(const MazeDocument& document) {
    return {.maze = document.maze.get(),
            .blocks = document.blocks,
            .start = document.ends.start_cell(),
            .goals = document.ends.goals.cells,
            .original = document.original.get()};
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
    if (state.walk) picture.walk = state.walk->trail;
    picture.reduced_motion = world.preferences.reduced_motion;
    draw_maze(scene, picture, view, world.palette());

    if (picture.distances != nullptr) label_distances(scene, view, world);
    if (state.tool == Tool::Walls && carved) draw_aimed_wall(scene, picture, view, world);
    if (world.shows_grid()) label_rows_and_columns(scene, view, world.palette());
}

}  // namespace skerry::game::maze_mode
