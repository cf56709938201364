#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "bench/bench.hpp"
#include "core/parallel.hpp"
#include "island/seed_map.hpp"
#include "island/sweep.hpp"
#include "support/process.hpp"

namespace skerry::bench {
namespace {

/// Loads the reference as it stands, by letting it run the one-cell ocean that it is given, and
/// then times its search() alone over our boards. Processor time counts where it is less, so that a
/// busy machine cannot flatter us.
constexpr std::string_view reference_driver = R"js(
const fs = require("fs");
const [, , reference, ocean, job] = process.argv;
const source = fs.readFileSync(reference, "utf8").replace(/^#!.*/, "");
process.argv = [process.argv[0], reference, ocean];
const search = new Function("require", "console", source + ";return search")(require, {log() {}});
const {boards, options} = JSON.parse(fs.readFileSync(job, "utf8"));
let ms = Infinity, steps;
for (let repeat = 0; repeat < 3; repeat++) {
  const started = performance.now(), before = process.cpuUsage();
  steps = 0;
  for (const lines of boards) steps += search(lines, options).steps.length;
  const {user, system} = process.cpuUsage(before);
  ms = Math.min(ms, performance.now() - started, (user + system) / 1000);
}
console.log(JSON.stringify({ms, steps}));
)js";

std::vector<std::string> ocean_rows(const island::Ocean& ocean) {
    std::vector<std::string> rows(ocean.size().rows);
    for_each_cell(ocean.size(), [&](Cell cell) {
        rows[cell.row] += cell == ocean.seed ? 'S' : ocean.is_water(cell) ? '.' : '#';
    });
    return rows;
}

std::optional<double> reference_sweep_ms(const island::SweepPlan& plan, std::int64_t our_steps) {
    const auto reference = test::shared_file("reference/grow.js");
    if (!reference) return std::nullopt;
    const island::Settings& settings = plan.board.settings;
    nlohmann::json job{{"options",
                        {{"rule", name_of(settings.rule)},
                         {"target", settings.target},
                         {"limit", settings.step_limit},
                         {"look-ahead", settings.look_ahead},
                         {"fewest-exits", settings.fewest_exits}}}};
    for (const double density : plan.densities) {
        for (int number = 0; number < plan.runs; ++number) {
            job["boards"].push_back(ocean_rows(sweep_board(plan.board, density, number).ocean));
        }
    }
    const test::ScratchFolder scratch;
    const auto answer = nlohmann::json::parse(
        test::run_program({"node", scratch.file("driver.js", reference_driver), *reference,
                           scratch.file("ocean.txt", "S\n"), scratch.file("job.json", job.dump())})
            .out);
    if (answer["steps"] != our_steps) throw std::logic_error("the reference took other steps");
    return answer["ms"];
}

void bench_plan(const std::string& what, const island::SweepPlan& plan) {
    std::int64_t steps = 0;
    const double ms = fastest_ms(30, [&] {
        Progress progress;
        island::Sweep sweep(plan);
        sweep.run_until(plan.runs, 1, progress);
        keep(sweep.points());
        steps = 0;
        for (std::size_t index = 0; index < plan.densities.size(); ++index) {
            for (const island::Result& result : sweep.results(index)) steps += result.cost.steps();
        }
    });
    report_speedup(
        fmt::format("Sweep {} runs, one core: {}", plan.densities.size() * plan.runs, what), ms,
        reference_sweep_ms(plan, steps), 20);
}

void bench_seed_map(const std::string& what, const island::Settings& settings, double density) {
    const island::Board board = island::sweep_board({.settings = settings}, density, 0);
    const auto map_it = [&] {
        Progress progress;
        keep(island::map_seeds(board, core_count(), progress));
    };
    report_limit("Seed map, 20×30: " + what, fastest_ms(3, map_it), "ms", 1000);
}

void bench_sweep() {
    const auto board = [](const island::Settings& settings) {
        return island::Board{.settings = settings};
    };
    bench_plan("the default densities", {.runs = 100});
    bench_plan("target 100, 0–35% pits", {board({.target = 100}), {0, 10, 25, 35}, 200});
    bench_plan("target 50, 0–20% pits", {board({}), {0, 10, 20}, 1000});
    bench_plan("target 50, 60% pits", {board({}), {60}, 3000});
    bench_plan("coast", {board({.rule = island::Rule::Coast}), {0, 25}, 300});
    bench_plan("both prunings",
               {board({.target = 100, .look_ahead = true, .fewest_exits = true}), {10, 25}, 30});
    bench_seed_map("target 100, 25% pits", {.target = 100}, 25);
    bench_seed_map("every seed Too Complex", {.target = 400}, 20);
    bench_seed_map("the same, Randomize", {.target = 400, .randomize = true}, 20);
    bench_seed_map("target 200, look ahead", {.target = 200, .look_ahead = true}, 25);
}

const Section sweep_section(20, "sweep", bench_sweep);

}  // namespace
}  // namespace skerry::bench
