#include <cmath>
#include <map>
#include <memory>

#include "core/text.hpp"
#include "maze/analysis.hpp"
#include "maze/maze_narrator.hpp"
#include "maze_checks.hpp"
#include "replay/replay.hpp"
#include "support/refusal.hpp"

namespace skerry::maze::checks {
namespace {

struct Census {
    std::size_t cells = 0;
    std::size_t passages = 0;
    std::size_t parts = 0;
};

Census census_of(const Maze& maze) {
    Census census;
    Grid<std::uint8_t> counted(maze.size());
    for_each_cell(maze.size(), [&](Cell cell) {
        if (maze.is_solid(cell)) return;
        ++census.cells;
        census.passages += maze.is_open(cell, Side::East) + maze.is_open(cell, Side::South);
        if (counted[cell] != 0) return;
        ++census.parts;
        const Grid<int> moves = plain_distances(maze, cell);
        for_each_cell(maze.size(), [&](Cell other) { counted[other] |= moves[other] >= 0; });
    });
    return census;
}

/// Each part of the mask is connected and has no loop, and no stray bit is set.
void check_perfect(const Maze& maze, const Mask& mask) {
    Maze copy = open_ground(mask);
    const Census shape = census_of(copy);
    for_each_cell(maze.size(), [&](Cell cell) {
        for (const Side side : all_sides) copy.set_open(cell, side, maze.is_open(cell, side));
    });
    REQUIRE(copy == maze);
    const Census census = census_of(maze);
    CHECK(census.parts == shape.parts);
    CHECK(census.passages == census.cells - census.parts);
}

void check_replay_ends_on(const Recorded<Maze>& recorded, const Generator& generator) {
    REQUIRE(recorded.recording);
    const Maze& maze = recorded.result;
    Replay replay(recorded.recording);
    replay.seek(recorded.recording->size());
    CHECK(replay.stack().empty());
    int wrong_walls = 0;
    int unsettled = 0;
    for_each_cell(maze.size(), [&](Cell cell) {
        for (const Side side : all_sides) {
            if (!maze.contains(neighbour(cell, side))) continue;
            wrong_walls +=
                (replay.linked(cell, side) != generator.starts_open) != maze.is_open(cell, side);
        }
        const auto state = replay.state_of(cell);
        const bool settled =
            state == StepKind::Visit || state == StepKind::Backtrack || state == StepKind::Walk;
        unsettled += !generator.starts_open && settled == maze.is_solid(cell);
    });
    CHECK(wrong_walls == 0);
    CHECK(unsettled == 0);
}

}  // namespace

TEST_CASE("the generators have the names that scripts rely on") {
    CHECK(names_in(generators()) ==
          "backtracker, hunt-and-kill, growing-tree, prim, kruskal, wilson, aldous-broder, eller, "
          "sidewinder, binary-tree, division");
    CHECK(generator_named("Hunt and Kill").name == "hunt-and-kill");
    test::check_refused([] { generator_named("prime"); }, "choose from backtracker, hunt");
}

TEST_CASE("every generator makes perfect mazes from 1×1 up, the same whether recorded or not") {
    std::vector<GridSize> sizes{{1, 70}, {70, 1}, {2, 65}, {33, 47}};
    for_each_cell({6, 6}, [&](Cell cell) { sizes.push_back({cell.row + 1, cell.col + 1}); });
    Progress progress;
    Random random(2);
    for (const Generator& generator : generators()) {
        for (const GridSize size : sizes) {
            INFO(std::string(generator.name), " ", to_string(size));
            const RngNumber rng = random.bits();
            const Maze maze = generate(size, generator, rng, progress);
            check_perfect(maze, Mask(size, 1));
            const auto recorded = record_generate(size, generator, rng, ample_steps, progress);
            CHECK(recorded.result == maze);
            check_replay_ends_on(recorded, generator);
        }
    }
}

TEST_CASE("each part of a mask becomes a perfect maze, or the generator is refused") {
    Progress progress;
    Random random(3);
    for (const Generator& generator : generators()) {
        INFO(std::string(generator.name));
        if (!generator.works_in_mask) {
            test::check_refused(
                [&] {
                    generate(Mask({3, 3}, 1), generator, 1, progress);
                },
                "choose from backtracker, hunt-and-kill, growing-tree, prim");
            continue;
        }
        test::check_refused([&] { generate(Mask({3, 3}), generator, 1, progress); }, "empty");
        for (RngNumber rng = 0; rng < 80; ++rng) {
            const Mask mask = random_mask(random);
            const Maze maze = generate(mask, generator, rng, progress);
            check_perfect(maze, mask);
            const auto recorded = record_generate(mask, generator, rng, ample_steps, progress);
            CHECK(recorded.result == maze);
            check_replay_ends_on(recorded, generator);
        }
    }
}

TEST_CASE("very thin mazes are carved, but not by a random walk") {
    for (const Generator& generator : generators()) {
        for (const GridSize size : {GridSize{1, 100'000}, {100'000, 1}}) {
            INFO(std::string(generator.name), " ", to_string(size));
            if (generator.longest_side < 100'000) {
                test::check_refused([&] { carved(size, generator.name, 1); },
                                    "prim, kruskal, eller");
            } else {
                CHECK(count_dead_ends(carved(size, generator.name, 1)) == 2);
            }
        }
    }
}

TEST_CASE("Wilson and Aldous–Broder are uniform over the 192 mazes of 3×3") {
    constexpr int each = 100;
    for (const std::string_view name : {"wilson", "aldous-broder"}) {
        std::map<std::u8string, int> counts;
        for (RngNumber rng = 0; rng < 192 * each; ++rng) {
            const Maze maze = carved({3, 3}, name, rng);
            ++counts[{maze.bits().begin(), maze.bits().end()}];
        }
        double chi_squared = 0;
        for (const auto& [maze, count] : counts)
            chi_squared += (count - each) * (count - each) / double{each};
        CHECK(counts.size() == 192);
        // With 191 degrees of freedom, chance passes this once in a thousand.
        CHECK(chi_squared < 257);
    }
}

TEST_CASE("the shares of dead ends are the known ones") {
    const std::map<std::string_view, double> percents{
        {"backtracker", 10}, {"hunt-and-kill", 9.3}, {"binary-tree", 25},     {"sidewinder", 27.8},
        {"wilson", 29.4},    {"kruskal", 30.6},      {"aldous-broder", 29.4}, {"prim", 35.6}};
    const GridSize size{250, 250};
    for (const auto& known : percents) {
        INFO(std::string(known.first));
        const auto dead_ends = static_cast<double>(count_dead_ends(carved(size, known.first, 4)));
        CHECK(std::abs(100 * dead_ends / static_cast<double>(size.cell_count()) - known.second) <
              0.6);
    }
}

TEST_CASE("the backtracker's steps are a walk that adds and leaves every cell once") {
    Progress progress;
    const auto recorded =
        record_generate(GridSize{9, 13}, default_generator(), 5, ample_steps, progress);
    REQUIRE(recorded.recording->size() == 2 * 9 * 13);
    std::vector<Cell> stack;
    for (const Step step : recorded.recording->steps()) {
        if (step.kind() == StepKind::Add) {
            const auto link = step.link();
            CHECK((link ? neighbour(step.cell(), *link) == stack.back() : stack.empty()));
            stack.push_back(step.cell());
        } else {
            CHECK(step.cell() == stack.back());
            stack.pop_back();
        }
    }
}

TEST_CASE("the backtracker loses nothing as its stack grows deep") {
    const GridSize size{300, 300};
    Progress progress;
    const auto recorded = record_generate(size, default_generator(), 5, ample_steps, progress);
    check_perfect(recorded.result, Mask(size, 1));
    check_replay_ends_on(recorded, default_generator());
}

TEST_CASE("the Code view points at a push or a pop just when the stack makes one") {
    Progress progress;
    const auto carving =
        record_generate(GridSize{5, 6}, default_generator(), 5, ample_steps, progress);
    const auto maze = std::make_shared<const Maze>(carving.result);
    const Cell goal{4, 5};
    const auto solving =
        record_solve(*maze, solver_named("backtracker"), {0, 0}, {&goal, 1}, ample_steps, progress);
    const auto check_lines = [](const Narrator& narrator, Replay replay) {
        for (StepIndex position = 0; position <= replay.recording().size(); ++position) {
            const std::size_t depth = replay.stack().size();
            replay.seek(position);
            const auto lines = narrator.lines_run(replay);
            for (const auto piece : lines)
                test::check_mentions(std::string(narrator.source()), piece);
            if (depth == 0 || replay.at_end()) continue;
            CHECK(lines.front() == (replay.stack().size() > depth ? ".push(" : ".pop("));
        }
    };
    check_lines(*carving_narrator(maze), Replay(carving.recording));
    check_lines(*solving_narrator(maze), Replay(solving.recording));
}

TEST_CASE("recursive division does not overflow the call stack on a long, thin maze") {
    const Maze maze = carved({2, 1'000'000}, "division", 1);
    CHECK(std::ranges::count(plain_distances(maze, {0, 0}).values(), -1) == 0);
}

TEST_CASE("each cell of a Wilson walk is either erased or carved") {
    Progress progress;
    const auto recorded =
        record_generate(GridSize{12, 12}, generator_named("wilson"), 5, ample_steps, progress);
    const auto count = [&](StepKind kind) {
        return std::ranges::count(recorded.recording->steps(), kind, &Step::kind);
    };
    CHECK(count(StepKind::Visit) == 12 * 12);
    CHECK(count(StepKind::Discard) > 0);
    CHECK(count(StepKind::Walk) == count(StepKind::Discard) + 12 * 12 - 1);
}

TEST_CASE("past the step budget the maze is finished, with no recording") {
    Progress progress;
    const GridSize size{10, 10};
    CHECK(record_generate(size, default_generator(), 6, 200, progress).recording);
    const auto over = record_generate(size, default_generator(), 6, 199, progress);
    CHECK_FALSE(over.recording);
    CHECK(over.result == carved(size, "backtracker", 6));
    const GridSize wide{1, Step::max_extent + 1};
    CHECK_FALSE(record_generate(wide, default_generator(), 6, ample_steps, progress).recording);
}

}  // namespace skerry::maze::checks
