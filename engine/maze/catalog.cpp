#include "maze/catalog.hpp"

#include <algorithm>
#include <limits>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/generators/parts.hpp"
#include "maze/solvers/search.hpp"

namespace skerry::maze {
namespace {

template <class Table>
const auto& catalog_row(const Table& table, std::string_view name, std::string_view what) {
    if (const auto* const row = find_named(table, name)) return *row;
    refuse("there is no {} called {}; choose from {}", what, in_quotes(name), names_in(table));
}

template <class Test>
std::string generators_that(Test test) {
    std::vector<Generator> able;
    std::ranges::copy_if(generators(), std::back_inserter(able), test);
    return names_in(able);
}

void check_can_carve(const Generator& generator, GridSize size, const Mask* mask) {
    check_size(size, generator.bytes_per_cell);
    if (mask != nullptr && !generator.works_in_mask) {
        refuse("{} needs a whole rectangle; in a shape, choose from {}", generator.name,
               generators_that([](const Generator& other) { return other.works_in_mask; }));
    }
    const int side = std::max(size.rows, size.cols);
    if (side > generator.longest_side) {
        refuse("{} is too slow with more than {} rows or columns; for {}, choose from {}",
               generator.name, with_commas(generator.longest_side), to_string(size),
               generators_that([&](const Generator& other) { return side <= other.longest_side; }));
    }
}

Maze carve(GridSize size, const Mask* mask, const Generator& generator, RngNumber rng,
           Progress& progress, Recorder* recorder) {
    check_can_carve(generator, size, mask);
    Maze maze(size);
    MazeRandom random(rng);
    const std::vector<Part> parts = mask != nullptr ? cut_to_mask(maze, *mask, random, progress)
                                                    : std::vector{whole_grid(maze.grid(), random)};
    std::uint64_t cells = 0;
    for (const Part part : parts) cells += part.cell_count;
    progress.begin(cells);
    generator.run({maze, parts, random.bits(), progress, recorder});
    for (CellBits& bits : maze.bits()) bits &= side_bits | solid_bit;
    progress.advance(cells);
    return maze;
}

Solution search(const Maze& maze, const Solver& solver, Cell start, std::span<const Cell> goals,
                Progress& progress, Recorder* recorder) {
    check_walkable(maze, start, "the start");
    if (goals.empty()) refuse("the maze has no goal");
    for (const Cell goal : goals) check_walkable(maze, goal, "the goal");
    check_size(maze.size(), solver.bytes_per_cell);
    progress.begin(maze.size().cell_count());
    Solution solution = solver.run({maze, start, goals, progress, recorder});
    progress.advance(maze.size().cell_count());
    return solution;
}

Verdict verdict_on(const Maze& /*maze*/) {
    return {};
}

Verdict verdict_on(const Solution& solution) {
    return {solution.route ? Outcome::Success : Outcome::Fail, std::string(solution.reason())};
}

/// A run that outgrows its budget starts again unwatched, which is quicker than carrying on.
template <class Run>
auto record(GridSize size, std::size_t step_budget, Run run) -> Recorded<decltype(run(nullptr))> {
    check_size(size);
    if (std::max(size.rows, size.cols) > Step::max_extent) return {run(nullptr), nullptr};
    try {
        Recorder recorder(
            size, std::min<std::size_t>(step_budget, std::numeric_limits<StepIndex>::max()));
        auto result = run(&recorder);
        auto recording =
            std::make_shared<const Recording>(size, recorder.take_steps(), verdict_on(result));
        return {std::move(result), std::move(recording)};
    } catch (const Recorder::OverBudget&) {
        return {run(nullptr), nullptr};
    }
}

}  // namespace

std::string_view Solution::reason() const {
    switch (ending) {
        case Ending::NoWayThrough: return "There is no way through.";
        case Ending::GoingInCircles:
            return "The wall follower is going in circles: its wall does not lead to a goal, "
                   "though another way may.";
        case Ending::Found: break;
    }
    return "";
}

const Generator& generator_named(std::string_view name) {
    return catalog_row(generators(), name, "algorithm");
}

const Solver& solver_named(std::string_view name) {
    return catalog_row(solvers(), name, "solver");
}

Maze generate(GridSize size, const Generator& generator, RngNumber rng, Progress& progress) {
    return carve(size, nullptr, generator, rng, progress, nullptr);
}

Maze generate(const Mask& mask, const Generator& generator, RngNumber rng, Progress& progress) {
    return carve(mask.size(), &mask, generator, rng, progress, nullptr);
}

Solution solve(const Maze& maze, const Solver& solver, Cell start, std::span<const Cell> goals,
               Progress& progress) {
    return search(maze, solver, start, goals, progress, nullptr);
}

Recorded<Maze> record_generate(GridSize size, const Generator& generator, RngNumber rng,
                               std::size_t step_budget, Progress& progress) {
    return record(size, step_budget, [&](Recorder* recorder) {
        return carve(size, nullptr, generator, rng, progress, recorder);
    });
}

Recorded<Maze> record_generate(const Mask& mask, const Generator& generator, RngNumber rng,
                               std::size_t step_budget, Progress& progress) {
    return record(mask.size(), step_budget, [&](Recorder* recorder) {
        return carve(mask.size(), &mask, generator, rng, progress, recorder);
    });
}

Recorded<Solution> record_solve(const Maze& maze, const Solver& solver, Cell start,
                                std::span<const Cell> goals, std::size_t step_budget,
                                Progress& progress) {
    return record(maze.size(), step_budget, [&](Recorder* recorder) {
        return search(maze, solver, start, goals, progress, recorder);
    });
}

}  // namespace skerry::maze
