#include "modes/maze/pointer.hpp"

#include "modes/maze/document.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/shapes.hpp"
#include "modes/maze/survey.hpp"
#include "modes/maze/walk.hpp"
#include "modes/maze/walls.hpp"
#include "shared/effects.hpp"

namespace skerry::game::maze_mode {
namespace {

/// An end under the press, or else one that is missing, or else the start.
End end_to_move(const World& world, const BoardPointer& touch) {
    const Ends& ends = maze_of(world).document.ends;
    const Stage& stage = world.stage();
    // From far off, the marks are wider than their cells.
    const auto side = static_cast<float>(std::max(stage.board.rows, stage.board.cols));
    const int reach = static_cast<int>(side / stage.camera.zoom / 50);
    const auto is_pressed = [&, pressed = touch.point.cell()](Cell cell) {
        return std::max(std::abs(cell.row - pressed.row), std::abs(cell.col - pressed.col)) <=
               reach;
    };
    if (touch.secondary) return End::Goal;
    if (std::ranges::any_of(ends.start.cells, is_pressed)) return End::Start;
    if (std::ranges::any_of(ends.goals.cells, is_pressed)) return End::Goal;
    return ends.goals.cells.empty() && ends.start_cell() ? End::Goal : End::Start;
}

bool can_stand_on(const State& state, Cell cell) {
    return state.document.maze->contains(cell) && !state.document.maze->is_solid(cell);
}

void touch_ends(World& world, const BoardPointer& touch) {
    State& state = maze_of(world);
    const Cell cell = touch.point.cell();
    if (touch.phase == BoardPointer::Phase::Press) {
        const End end = end_to_move(world, touch);
        carry_out(world, PlaceEnd{end, cell});
        state.grasp = end == End::Start ? Grasp::Start : Grasp::Goal;
        start_ripple(world, cell);
    } else if (state.grasp != Grasp::Nothing && can_stand_on(state, cell)) {
        carry_out(world, PlaceEnd{state.grasp == Grasp::Start ? End::Start : End::Goal, cell});
    }
}

void touch_draft(World& world, const BoardPointer& touch) {
    State& state = maze_of(world);
    const bool pressed = touch.phase == BoardPointer::Phase::Press;
    if (pressed) state.grasp = touch.secondary || state.erases ? Grasp::Closing : Grasp::Opening;
    if (state.grasp == Grasp::Nothing) return;
    paint_draft(world, (pressed ? touch.point : touch.previous).cell(), touch.point.cell(),
                state.grasp == Grasp::Opening);
}

void touch_colour(World& world, Cell cell) {
    if (!can_stand_on(maze_of(world), cell)) return;
    maze_of(world).colour_from = cell;
    stop_run(world);
    update_survey(world);
}

}  // namespace

void touch_board(World& world, const BoardPointer& touch) {
    State& state = maze_of(world);
    const Cell cell = touch.point.cell();
    if (touch.phase != BoardPointer::Phase::Drag) state.grasp = Grasp::Nothing;
    if (touch.phase == BoardPointer::Phase::Release || world.jobs.running(carving)) return;
    if (touch.phase == BoardPointer::Phase::Press && !world.stage().board.contains(cell)) return;
    if (state.document.draft) return touch_draft(world, touch);
    switch (state.tool) {
        case Tool::Ends: return touch_ends(world, touch);
        case Tool::Colour: return touch_colour(world, cell);
        case Tool::Walk: return lead_walker(world, cell);
        // The wall that was aimed at may not be the one that the finished maze has.
        case Tool::Walls: return is_carving(world) ? stop_run(world) : touch_walls(world, touch);
    }
}

}  // namespace skerry::game::maze_mode
