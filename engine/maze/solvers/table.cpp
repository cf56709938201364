#include <array>
#include <span>

#include "maze/catalog.hpp"
#include "maze/solvers/a_star.hpp"
#include "maze/solvers/breadth_first.hpp"
#include "maze/solvers/dead_end_fill.hpp"
#include "maze/solvers/depth_first.hpp"
#include "maze/solvers/search.hpp"
#include "maze/solvers/tremaux.hpp"
#include "maze/solvers/wall_follower.hpp"

namespace skerry::maze {
namespace {

// clang-format off
constexpr std::array solver_table{
    Solver{
        .name = "backtracker",
        .title = "Recursive backtracker",
        .description = "Follows one way as far as it goes and backs up at dead ends, so at the "
                       "goal its stack is the answer.",
        .legend = "The golden path is the stack; red is a backtrack.",
        // Add: entered. Backtrack: left for good.
        .uses_stack = true,
        .bytes_per_cell = 3,
        .run = with_search([](auto& search, auto start) { return solve_backtracker(search, start); }),
    },
    Solver{
        .name = "bfs",
        .title = "Breadth-first search",
        .description = "Floods outwards one move at a time, so the first route to reach a goal is "
                       "the shortest.",
        .legend = "The frontier is the queue; behind it, all is explored.",
        // Frontier: queued. Visit: explored.
        .finds_shortest = true,
        .run = with_search([](auto& search, auto start) { return solve_breadth_first(search, start); }),
    },
    Solver{
        .name = "a-star",
        .title = "A*",
        .description = "Always explores the cell that looks best, counting the moves made and the "
                       "distance left, and finds the shortest route.",
        .legend = "The frontier waits, and its most promising cell is next.",
        // Frontier: queued. Visit: explored.
        .finds_shortest = true,
        .run = with_search([](auto& search, auto start) { return solve_a_star(search, start); }),
    },
    Solver{
        .name = "dead-end-fill",
        .title = "Dead-end filling",
        .description = "Fills in every dead end until only the route, and any loops, are left.",
        .legend = "Filled cells are ruled out; then what is left is searched.",
        // Discard: filled. Then as for bfs.
        .finds_shortest = true,
        .run = with_search([](auto& search, auto start) { return solve_dead_end_fill(search, start); }),
    },
    Solver{
        .name = "wall-follower",
        .title = "Wall follower",
        .description = "Keeps its left hand on the wall, which needs no memory but can go in "
                       "circles where there are loops.",
        .legend = "The puffin keeps its left wing on the wall.",
        // Visit: entered for the first time. Walk: passed again.
        .run = with_search([](auto& search, auto start) { return solve_wall_follower(search, start); }),
    },
    Solver{
        .name = "tremaux",
        .title = "Trémaux",
        .description = "Chalks each passage that it takes and never takes one a third time, so "
                       "the passages marked once are the route.",
        .legend = "Explored cells are marked once; those ruled out, twice.",
        // Visit: marked once. Discard: marked twice. Walk: meets its own marks and turns round.
        .run = with_search([](auto& search, auto start) { return solve_tremaux(search, start); }),
    },
};
// clang-format on

}  // namespace

std::span<const Solver> solvers() {
    return solver_table;
}

}  // namespace skerry::maze
