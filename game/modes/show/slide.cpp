#include "modes/show/slide.hpp"

#include <fmt/core.h>

#include "island/run.hpp"
#include "modes/island/commands.hpp"
#include "modes/maze/commands.hpp"

namespace skerry::game::show {
namespace {

/// Keeps drawing until a run has some backtracking to show, but not minutes of it.
island::Board watchable_board(Random& random) {
    for (;;) {
        island::Board board;
        board.settings = {.target = 70 + static_cast<int>(random.below(70)),
                          .randomize = random.below(2) == 0,
                          .rng = random.bits(),
                          .step_limit = 500};
        board.ocean.resize({16, 26});
        board.ocean.place_seed(
            {3 + static_cast<int>(random.below(10)), 4 + static_cast<int>(random.below(18))});
        board.ocean.sprinkle(10 + random.below(18), random);
        const island::Result result = island::measure(board);
        board.settings.step_limit = island::default_step_limit;
        if (result.outcome == Outcome::Success && result.cost.backtracks >= 20) return board;
    }
}

template <class Table>
const auto& any_of(const Table& table, Random& random) {
    return table[random.below(static_cast<std::uint32_t>(table.size()))];
}

}  // namespace

std::vector<game::Command> commands_for(const Slide& slide) {
    std::vector<game::Command> commands{SetSpeed{slide.speed}, slide.view};
    if (const auto* const board = std::get_if<island::Board>(&slide.subject)) {
        commands.emplace_back(island_mode::LoadBoard{*board, true});
    } else {
        commands.emplace_back(std::get<maze_mode::Generate>(slide.subject));
        if (slide.solver != nullptr) commands.emplace_back(maze_mode::Solve{slide.solver});
    }
    commands.emplace_back(Zoom{0});
    if (slide.from) commands.emplace_back(Seek{*slide.from});
    commands.emplace_back(slide.play);
    return commands;
}

Slide fresh_slide(int number, Random& random) {
    if (number % 2 == 0) {
        return {.headline = "An island grows, one recursive call a cell",
                .sentence = "At a dead end it takes a step back, marked ✗, and tries another way.",
                .subject = watchable_board(random),
                .speed = 7};
    }
    const maze::Generator& generator = any_of(maze::generators(), random);
    const maze_mode::Generate generate{{12, 20}, &generator, random.bits()};
    if (number % 4 == 1) {
        return {.headline = fmt::format("Carving a maze: {}", generator.title),
                .sentence = std::string(generator.description),
                .subject = generate,
                .speed = 9};
    }
    const maze::Solver& solver = any_of(maze::solvers(), random);
    return {.headline = fmt::format("Solving a maze: {}", solver.title),
            .sentence = std::string(solver.description),
            .subject = generate,
            .solver = &solver,
            .speed = 8};
}

}  // namespace skerry::game::show
