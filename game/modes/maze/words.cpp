#include "modes/maze/words.hpp"

#include <fmt/format.h>
#include "core/text.hpp"
#include "maze/analysis.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/runs.hpp"

namespace skerry::game::maze_mode {
namespace {

std::string chosen_text(const maze::ChosenCells& chosen) {
    if (chosen.cells.empty()) return "not placed";
    const std::string cells = chosen.cells.size() == 1
                                  ? to_string(chosen.cells.front())
                                  : "any of " + counted(chosen.cells.size(), "cell");
    return fmt::format("{}, {}", cells, chosen.reason);
}

std::string attempt_hint(const World& world, const Attempt& attempt) {
    const State& state = maze_of(world);
    const Replay* const replay = world.stage().replay();
    if (replay != nullptr && !replay->at_end()) {
        return std::string(attempt.solver->legend);
    }
    if (!attempt.way.map) {
        return fmt::format("{} {}", maze::Solution{attempt.way.ending}.reason(),
                           attempt.way.ending == maze::Ending::GoingInCircles
                               ? "Try another solver."
                               : "Move an end, or open a wall.");
    }
    std::string text = fmt::format("{} found a way of {}", attempt.solver->title,
                                   counted(attempt.way.length, unit_of(state.document)));
    if (replay != nullptr) text += " in " + counted(replay->position(), "step");
    if (const auto& shortest = state.survey.shortest;
        shortest && shortest->length < attempt.way.length) {
        text += "; the shortest is " + with_commas(shortest->length);
    }
    if (state.walk && state.walk->arrived) {
        return fmt::format("{}. You took {}.", text, with_commas(state.walk->moves));
    }
    return text + ". Try another solver, or drag an end.";
}

std::string walk_hint(const State& state) {
    if (!state.walk || state.walk->moves == 0) {
        return "Walk to the goal with the arrow keys, or drag to lead the puffin.";
    }
    const std::string moves = counted(state.walk->moves, "move");
    if (!state.walk->arrived)
        return moves + "  so far. Walk starts again, and Solve lets a solver try.";
    const auto& shortest = state.survey.shortest;
    const std::string verdict =
        shortest && shortest->length < state.walk->moves
            ? fmt::format("; the shortest way is {}", with_commas(shortest->length))
        : shortest ? ", and nobody can do better"
                   : "";
    return fmt::format("You got there in {}{}. Solve shows how a solver does it.", moves, verdict);
}

std::string colour_hint(const World& world) {
    const Survey& survey = maze_of(world).survey;
    if (!survey.distances) return "Click a cell to colour the maze by distance from it.";
    const auto cell = world.stage().pointed_cell();
    const int moves = cell ? survey.distances->moves[*cell] : 0;
    const std::string here = moves > 0   ? fmt::format(" This one is {}.", with_commas(moves))
                             : moves < 0 ? " This one cannot be reached."
                                         : "";
    return fmt::format("Click or drag to measure from a cell. The farthest from {} is {} away.{}",
                       to_string(survey.distances_for), counted(survey.distances->greatest, "move"),
                       here);
}

std::string walls_hint(const World& world) {
    if (maze_of(world).document.blocks)
        return "Click or drag to dig out blocks, or to fill them in.";
    if (world.stage().cursor) {
        return "Enter flips the wall on the right and X the one below; with Shift, left and above.";
    }
    return "Click a wall to knock it down, or a gap to build one. Drag to go on.";
}

std::string ends_hint(const State& state) {
    const Ends& ends = state.document.ends;
    if (!ends.start_cell()) {
        return "Any two cells can be the ends: click to place the start, or just press Solve.";
    }
    if (!ends.placed()) return "Now click to place the goal.";
    if (!state.document.file_name.empty() && !state.shows_solution) return ends_text(ends);
    if (state.shows_solution && state.survey.shortest && !state.survey.shortest->map) {
        return "There is no way through. Move an end, or open a wall.";
    }
    return state.shows_solution
               ? "Drag either end, and the solution follows. Solve plays the search."
               : "Press Solve to watch the search, or Walk it yourself. Both ends can be dragged.";
}

}  // namespace

std::string board_title(const World& world) {
    const State& state = maze_of(world);
    if (state.document.draft) return "Painting a shape";
    const std::string solver =
        state.attempt ? fmt::format("{} on ", state.attempt->solver->title) : "";
    const std::string size = to_string(state.document.maze->size());
    if (state.attempt && state.document.file_name.empty())
        return fmt::format("{}a {} maze", solver, size);
    return fmt::format("{}{}, {}{}", solver, name_of(state.document), size,
                       state.document.edited ? ", edited" : "");
}

std::string board_hint(const World& world) {
    const State& state = maze_of(world);
    if (!state.recipe.generator_fits()) {
        return fmt::format("{} needs a whole rectangle. Choose an algorithm that works in a shape.",
                           state.recipe.generator->title);
    }
    if (state.document.draft)
        return state.erases ? "Drag to rub out. Carve turns the shape into a maze."
                            : "Drag to paint. Carve turns the shape into a maze.";
    if (is_carving(world)) {
        return std::string(state.document.recipe.generator->legend);
    }
    if (state.attempt) return attempt_hint(world, *state.attempt);
    switch (state.tool) {
        case Tool::Walls: return walls_hint(world);
        case Tool::Colour: return colour_hint(world);
        case Tool::Walk: return walk_hint(state);
        case Tool::Ends: break;
    }
    return ends_hint(state);
}

std::string_view unit_of(const MazeDocument& document) {
    return document.original ? "pixel" : "move";
}

std::string wall_label(std::string_view wall) {
    const std::vector<std::string_view> symbols = split(wall, ',');
    return wall == "," ? "," : fmt::format("{}", fmt::join(symbols, " and "));
}

std::string ends_text(const Ends& ends) {
    return fmt::format("Start: {}. Goal: {}.", chosen_text(ends.start), chosen_text(ends.goals));
}

}  // namespace skerry::game::maze_mode
