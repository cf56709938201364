#pragma once

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "maze/analysis.hpp"
#include "modes/maze/state.hpp"
#include "world.hpp"

namespace skerry::test {

inline game::Command any_maze_command(Random& random, const game::World& world) {
    using namespace game::maze_mode;
    const auto between = [&](int least, int most) {
        return least + static_cast<int>(random.below(most - least + 1));
    };
    const auto one_of = [&](auto table) {
        return &table[between(0, static_cast<int>(table.size()) - 1)];
    };
    const GridSize size{between(-1, 12), between(-1, 12)};
    switch (random.below(12)) {
        case 0: return Generate{size, one_of(maze::generators()), random.bits()};
        case 1: return Solve{one_of(maze::solvers())};
        case 2:
            return Carve{{size, one_of(maze::generators()), random.bits(), 1.0 * between(-50, 150),
                          game::maze_of(world).recipe.mask}};
        case 3: return SetBraid{between(-50, 150)};
        case 4: {
            const std::array texts{"#S###\n# # #\n#  E#\n", "#S#E#\n", "+---+\n|   |\n+---+\n"};
            const maze::MazeFile file = maze::parse_maze(*one_of(std::span(texts)));
            const Load load{std::make_shared<const maze::MazeFile>(file), "any.txt"};
            if (random.below(4) == 0)
                return WallQuestion{"it is unclear", {{"#", load}}, between(-1, 1)};
            return load;
        }
        case 5: return Recall{between(-1, 5)};
        case 6: return static_cast<Outline>(random.below(5));
        case 7: {
            maze::Mask mask({between(1, 4), between(1, 4)});
            for (std::uint8_t& inside : mask.values()) inside = random.below(2) == 0 ? 0 : 1;
            return LoadShape{std::make_shared<const maze::Mask>(mask)};
        }
        case 8: return PlaceEnd{static_cast<End>(random.below(2)), {size.rows, size.cols}};
        case 9: return static_cast<Tool>(random.below(4));
        case 10: return static_cast<Option>(random.below(4));
        default:
            return Printing{static_cast<Printing::Contents>(random.below(3)),
                            static_cast<Paper>(random.below(2)), between(-5, 200)};
    }
}

inline void check_maze_invariants(const game::World& world) {
    const game::maze_mode::State& state = game::maze_of(world);
    const game::maze_mode::MazeDocument& document = state.document;
    if (!document.maze) {
        CHECK(world.mode != game::Mode::Maze);
        return;
    }
    const game::Stage& stage = world.stage(game::Mode::Maze);
    CHECK(stage.board == document.size_on_stage());
    if (stage.playback) CHECK(stage.replay()->recording().board() == document.maze->size());
    const auto check_walkable = [&](const std::vector<Cell>& cells) {
        for (const Cell cell : cells) {
            CHECK((document.maze->contains(cell) && !document.maze->is_solid(cell)));
        }
    };
    check_walkable(document.ends.start.cells);
    check_walkable(document.ends.goals.cells);
    if (state.walk) check_walkable(state.walk->trail);
    if (state.attempt || state.walk) CHECK(document.ends.placed());
    if (state.survey.distances)
        CHECK(state.survey.distances->moves.size() == document.maze->size());
    CHECK(state.recent.size() <= game::maze_mode::recent_mazes_kept);
}

}  // namespace skerry::test
