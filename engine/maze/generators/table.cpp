#include <array>
#include <span>

#include "maze/catalog.hpp"
#include "maze/generators/aldous_broder.hpp"
#include "maze/generators/backtracker.hpp"
#include "maze/generators/binary_tree.hpp"
#include "maze/generators/carver.hpp"
#include "maze/generators/division.hpp"
#include "maze/generators/eller.hpp"
#include "maze/generators/growing_tree.hpp"
#include "maze/generators/hunt_and_kill.hpp"
#include "maze/generators/kruskal.hpp"
#include "maze/generators/prim.hpp"
#include "maze/generators/sidewinder.hpp"
#include "maze/generators/wilson.hpp"

namespace skerry::maze {
namespace {

/// A random walk needs about n² moves to cross n cells, however narrow the maze.
constexpr int longest_walkable_side = 40'000;

// clang-format off
constexpr std::array generator_table{
    Generator{
        .name = "backtracker",
        .title = "Recursive backtracker",
        .description = "Digs on at random and backs up when it is stuck, which makes long, winding "
                       "corridors with few dead ends.",
        .legend = "The golden path is the stack; red is a backtrack.",
        // Add: carved into. Backtrack: left for good.
        .works_in_mask = true,
        .uses_stack = true,
        .bytes_per_cell = 1.3,
        .run = with_carver([](auto& carver) {
            for (const Part part : carver.parts) carve_backtracker(carver, part.start);
        }),
    },
    Generator{
        .name = "hunt-and-kill",
        .title = "Hunt and kill",
        .description = "Digs on at random and, when it is stuck, scans the rows for a new cell "
                       "beside the maze, so it needs no stack.",
        .legend = "The puffin digs until it is stuck; then the hunt scans the rows.",
        // Visit: carved into. Walk: the hunt passes a cell of the maze.
        .works_in_mask = true,
        .run = with_carver([](auto& carver) { carve_hunt_and_kill(carver); }),
    },
    Generator{
        .name = "growing-tree",
        .title = "Growing tree",
        .description = "Grows from the newest cell half the time and from any cell otherwise: a "
                       "blend of the backtracker and Prim.",
        .legend = "The frontier is the cells that may still branch.",
        // Frontier: carved into, and on the active list. Visit: taken off the list.
        .works_in_mask = true,
        .bytes_per_cell = 1.1,
        .run = with_carver([](auto& carver) {
            for (const Part part : carver.parts) carve_growing_tree(carver, part.start);
        }),
    },
    Generator{
        .name = "prim",
        .title = "Prim",
        .description = "Adds a random cell from the edge of the maze, so it spreads like a stain "
                       "and leaves many short dead ends.",
        .legend = "The frontier is the cells beside the maze, and any of them may be next.",
        // Frontier: touches the maze. Visit: joined to it.
        .works_in_mask = true,
        .bytes_per_cell = 1.1,
        .run = with_carver([](auto& carver) {
            for (const Part part : carver.parts) carve_prim(carver, part.start);
        }),
    },
    Generator{
        .name = "kruskal",
        .title = "Kruskal",
        .description = "Takes the walls in a random order and opens each one that parts two "
                       "pieces, until one piece is left.",
        .legend = "Each colour is one connected piece.",
        // Visit: a wall opened between two pieces.
        .works_in_mask = true,
        .shows_sets = true,
        .bytes_per_cell = 5,
        .run = with_carver([](auto& carver) { carve_kruskal(carver); }),
    },
    Generator{
        .name = "wilson",
        .title = "Wilson",
        .description = "Wanders until it meets the maze, erasing its own loops, which makes every "
                       "possible maze equally likely.",
        .legend = "The lilac path is the walk; red is a loop erased.",
        // Walk: on the walk. Discard: erased with its loop. Visit: carved, as the walk is kept.
        .works_in_mask = true,
        .longest_side = longest_walkable_side,
        .run = with_carver([](auto& carver) { carve_wilson(carver); }),
    },
    Generator{
        .name = "aldous-broder",
        .title = "Aldous–Broder",
        .description = "Wanders anywhere and carves only into new cells, which makes every maze "
                       "equally likely but is slow to finish.",
        .legend = "The puffin carves only when it steps on a new cell.",
        // Visit: carved into. Walk: the walker passes a cell of the maze.
        .works_in_mask = true,
        .longest_side = longest_walkable_side,
        .run = with_carver([](auto& carver) {
            for (const Part part : carver.parts) carve_aldous_broder(carver, part);
        }),
    },
    Generator{
        .name = "eller",
        .title = "Eller",
        .description = "Builds one row at a time, remembering only which cells of that row are "
                       "already connected.",
        .legend = "Each colour is one connected piece, and each must reach the next row.",
        // Visit: joined to the cell on its west, or carried down from the row above.
        .shows_sets = true,
        .run = with_carver([](auto& carver) { carve_eller(carver); }),
    },
    Generator{
        .name = "sidewinder",
        .title = "Sidewinder",
        .description = "Cuts each row into runs and gives each run one way north, so the way up "
                       "never meets a dead end.",
        .legend = "The frontier is the runs that wait for their way north.",
        // Frontier: in a run. Visit: its run has a way north.
        .run = with_carver([](auto& carver) { carve_sidewinder(carver); }),
    },
    Generator{
        .name = "binary-tree",
        .title = "Binary tree",
        .description = "Tosses a coin in every cell to open north or west, so all paths drain to "
                       "the top left corner.",
        .legend = "Each cell in turn opens north or west.",
        // Visit: joined north or west.
        .run = with_carver([](auto& carver) { carve_binary_tree(carver); }),
    },
    Generator{
        .name = "division",
        .title = "Recursive division",
        .description = "Splits an open room with a wall that has one door, then does the same to "
                       "both halves.",
        .legend = "Each new wall has one door.",
        // Wall: raised on the side of the link.
        .starts_open = true,
        .run = with_carver([](auto& carver) { carve_division(carver); }),
    },
};
// clang-format on

}  // namespace

std::span<const Generator> generators() {
    return generator_table;
}

}  // namespace skerry::maze
