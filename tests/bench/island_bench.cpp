#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bench/bench.hpp"
#include "island/ocean_file.hpp"
#include "island/run.hpp"
#include "support/boards.hpp"
#include "support/process.hpp"

namespace skerry::bench {
namespace {

/// The first seeded board with these settings that runs into the step limit.
island::Board too_complex_board(GridSize size, const island::Settings& settings) {
    for (Random random(2027);;) {
        island::Board board = test::sprinkled_board(size, 25, random);
        board.settings = settings;
        if (island::measure(board).outcome == Outcome::TooComplex) return board;
    }
}

double grow_ms_of(const test::Finished& program) {
    return nlohmann::json::parse(program.out)["grow_ms"];
}

void bench_recording(const std::string& what, const island::Board& board) {
    const test::ScratchFolder scratch;
    const std::string file = scratch.file("ocean.txt", island::ocean_text(board));
    // A new process each time, so that first-touch memory and cold caches are paid for.
    double ours = std::numeric_limits<double>::infinity();
    for (int repeat = 0; repeat < 10; ++repeat) {
        ours = std::min(ours, grow_ms_of(test::run_skerry({"grow", file, "--json"})));
    }
    std::optional<double> baseline;
    if (const auto reference = test::shared_file("reference/grow.js")) {
        baseline = grow_ms_of(
            test::run_program({"node", *reference, file, "--no-precheck", "--repeat", "10"}));
    }
    report_speedup("Record 150,000 steps: " + what, ours, baseline, 10);
}

void bench_island() {
    using island::Rule;
    const island::Board tip = too_complex_board({20, 30}, {.target = 200});
    bench_recording("tip", tip);
    // Too little water, so that no lucky shuffle of the reference's can finish early.
    bench_recording(
        "tip, Randomize",
        too_complex_board({12, 12}, {.target = 200, .randomize = true, .precheck = false}));
    bench_recording("tip, 256×256", too_complex_board({256, 256}, {.target = 5000}));
    bench_recording("coast", too_complex_board({4, 5}, {.rule = Rule::Coast, .precheck = false}));
    bench_recording(
        "coast, Randomize",
        too_complex_board({6, 7}, {.rule = Rule::Coast, .randomize = true, .precheck = false}));

    island::Run run = island::record(tip);
    const Recording recording(tip.ocean.size(), std::move(run.steps), run.verdict);
    report_limit("A full recording, with its indexes",
                 static_cast<double>(recording.bytes_held()) / 1e6, "MB", 5);
    report_limit("A small command, start to end: skerry grow",
                 fastest_ms(20, [] { test::run_skerry({"grow"}); }), "ms", 30);
}

const Section island_section(10, "island", bench_island);

}  // namespace
}  // namespace skerry::bench
