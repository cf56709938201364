#include "maze/analysis.hpp"

#include "maze_checks.hpp"

namespace skerry::maze::checks {

TEST_CASE("distances agree with a plain search") {
    Random random(8);
    Progress progress;
    for (int trial = 0; trial < 200; ++trial) {
        Mask mask = random_mask(random);
        const Cell from = any_cell(mask.size(), random);
        mask[from] = 1;
        const Maze maze = open_ground(mask);
        const Distances distances = distances_from(maze, from, progress);
        CHECK(distances.moves == plain_distances(maze, from));
        CHECK(distances.greatest == std::ranges::max(distances.moves.values()));
        CHECK(distances.moves[distances.farthest] == distances.greatest);
    }
}

TEST_CASE("without loops no path is longer than the longest, in any part") {
    Random random(9);
    Progress progress;
    for (RngNumber rng = 0; rng < 100; ++rng) {
        const Maze maze = generate(random_mask(random), generator_named("kruskal"), rng, progress);
        int longest = 0;
        for_each_cell(maze.size(), [&](Cell cell) {
            longest = std::max(longest, std::ranges::max(plain_distances(maze, cell).values()));
        });
        const Route route = longest_path(maze, progress).value_or(Route{});
        CHECK(route.length() == longest);
        CHECK(is_simple_route(maze, route));
        CHECK(route.start <= route.end);
        CHECK_FALSE(maze.is_solid(route.start));
    }
    CHECK_FALSE(longest_path(drawn({"##"}), progress));
}

TEST_CASE("braiding more only opens more walls, until no dead end is left") {
    Progress progress;
    const Maze perfect = carved({60, 60}, "prim", 10);
    Maze before = perfect;
    for (const double percent : {0, 10, 50, 100}) {
        Maze maze = perfect;
        braid(maze, percent, 11, progress);
        CHECK(std::ranges::equal(maze.bits(), before.bits(),
                                 [](CellBits now, CellBits was) { return (now & was) == was; }));
        const double left = static_cast<double>(count_dead_ends(maze)) /
                            static_cast<double>(count_dead_ends(perfect));
        CHECK(std::abs(left - (1 - percent / 100)) < 0.15);
        CHECK((maze == perfect) == (percent == 0));
        before = maze;
    }
    CHECK(count_dead_ends(before) == 0);
}

TEST_CASE("a dead end has exactly one exit") {
    const Maze maze = drawn({"...#.", "#.###"});
    CHECK(count_dead_ends(maze) == 3);
}

}  // namespace skerry::maze::checks
