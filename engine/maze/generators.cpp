#include "maze/carve_division.hpp"
#include "maze/carve_growing.hpp"
#include "maze/carve_kruskal.hpp"
#include "maze/carve_rows.hpp"
#include "maze/carve_walking.hpp"
#include "maze/catalog.hpp"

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
        .legend = "The trail is the stack; a flash is a backtrack.",
        // Add: carved into. Backtrack: left for good.
        .works_in_mask = true,
        .uses_stack = true,
        .bytes_per_cell = 1.6,
        .run = on_site([](auto& site) { carve_with_backtracker(site); }),
    },
    Generator{
        .name = "hunt-and-kill",
        .title = "Hunt and kill",
        .description = "Digs on at random and, when it is stuck, scans the rows for a new cell "
                       "beside the maze, so it needs no stack.",
        .legend = "The head digs until it is stuck; then the hunt scans the rows.",
        // Visit: carved into. Walk: the hunt passes a cell of the maze.
        .works_in_mask = true,
        .run = on_site([](auto& site) { carve_hunt_and_kill(site); }),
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
        .run = on_site([](auto& site) { carve_growing_tree(site); }),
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
        .run = on_site([](auto& site) { carve_prim(site); }),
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
        .run = on_site([](auto& site) { carve_kruskal(site); }),
    },
    Generator{
        .name = "wilson",
        .title = "Wilson",
        .description = "Wanders until it meets the maze, erasing its own loops, which makes every "
                       "possible maze equally likely.",
        .legend = "The trail is the walk; a flash is a loop erased.",
        // Walk: on the walk. Discard: erased with its loop. Visit: carved, as the walk is kept.
        .works_in_mask = true,
        .longest_side = longest_walkable_side,
        .run = on_site([](auto& site) { carve_wilson(site); }),
    },
    Generator{
        .name = "aldous-broder",
        .title = "Aldous–Broder",
        .description = "Wanders anywhere and carves only into new cells, which makes every maze "
                       "equally likely but is slow to finish.",
        .legend = "The walker carves only when it steps on a new cell.",
        // Visit: carved into. Walk: the walker passes a cell of the maze.
        .works_in_mask = true,
        .longest_side = longest_walkable_side,
        .run = on_site([](auto& site) { carve_aldous_broder(site); }),
    },
    Generator{
        .name = "eller",
        .title = "Eller",
        .description = "Builds one row at a time, remembering only which cells of that row are "
                       "already connected.",
        .legend = "Each colour is one connected piece, and each must reach the next row.",
        // Visit: joined to the cell on its west, or carried down from the row above.
        .shows_sets = true,
        .run = on_site([](auto& site) { carve_eller(site); }),
    },
    Generator{
        .name = "sidewinder",
        .title = "Sidewinder",
        .description = "Cuts each row into runs and gives each run one way north, so the way up "
                       "never meets a dead end.",
        .legend = "The frontier is the runs that wait for their way north.",
        // Frontier: in a run. Visit: its run has a way north.
        .run = on_site([](auto& site) { carve_sidewinder(site); }),
    },
    Generator{
        .name = "binary-tree",
        .title = "Binary tree",
        .description = "Tosses a coin in every cell to open north or west, so all paths drain to "
                       "the top left corner.",
        .legend = "Each cell in turn opens north or west.",
        // Visit: joined north or west.
        .run = on_site([](auto& site) { carve_binary_tree(site); }),
    },
    Generator{
        .name = "division",
        .title = "Recursive division",
        .description = "Splits an open room with a wall that has one door, then does the same to "
                       "both halves.",
        .legend = "Each new wall has one door.",
        // Wall: raised on the side of the link.
        .starts_open = true,
        .run = on_site([](auto& site) { carve_division(site); }),
    },
};
// clang-format on

}  // namespace

std::span<const Generator> generators() {
    return generator_table;
}

}  // namespace skerry::maze
