#pragma once

#include <string>

#include "maze/catalog.hpp"
#include "maze/formats/maze_file.hpp"

// How a maze is made and where its ends go, for the window and the command line alike.

namespace skerry::game::maze_mode {

/// Everything that decides a maze.
struct Recipe {
    GridSize size{15, 22};
    const maze::Generator* generator = &maze::default_generator();
    RngNumber rng = 0;
    double braid = 0;                        // percent of the dead ends
    std::shared_ptr<const maze::Mask> mask;  // stretched to `size`; null for a rectangle

    bool generator_fits() const { return !mask || generator->works_in_mask; }

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

maze::Maze make_maze(const Recipe& recipe, Progress& progress);
/// The carving alone, which is the maze before it is braided.
maze::Recorded<maze::Maze> record_carving(const Recipe& recipe, std::size_t step_budget,
                                          Progress& progress);
/// Small print that says how to make the maze again.
std::string recipe_text(const Recipe& recipe);

maze::Mask stretched(const maze::Mask& mask, GridSize size);

/// The cells that are not solid.
std::size_t count_ground(const maze::Maze& maze);

struct Ends {
    maze::ChosenCells start;  // one cell, or none until it is placed
    maze::ChosenCells goals;

    bool placed() const { return !start.cells.empty() && !goals.cells.empty(); }
    std::optional<Cell> start_cell() const {
        return start.cells.empty() ? std::nullopt : std::optional(start.cells.front());
    }
    bool same_cells(const Ends& other) const {
        return start.cells == other.start.cells && goals.cells == other.goals.cells;
    }
};

// The runs that a GIF plays. Both refuse one that is too long.
std::shared_ptr<const Recording> carving_for_gif(const Recipe& recipe, Progress& progress);
std::shared_ptr<const Recording> solving_for_gif(const maze::Maze& maze, const maze::Solver& solver,
                                                 const Ends& ends, Progress& progress);

Ends ends_of_longest(const maze::Route& longest);
Ends suggested_ends(const maze::Maze& maze, Progress& progress);
/// Top left and bottom right. A shape has no corners and may be in pieces, so it gets the
/// suggested ends.
Ends usual_ends(const maze::Maze& maze, Progress& progress);

}  // namespace skerry::game::maze_mode
