#pragma once

#include "island/board.hpp"

namespace skerry::test {

/// An ocean of `size` with `pit_percent` pits and a seed on water.
inline island::Board sprinkled_board(GridSize size, double pit_percent, Random& random) {
    island::Board board{.ocean = {Grid<island::Terrain>(size)}};
    board.ocean.place_seed(
        {static_cast<int>(random.below(size.rows)), static_cast<int>(random.below(size.cols))});
    board.ocean.sprinkle(pit_percent, random);
    return board;
}

/// A small board with every setting drawn at random.
inline island::Board any_board(Random& random) {
    const auto up_to = [&](int most) { return 1 + static_cast<int>(random.below(most)); };
    const auto chance = [&](int one_in) { return random.below(one_in) == 0; };
    const GridSize size{up_to(12), up_to(14)};
    island::Board board = sprinkled_board(size, random.below(45), random);
    board.settings = {.target = up_to(50),
                      .rule = chance(2) ? island::Rule::Tip : island::Rule::Coast,
                      .randomize = chance(2),
                      .rng = random.bits(),
                      .precheck = chance(2),
                      .step_limit = up_to(3000),
                      .look_ahead = chance(4),
                      .fewest_exits = chance(4)};
    return board;
}

}  // namespace skerry::test
