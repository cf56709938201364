#include <doctest/doctest.h>

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maze/analysis.hpp"
#include "maze/catalog.hpp"
#include "maze_checks.hpp"

// People keep and share an --rng, so what it gives is a format. These hashes must never change.

namespace skerry::maze::checks {
namespace {

/// FNV-1a over what a user can see, and not over how it is stored.
class RunHash {
public:
    std::uint64_t value() const { return value_; }

    void add(int number) { value_ = (value_ ^ static_cast<unsigned>(number)) * 0x100'0000'01B3; }
    void add(Side side) { add(static_cast<int>(side)); }
    void add(Cell cell) {
        add(cell.row);
        add(cell.col);
    }
    void add(const Maze& maze) {
        for_each_cell(maze.size(), [&](Cell cell) {
            add(maze.is_solid(cell) ? -1 : static_cast<int>(maze.exits(cell).bits));
        });
    }
    void add(const Route& route) {
        route.for_each_cell([&](Cell cell) { add(cell); });
    }
    void add(const Solution& solution) {
        add(static_cast<int>(solution.ending));
        if (solution.route) add(*solution.route);
    }
    template <class Result>
    void add(const Recorded<Result>& recorded) {
        REQUIRE(recorded.recording);
        add(recorded.result);
        for (const Step step : recorded.recording->steps()) {
            add(static_cast<int>(step.kind()));
            add(step.cell());
            if (const auto link = step.link()) add(*link);
        }
    }

private:
    std::uint64_t value_ = 0xCBF2'9CE4'8422'2325;
};

std::uint64_t hash_of_carving(const Generator& generator) {
    RunHash hash;
    Progress progress;
    for (const GridSize size : {GridSize{1, 1}, {1, 9}, {9, 1}, {2, 2}, {3, 70}, {33, 47}}) {
        for (const RngNumber rng : {0, 1, 77}) {
            hash.add(record_generate(size, generator, rng, ample_steps, progress));
        }
    }
    hash.add(generate(GridSize{300, 260}, generator, 5, progress));
    Random random(11);
    for (RngNumber rng = 0; generator.works_in_mask && rng < 60; ++rng) {
        hash.add(record_generate(random_mask(random), generator, rng, ample_steps, progress));
    }
    return hash.value();
}

/// Perfect, braided and open ground, whole and in several parts.
std::vector<Maze> sample_mazes() {
    Progress progress;
    Random random(12);
    std::vector<Maze> mazes;
    for (RngNumber rng = 0; rng < 40; ++rng) {
        const Mask mask = rng == 0 ? Mask({90, 110}, 1) : random_mask(random);
        mazes.push_back(open_ground(mask));
        mazes.push_back(generate(mask, default_generator(), rng, progress));
        mazes.push_back(mazes.back());
        braid(mazes.back(), 60, rng, progress);
    }
    return mazes;
}

std::uint64_t hash_of_solving(const Solver& solver, const std::vector<Maze>& mazes) {
    RunHash hash;
    Progress progress;
    Random random(13);
    for (const Maze& maze : mazes) {
        for (const std::size_t goal_count : {1, 3}) {
            std::vector<Cell> ends;
            while (ends.size() <= goal_count) {
                const Cell cell = any_cell(maze.size(), random);
                if (!maze.is_solid(cell)) ends.push_back(cell);
            }
            const auto goals = std::span(ends).subspan(1);
            hash.add(record_solve(maze, solver, ends[0], goals, ample_steps, progress));
        }
    }
    return hash.value();
}

}  // namespace

TEST_CASE("an rng number always gives the same maze, by the same steps") {
    const std::map<std::string_view, std::uint64_t> hashes{
        {"backtracker", 0x21DFA59EBA87C6CC},   {"hunt-and-kill", 0x47ACB440886A9C5D},
        {"growing-tree", 0xC6005B16214061EB},  {"prim", 0x155A1FAC8AC3061A},
        {"kruskal", 0x4C93A94B99E4BD0F},       {"wilson", 0x7873BCED5C6C2144},
        {"aldous-broder", 0xFB3C7DCCD2DB8E50}, {"eller", 0x724C82C6BFF9DF2D},
        {"sidewinder", 0x71907CEB5D299D8A},    {"binary-tree", 0xF5CBDE04A530FEAB},
        {"division", 0xDE81E53F33B42C2B},
    };
    for (const Generator& generator : generators()) {
        INFO(std::string(generator.name));
        CHECK(hash_of_carving(generator) == hashes.at(generator.name));
    }
}

TEST_CASE("a solver always finds the same route, by the same steps") {
    const std::map<std::string_view, std::uint64_t> hashes{
        {"backtracker", 0xED07BA83AB24C2CB},   {"bfs", 0xAE618C34E843CFBD},
        {"a-star", 0x861EB570FD44C18C},        {"dead-end-fill", 0xF5682D93F03F60D6},
        {"wall-follower", 0xD8323E435756F39B}, {"tremaux", 0x20A52332FCF2824C},
    };
    const std::vector<Maze> mazes = sample_mazes();
    for (const Solver& solver : solvers()) {
        INFO(std::string(solver.name));
        CHECK(hash_of_solving(solver, mazes) == hashes.at(solver.name));
    }
}

TEST_CASE("braiding and the longest path always come out the same") {
    RunHash hash;
    Progress progress;
    for (const Maze& maze : sample_mazes()) {
        hash.add(maze);
        hash.add(longest_path(maze, progress).value());
    }
    CHECK(hash.value() == 0x3FB6CB913092F9FD);
}

}  // namespace skerry::maze::checks
