#include "maze/catalog.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/analysis.hpp"
#include "maze/observers.hpp"

namespace skerry::maze {

struct CarveJob {
    Maze& maze;
    RngNumber rng;
    Recorder& recorder;
};
struct SolveJob {
    const Maze& maze;
    Cell start;
    std::span<const Cell> goals;
};

namespace {

void carve_plainly(const CarveJob& job) {
    Maze& maze = job.maze;
    Random random(job.rng);
    for_each_cell(maze.size(), [&](Cell start) {
        if (maze.bits()[maze.layout().spot(start)] != 0) return;
        std::vector<Spot> stack{maze.layout().spot(start)};
        job.recorder.step(StepKind::Add, stack.back());
        while (!stack.empty()) {
            auto sides = all_sides;
            random.shuffle(sides);
            const Spot here = stack.back();
            const auto* side = std::ranges::find_if(
                sides, [&](Side way) { return maze.bits()[maze.layout().beside(here, way)] == 0; });
            if (side == sides.end()) {
                job.recorder.step(StepKind::Backtrack, here);
                stack.pop_back();
                continue;
            }
            maze.set_open(maze.layout().cell(here), *side);
            stack.push_back(maze.layout().beside(here, *side));
            job.recorder.step(StepKind::Add, stack.back(), opposite(*side));
        }
    });
}

Solution solve_plainly(const SolveJob& job) {
    Grid<std::optional<Side>> entered(job.maze.size());
    std::vector<Cell> queue{job.start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        Cell cell = queue[next];
        if (std::ranges::count(job.goals, cell) > 0) {
            Route route{job.start, cell};
            for (; cell != job.start; cell = neighbour(cell, opposite(*entered[cell]))) {
                route.moves.push_back(*entered[cell]);
            }
            std::ranges::reverse(route.moves);
            return {Ending::Found, route};
        }
        for (const Side side : all_sides) {
            if (!job.maze.is_open(cell, side) || entered[neighbour(cell, side)]) continue;
            entered[neighbour(cell, side)] = side;
            queue.push_back(neighbour(cell, side));
        }
    }
    return {};
}

constexpr std::array generator_table{Generator{.name = "backtracker",
                                               .title = "Recursive backtracker",
                                               .works_in_mask = true,
                                               .uses_stack = true,
                                               .run = carve_plainly}};
constexpr std::array solver_table{Solver{
    .name = "bfs", .title = "Breadth-first search", .finds_shortest = true, .run = solve_plainly}};

template <class Table>
const auto& row_named(const Table& table, std::string_view name, std::string_view what) {
    for (const auto& row : table) {
        if (same_name(row.name, name)) return row;
    }
    refuse("there is no {} called {}; choose from {}", what, in_quotes(name), names_in(table));
}

Recorded<Maze> carve(Maze maze, const Generator& generator, RngNumber rng, std::size_t budget) {
    Recorder recorder(maze.size(), SIZE_MAX);
    generator.run({maze, rng, recorder});
    StepQueue steps = recorder.take_steps();
    if (steps.size() > budget) return {std::move(maze), nullptr};
    return {maze, std::make_shared<Recording>(maze.size(), std::move(steps), Verdict{})};
}

}  // namespace

std::string_view Solution::reason() const {
    return route ? "" : "There is no way through.";
}
std::span<const Generator> generators() {
    return generator_table;
}
std::span<const Solver> solvers() {
    return solver_table;
}
const Generator& generator_named(std::string_view name) {
    return row_named(generator_table, name, "algorithm");
}
const Solver& solver_named(std::string_view name) {
    return row_named(solver_table, name, "solver");
}

Maze generate(GridSize size, const Generator& generator, RngNumber rng, Progress& progress) {
    return record_generate(size, generator, rng, 0, progress).result;
}
Maze generate(const Mask& mask, const Generator& generator, RngNumber rng, Progress& progress) {
    return record_generate(mask, generator, rng, 0, progress).result;
}
Recorded<Maze> record_generate(GridSize size, const Generator& generator, RngNumber rng,
                               std::size_t step_budget, Progress& /*progress*/) {
    return carve(Maze(size), generator, rng, step_budget);
}
Recorded<Maze> record_generate(const Mask& mask, const Generator& generator, RngNumber rng,
                               std::size_t step_budget, Progress& /*progress*/) {
    Maze maze(mask.size());
    for_each_cell(mask.size(), [&](Cell cell) { maze.set_solid(cell, mask[cell] == 0); });
    return carve(std::move(maze), generator, rng, step_budget);
}
Solution solve(const Maze& maze, const Solver& solver, Cell start, std::span<const Cell> goals,
               Progress& /*progress*/) {
    return solver.run({maze, start, goals});
}
Recorded<Solution> record_solve(const Maze& maze, const Solver& solver, Cell start,
                                std::span<const Cell> goals, std::size_t /*step_budget*/,
                                Progress& progress) {
    return {solve(maze, solver, start, goals, progress), nullptr};
}
std::size_t count_dead_ends(const Maze& maze) {
    return std::ranges::count_if(
        maze.bits(), [](CellBits bits) { return Sides{unsigned{bits} & side_bits}.count() == 1; });
}

}  // namespace skerry::maze
