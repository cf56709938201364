#include <fmt/core.h>
#include <malloc.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "bench/bench.hpp"
#include "core/error.hpp"
#include "maze/analysis.hpp"
#include "maze/catalog.hpp"
#include "support/process.hpp"

namespace skerry::bench {
namespace {

struct MazeTimes {
    double generate_ms = 0;
    double solve_ms = 0;
};

/// The mean over `mazes` mazes of the best of `repeats` runs. Each run is a new process, so that
/// first-touch memory and cold caches are paid for.
template <class Run>
MazeTimes mean_maze_times(int mazes, int repeats, Run run) {
    MazeTimes mean;
    for (int rng = 1; rng <= mazes; ++rng) {
        MazeTimes best{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
        for (int repeat = 0; repeat < repeats; ++repeat) {
            const auto report = nlohmann::json::parse(run(std::to_string(rng)).out);
            best.generate_ms = std::min<double>(best.generate_ms, report["generate_ms"]);
            best.solve_ms = std::min<double>(best.solve_ms, report["solve_ms"]);
        }
        mean.generate_ms += best.generate_ms / mazes;
        mean.solve_ms += best.solve_ms / mazes;
    }
    return mean;
}

MazeTimes our_maze_times(const std::string& algorithm, int side, int mazes, int repeats) {
    return mean_maze_times(mazes, repeats, [&](const std::string& rng) {
        return test::run_skerry({"maze", "generate", "--rows", std::to_string(side), "--cols",
                                 std::to_string(side), "--algorithm", algorithm, "--rng", rng,
                                 "--solve", "--json"});
    });
}

/// The reference program, if its source is there to be compiled.
class TextbookMaze {
public:
    TextbookMaze() {
        const auto source = test::shared_file("reference/textbook_maze.cpp");
        if (!source) return;
        program_ = scratch_ / "textbook_maze";
        const auto built = test::run_program({"g++", "-O2", "-std=c++17", *source, "-o", program_});
        if (built.exit_code != 0) refuse("the reference did not compile: {}", built.err);
    }

    struct Baseline {
        std::optional<double> generate_ms;
        std::optional<double> solve_ms;
    };

    Baseline times(int side, int mazes, int repeats) const {
        if (program_.empty()) return {};
        const MazeTimes mean = mean_maze_times(mazes, repeats, [&](const std::string& rng) {
            return test::run_program({program_, std::to_string(side), std::to_string(side), rng});
        });
        return {mean.generate_ms, mean.solve_ms};
    }

private:
    test::ScratchFolder scratch_;
    std::string program_;
};

double status_kilobytes(std::string_view field) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != field) continue;
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes;
}

/// How far carving raises this process's peak of memory in use.
double backtracker_bytes_per_cell(GridSize size) {
    Progress progress;
    // Page the code in first.
    keep(maze::generate(GridSize{20, 20}, maze::default_generator(), 1, progress));
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";  // resets the peak
    const double before = status_kilobytes("VmRSS:");
    keep(maze::generate(size, maze::default_generator(), 1, progress));
    return (status_kilobytes("VmHWM:") - before) * 1024 / static_cast<double>(size.cell_count());
}

void bench_backtracker(const TextbookMaze& textbook, int side, int mazes, int repeats) {
    const auto baseline = textbook.times(side, mazes, repeats);
    const MazeTimes ours = our_maze_times("backtracker", side, mazes, repeats);
    const std::string size = fmt::format("{0}×{0}", side);
    report_speedup("Carve " + size + ": backtracker", ours.generate_ms, baseline.generate_ms, 4);
    report_speedup(fmt::format("Solve {}: bfs, mean of {} mazes", size, mazes), ours.solve_ms,
                   baseline.solve_ms, 5);
}

void bench_other_generators(const TextbookMaze& textbook) {
    const std::vector<std::pair<std::string, double>> targets{
        {"binary-tree", 12},    {"sidewinder", 7.2},   {"division", 7},     {"eller", 4.3},
        {"kruskal", 1.6},       {"prim", 1.5},         {"growing-tree", 1}, {"wilson", 0.5},
        {"hunt-and-kill", 0.5}, {"aldous-broder", 0.1}};
    const auto baseline = textbook.times(1000, 4, 5);
    for (const auto& [name, least] : targets) {
        report_speedup("Carve 1000×1000: " + name, our_maze_times(name, 1000, 4, 5).generate_ms,
                       baseline.generate_ms, least);
    }
}

void bench_carving_to_png(const TextbookMaze& textbook) {
    const test::ScratchFolder scratch;
    const double ms = fastest_ms(3, [&] {
        test::run_skerry({"maze", "generate", "--rows", "4000", "--cols", "4000", "--rng", "1",
                          "--cell", "1", "--out", scratch / "maze.png"});
    });
    report_speedup("Carve 4000×4000 and write --cell 1 PNG, whole process", ms,
                   textbook.times(4000, 1, 3).generate_ms, 2.4);
}

void bench_maze_analysis() {
    Progress progress;
    maze::Maze maze = maze::generate(GridSize{4000, 4000}, maze::default_generator(), 1, progress);
    const auto report = [](const std::string& what, double most_ms, auto work) {
        report_limit("4000×4000: " + what, fastest_ms(3, [&] { keep(work()); }), "ms", most_ms);
    };
    report("count the dead ends", 16, [&] { return maze::count_dead_ends(maze); });
    report("distances from a cell", 500, [&] { return maze::distances_from(maze, {}, progress); });
    report("longest path", 500, [&] { return maze::longest_path(maze, progress); });
    report("copy and braid", 100, [&] {
        maze::Maze braided = maze;
        maze::braid(braided, 50, 1, progress);
        return braided;
    });
}

void bench_mazes() {
    const TextbookMaze textbook;
    bench_backtracker(textbook, 1000, 40, 3);
    bench_backtracker(textbook, 4000, 10, 1);
    bench_other_generators(textbook);
    bench_carving_to_png(textbook);
    bench_maze_analysis();
}

void bench_maze_memory() {
    for (const int side : {1000, 4000}) {
        report_limit(fmt::format("Memory to carve {0}×{0}: backtracker", side),
                     backtracker_bytes_per_cell({side, side}), "B/cell", 1.6);
    }
}

// First of all, while the heap is still that of a new process.
const Section memory_section(0, "memory", bench_maze_memory);
const Section maze_section(20, "maze", bench_mazes);

}  // namespace
}  // namespace skerry::bench
