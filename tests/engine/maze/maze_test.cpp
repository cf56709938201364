#include "maze/maze.hpp"

#include "maze_checks.hpp"
#include "support/refusal.hpp"

namespace skerry::maze::checks {

TEST_CASE("a passage opens from both sides, and never outwards or into a solid cell") {
    Maze maze({2, 2});
    maze.set_open({0, 0}, Side::East);
    CHECK(maze.is_open({0, 1}, Side::West));
    for (const Side side : all_sides) maze.set_open({1, 1}, side);
    CHECK(maze.exits({1, 1}).bits == (bit_of(Side::North) | bit_of(Side::West)));

    maze.set_solid({0, 1});
    maze.set_open({0, 0}, Side::East);
    CHECK(maze.is_solid({0, 1}));
    CHECK_FALSE(maze.exits({0, 0}).any());
    CHECK_FALSE(maze.is_open({1, 1}, Side::North));
}

TEST_CASE("a maze of blocks joins all open neighbours") {
    Random random(1);
    for (int trial = 0; trial < 100; ++trial) {
        const Mask mask = random_mask(random);
        Maze expected(mask.size());
        for_each_cell(mask.size(), [&](Cell cell) { expected.set_solid(cell, mask[cell] == 0); });
        for_each_cell(mask.size(), [&](Cell cell) {
            for (const Side side : all_sides) expected.set_open(cell, side);
        });
        CHECK(open_ground(mask) == expected);
    }
}

TEST_CASE("maze sizes are checked before anything is allocated") {
    test::check_refused([] { Maze({0, 5}); }, "not 0×5");
    test::check_refused([] { Maze({1, max_extent + 1}); }, "10,000,000 rows and columns");
    test::check_refused([] { Maze({40'000, 40'000}); }, "at most 1,000,000,000 cells");
    test::check_refused([] { check_size({30'000, 30'000}, 1e6); }, "GB of memory");
    CHECK_NOTHROW(check_size({30'000, 30'000}, 0));
}

TEST_CASE("every index of the largest mazes leaves two bits free") {
    constexpr int across = static_cast<int>(max_cells / max_extent);
    for (const GridSize size :
         {GridSize{across, max_extent}, {max_extent, across}, {31'622, 31'622}}) {
        CHECK(SquareGrid(size).index_count() < std::size_t{1} << 30);
    }
}

}  // namespace skerry::maze::checks
