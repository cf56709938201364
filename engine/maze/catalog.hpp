#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "core/progress.hpp"
#include "core/random.hpp"
#include "maze/maze.hpp"
#include "maze/route.hpp"
#include "replay/recording.hpp"

namespace skerry::maze {

struct CarveJob;
struct SolveJob;

enum class Ending : std::uint8_t {
    Found,
    NoWayThrough,
    GoingInCircles,  // the wall follower gave up, though there may be a way
};

struct Solution {
    Ending ending = Ending::NoWayThrough;
    std::optional<Route> route;  // there when the ending is Found

    /// Why there is no route, as a sentence. Empty when there is one.
    std::string_view reason() const;
};

/// A recording starts with every wall standing, and a step's link is a passage carved.
struct Generator {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    std::string_view legend;  // what its animation shows, as a sentence
    bool works_in_mask = false;
    bool uses_stack = false;   // its steps are Add and Backtrack
    bool shows_sets = false;   // it joins separate pieces, which are worth tinting
    bool starts_open = false;  // no inner wall stands at first, and a link is a wall raised
    int longest_side = max_extent;
    double bytes_per_cell = 1;
    void (*run)(const CarveJob&) = nullptr;
};

/// A step's link is the side by which the search first came to the cell.
struct Solver {
    std::string_view name;
    std::string_view title;
    std::string_view description;
    std::string_view legend;      // what its animation shows, as a sentence
    bool finds_shortest = false;  // even with loops, and to the nearest of several goals
    bool uses_stack = false;  // its steps are Add and Backtrack, and the stack left is the route
    double bytes_per_cell = 2.5;  // the maze's own included
    Solution (*run)(const SolveJob&) = nullptr;
};

std::span<const Generator> generators();
std::span<const Solver> solvers();
// These forgive letter case and hyphens, and refuse an unknown name with a list of the known ones.
const Generator& generator_named(std::string_view name);
const Solver& solver_named(std::string_view name);
inline const Generator& default_generator() {
    return generator_named("backtracker");
}
inline const Solver& default_solver() {
    return solver_named("bfs");
}

/// A perfect maze: exactly one path joins any two cells.
Maze generate(GridSize size, const Generator& generator, RngNumber rng, Progress& progress);
/// Cells outside the mask are solid, and each separate part of it becomes a perfect maze.
Maze generate(const Mask& mask, const Generator& generator, RngNumber rng, Progress& progress);

/// Stops at the first goal that it reaches. Refuses a start or goal that is solid or outside.
Solution solve(const Maze& maze, const Solver& solver, Cell start, std::span<const Cell> goals,
               Progress& progress);

/// The same result as without recording. The recording is null if it would have taken more steps
/// than the budget, or if the maze has more than Step::max_extent rows or columns.
template <class Result>
struct Recorded {
    Result result;
    std::shared_ptr<const Recording> recording;
};

Recorded<Maze> record_generate(GridSize size, const Generator& generator, RngNumber rng,
                               std::size_t step_budget, Progress& progress);
Recorded<Maze> record_generate(const Mask& mask, const Generator& generator, RngNumber rng,
                               std::size_t step_budget, Progress& progress);
Recorded<Solution> record_solve(const Maze& maze, const Solver& solver, Cell start,
                                std::span<const Cell> goals, std::size_t step_budget,
                                Progress& progress);

}  // namespace skerry::maze
