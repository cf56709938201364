#include "cli/sweep_command.hpp"

#include <fmt/format.h>

#include "cli/board_options.hpp"
#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/parallel.hpp"
#include "core/text.hpp"
#include "island/ocean_file.hpp"
#include "modes/lab/saving.hpp"
#include "replay/log.hpp"

namespace skerry::cli {
namespace {

island::SweepPlan plan_from(const Arguments& arguments) {
    island::SweepPlan plan{board_from(arguments)};
    if (!arguments.has("--seed")) plan.board.ocean.seed.reset();
    plan.runs =
        arguments.parsed("--runs", parse_int, 1, island::max_sweep_runs).value_or(plan.runs);

    if (const auto list = arguments.text("--densities")) {
        if (arguments.has("--sprinkle")) {
            refuse("choose --densities or --sprinkle: both say how many pits a run gets");
        }
        plan.densities.clear();
        for (const std::string_view density : split(*list, ',')) {
            plan.densities.push_back(parse_percent(density, "each of --densities"));
        }
    } else if (const auto density = arguments.parsed("--sprinkle", parse_percent)) {
        plan.densities = {*density};
    }
    island::check_plan(plan);
    return plan;
}

void print_one_board(const Arguments& arguments, const island::SweepPlan& plan, int number) {
    if (plan.densities.size() != 1 || !arguments.has("--rng")) {
        refuse("--board needs the sweep's --rng, and one density");
    }
    if (arguments.has("--out")) refuse("--board prints an ocean file, so it takes no --out");
    print(island::ocean_text(game::lab_mode::titled_board(plan, plan.densities[0], number)));
}

Json sweep_json(const island::SweepSeries& series) {
    Json list = Json::array();
    for (const island::SweepPoint& point : series.points) {
        Json entry{{"density", point.density}, {"runs", point.runs}};
        for (const Outcome outcome : all_outcomes) {
            entry[std::string(key_of(outcome))] = point.count(outcome);
        }
        entry.update({{"median_ratio", point.ratio.median},
                      {"median_backtracks", point.median_backtracks},
                      {"lower_quartile_ratio", point.ratio.lower},
                      {"upper_quartile_ratio", point.ratio.upper},
                      {"typical_run", point.typical_run},
                      {"worst_run", point.worst_run},
                      {"rng", series.plan.board.settings.rng}});
        list.push_back(std::move(entry));
    }
    return list;
}

std::string sweep_table(const island::SweepSeries& series) {
    const auto& [plan, points] = series;
    std::string text = fmt::format(
        "{}{}\n{} a density, each with fresh pits{}\n\n"
        "                                       median      middle       median   typical   worst\n"
        "  pits  SUCCESS    FAIL  TOO COMPLEX    ratio        half   backtracks       run     "
        "run\n",
        plan.board.title.empty() ? "" : plan.board.title + '\n',
        fmt::join(island::traits_of(plan), ", "), counted(plan.runs, "run"),
        plan.board.ocean.seed ? "" : " and a seed on random water");
    for (const island::SweepPoint& point : points) {
        text += fmt::format("{:5g}% {:7.1f}% {:6.1f}% {:11.1f}% {:7.1f}% {:>11} {:12} {:9} {:7}\n",
                            point.density, point.percent(Outcome::Success),
                            point.percent(Outcome::Fail), point.percent(Outcome::TooComplex),
                            point.ratio.median,
                            fmt::format("{:.1f}-{:.1f}%", point.ratio.lower, point.ratio.upper),
                            point.median_backtracks, point.typical_run, point.worst_run);
    }
    return text + fmt::format("\nRandom number {}\n", plan.board.settings.rng);
}

void print_run_lines(const island::SweepPlan& plan, const island::Sweep& sweep) {
    for (std::size_t index = 0; index < plan.densities.size(); ++index) {
        std::string lines;
        for (int number = 0; const auto& [outcome, cost] : sweep.results(index)) {
            lines += fmt::format("{}% run {}: {}, {} added, {} undone\n", plan.densities[index],
                                 number++, log_line(outcome), cost.adds, cost.backtracks);
        }
        print(lines);
    }
}

void run_sweep(const Arguments& arguments) {
    if (arguments.has("--log") + arguments.has("--json") + arguments.has("--board") > 1) {
        refuse("choose one of --log, --json and --board");
    }
    const island::SweepPlan plan = plan_from(arguments);
    const int threads =
        arguments.parsed("--threads", parse_int, 1, max_threads).value_or(core_count());
    if (const auto number = arguments.parsed("--board", parse_int, 0, island::max_sweep_runs - 1)) {
        return print_one_board(arguments, plan, *number);
    }
    const auto out = arguments.text("--out");
    if (out) {
        // Find out now, and not after minutes of work, whether it can be written.
        check_format(*out, game::lab_mode::lab_formats);
        const AtomicFile trial(*out);
    }

    island::Sweep sweep(plan);
    with_progress_bar("Sweeping", [&](Progress& progress) {
        progress.begin(plan.densities.size() * plan.runs);
        sweep.run_until(plan.runs, threads, progress);
    });
    const island::SweepSeries series{plan, sweep.points()};
    if (out) {
        with_progress_bar("Saving", [&](Progress& progress) {
            game::lab_mode::save_sweeps(*out, {&series, 1}, progress);
        });
    }

    if (arguments.has("--json")) return print_json(sweep_json(series));
    if (!arguments.has("--log")) return print(sweep_table(series));
    if (!arguments.has("--rng")) fmt::print(stderr, "Random number {}\n", plan.board.settings.rng);
    print_run_lines(plan, sweep);
}

}  // namespace

Subcommand sweep_command() {
    std::vector<Option> options = board_options({
        {"--densities", "LIST", "Up to 101 percentages of pits, as in 0,10,20 (0 to 60 in fives)"},
        {"--runs", "N", "Runs a density: up to 1000000, and 20000000 in all (2000)"},
        {"--threads", "N", "Up to 256; the result is the same for any number (one a core)"},
        {"--log", "", "Print only one line a run"},
        {"--json", "", "Print the table as JSON"},
        {"--board", "N", "Print only the ocean file of run N, for one density and an --rng"},
        {"--out", "FILE", "Write the table (.csv) or the plot (.png, .svg, .pdf)"},
        {"--title", "TEXT", "The title of the table or plot"},
    });
    const auto reword = [&](std::string_view name, std::string_view help) {
        std::ranges::find(options, name, &Option::name)->help = help;
    };
    reword("OCEAN", "An ocean file or a share code, for its settings and pits but not its seed");
    reword("--seed", "Start every run on this cell (random water, afresh for each run)");
    reword("--sprinkle", "Sweep just this one density");
    return {.name = "sweep",
            .summary = "Grow thousands of islands at each pit density, and compare their cost",
            .example = "skerry sweep --target 100 --densities 0,10,25,35 --runs 20000",
            .options = std::move(options),
            .run = run_sweep};
}

}  // namespace skerry::cli
