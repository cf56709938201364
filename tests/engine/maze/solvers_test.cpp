#include "core/text.hpp"
#include "maze/analysis.hpp"
#include "maze_checks.hpp"
#include "replay/replay.hpp"
#include "support/refusal.hpp"

namespace skerry::maze::checks {
namespace {

struct Puzzle {
    Maze maze;
    Cell start;
    std::vector<Cell> goals;
    bool has_loops = false;
};

/// Perfect, braided or open ground, often in several parts.
Puzzle random_puzzle(Random& random) {
    Progress progress;
    const Mask mask = random_mask(random);
    const std::uint32_t kind = random.below(3);
    Puzzle puzzle{.maze = kind == 0 ? open_ground(mask)
                                    : generate(mask, default_generator(), random.bits(), progress),
                  .has_loops = kind != 2};
    if (kind == 1) braid(puzzle.maze, 60, random.bits(), progress);
    const auto open_cell = [&] {
        while (true) {
            const Cell cell = any_cell(mask.size(), random);
            if (mask[cell] != 0) return cell;
        }
    };
    puzzle.start = open_cell();
    puzzle.goals.resize(between(random, 1, 3));
    std::ranges::generate(puzzle.goals, open_cell);
    return puzzle;
}

std::optional<std::size_t> moves_to_nearest_goal(const Puzzle& puzzle) {
    const Grid<int> moves = plain_distances(puzzle.maze, puzzle.start);
    std::optional<std::size_t> nearest;
    for (const Cell goal : puzzle.goals) {
        if (moves[goal] < 0) continue;
        nearest = std::min<std::size_t>(nearest.value_or(SIZE_MAX), moves[goal]);
    }
    return nearest;
}

void check_solution(const Puzzle& puzzle, const Solver& solver, const Solution& solution) {
    const auto nearest = moves_to_nearest_goal(puzzle);
    CHECK(solution.reason().empty() == solution.route.has_value());
    if (solution.ending == Ending::GoingInCircles) {
        CHECK(solver.name == "wall-follower");
        CHECK(puzzle.has_loops);
        return;
    }
    CHECK(solution.route.has_value() == nearest.has_value());
    if (!solution.route) return;
    CHECK(is_simple_route(puzzle.maze, *solution.route));
    CHECK(solution.route->start == puzzle.start);
    CHECK(std::ranges::count(puzzle.goals, solution.route->end) > 0);
    if (solver.finds_shortest) CHECK(solution.route->length() == nearest);
}

Solution solved(const Maze& maze, std::string_view solver, Cell start, Cell goal) {
    Progress progress;
    return solve(maze, solver_named(solver), start, {&goal, 1}, progress);
}

}  // namespace

TEST_CASE("the solvers have the names that scripts rely on") {
    CHECK(names_in(solvers()) == "backtracker, bfs, a-star, dead-end-fill, wall-follower, tremaux");
    CHECK(default_solver().name == "bfs");
}

TEST_CASE("every solver ends on every maze with a true answer, recorded or not") {
    Random random(7);
    Progress progress;
    for (int trial = 0; trial < 1500; ++trial) {
        const Puzzle puzzle = random_puzzle(random);
        for (const Solver& solver : solvers()) {
            INFO(std::string(solver.name), " in trial ", trial);
            const Solution solution =
                solve(puzzle.maze, solver, puzzle.start, puzzle.goals, progress);
            check_solution(puzzle, solver, solution);

            const auto [watched, recording] = record_solve(puzzle.maze, solver, puzzle.start,
                                                           puzzle.goals, ample_steps, progress);
            CHECK(watched.route == solution.route);
            CHECK(recording->verdict().reason == solution.reason());
            if (!solver.uses_stack) continue;
            Replay replay(recording);
            replay.seek(recording->size());
            std::vector<Cell> stack;
            for (const StepIndex add : replay.stack()) stack.push_back((*recording)[add].cell());
            CHECK(stack == (solution.route ? solution.route->cells() : std::vector<Cell>{}));
        }
    }
}

TEST_CASE("queues and stacks grow to fit a large open field") {
    const Maze field = open_ground(Mask({400, 400}, 1));
    for (const Solver& solver : solvers()) {
        INFO(std::string(solver.name));
        const Puzzle puzzle{field, {200, 200}, {{399, 399}}, true};
        const Solution solution = solved(field, solver.name, puzzle.start, puzzle.goals[0]);
        CHECK(solution.ending == Ending::Found);
        check_solution(puzzle, solver, solution);
    }
}

TEST_CASE("the wall follower tells going in circles from no way through") {
    const Maze hall = drawn({"...", "...", "..."});
    CHECK(solved(hall, "wall-follower", {0, 0}, {1, 1}).ending == Ending::GoingInCircles);
    test::check_mentions(std::string(solved(hall, "wall-follower", {0, 0}, {1, 1}).reason()),
                         "circles");
    CHECK(solved(drawn({"..#."}), "wall-follower", {0, 0}, {0, 3}).ending == Ending::NoWayThrough);
}

TEST_CASE("a start or goal in a wall or outside is refused") {
    const Maze maze = drawn({".#."});
    test::check_refused([&] { solved(maze, "bfs", {0, 1}, {0, 2}); }, "start (0, 1) is in a wall");
    test::check_refused([&] { solved(maze, "bfs", {0, 0}, {0, 1}); }, "goal (0, 1) is in a wall");
    test::check_refused([&] { solved(maze, "bfs", {-1, 0}, {0, 2}); }, "outside the 1×3 maze");
    test::check_refused([&] { solved(maze, "bfs", {0, 0}, {0, 3}); }, "goal (0, 3) is outside");
}

TEST_CASE("long maze work stops when it is cancelled") {
    const GridSize size{200, 200};
    Progress cancelled;
    cancelled.cancel();
    for (const Generator& generator : generators()) {
        CHECK_THROWS_AS(generate(size, generator, 1, cancelled), Cancelled);
        CHECK(cancelled.fraction() < 0.9);
    }
    Maze maze = carved(size, "backtracker", 1);
    const Cell goal{0, 0};
    maze.set_solid(goal, false);
    for (const Solver& solver : solvers()) {
        CHECK_THROWS_AS(solve(maze, solver, size.centre(), {&goal, 1}, cancelled), Cancelled);
        CHECK(cancelled.fraction() < 0.9);
    }
}

}  // namespace skerry::maze::checks
