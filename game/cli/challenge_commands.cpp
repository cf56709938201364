#include "cli/challenge_commands.hpp"

#include "challenge/best.hpp"
#include "challenge/catalog.hpp"
#include "challenge/score.hpp"
#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"

namespace skerry::cli {
namespace {

using challenge::Level;
using challenge::PitLayout;

Json level_json(const Level& level) {
    const island::Ocean& ocean = level.board.ocean;
    return {{"id", level.id},
            {"title", level.board.title},
            {"rows", ocean.size().rows},
            {"cols", ocean.size().cols},
            {"seed", {ocean.seed.value().row, ocean.seed.value().col}},
            {"target", level.board.settings.target},
            {"budget", level.budget()},
            {"rocks", cells_json(rocks_of(level))},
            {"best_backtracks", level.best.value().points},
            {"chapter", level.chapter},
            {"teaser", level.teaser},
            {"code", island::share_code(level.board)}};
}

void run_challenge_list(const Arguments& arguments) {
    if (arguments.has("--json")) {
        Json list = Json::array();
        for (const Level& level : challenge::shipped_levels()) list.push_back(level_json(level));
        return print_json(list);
    }
    constexpr std::string_view row = "{:<18}{:>6}{:>8}{:>6}{:>8}  {}\n";
    std::string text;
    std::string_view chapter;
    for (const Level& level : challenge::shipped_levels()) {
        if (std::exchange(chapter, level.chapter) != level.chapter) {
            text += '\n' + fmt::format(row, chapter, "ocean", "target", "pits", "best", "idea");
        }
        text += fmt::format(row, "  " + level.id, to_string(level.board.ocean.size()),
                            level.board.settings.target, level.budget(),
                            with_commas(level.best.value().points), level.teaser);
    }
    print(text.substr(1) + "\nToday's level is \"daily\"; any day's is \"daily-YYYY-MM-DD\".\n");
}

challenge::OpenedLevel level_from(const Arguments& arguments) {
    challenge::OpenedLevel opened = challenge::open_level(arguments.text("LEVEL").value());
    if (opened.settings_ignored) {
        std::fputs(
            "skerry: this board's own settings are ignored: a level is played with tip, "
            "Randomize off, no pruning and the default guards\n",
            stderr);
    }
    return opened;
}

/// The lines that follow a run's figures.
std::string layout_text(const Level& level, const PitLayout& pits, const challenge::Score& score) {
    std::string text = fmt::format("Pits placed      {} of {}\n", pits.size(), level.budget());
    const std::vector<int> worths = pit_worths(level, pits);
    for (std::size_t index = 0; index < pits.size(); ++index) {
        text += fmt::format("  {:<15}worth {}{}\n", to_string(pits[index]),
                            worths[index] < 0 ? "-" : "", with_commas(std::abs(worths[index])));
    }
    if (level.best) {
        text += fmt::format("{:<17}{}{}\n", level.best->proven ? "Proven best" : "Best found",
                            counted(level.best->points, "backtrack"),
                            level.best->proven ? "" : " (the search was cut short)");
    }
    if (level.best && score.points) {
        text += fmt::format("Medal            {}\n", name_of(medal_for(score.points, *level.best)));
    }
    text += fmt::format("Share code       {}\n", island::share_code(level.board, pits));
    return score.points ? text : text + score.why_no_points + '\n';
}

/// `more` holds the JSON fields that only one command gives.
void report_layout(const Arguments& arguments, const Level& level, const PitLayout& pits,
                   const Json& more) {
    const Stopwatch stopwatch;
    const challenge::Score score = challenge::score(level, pits);
    const double grow_ms = stopwatch.milliseconds();
    if (!arguments.has("--json")) {
        return print(run_text(island::with_pits(level.board, pits), score.run) +
                     layout_text(level, pits, score));
    }
    Json json = run_json(score.run, grow_ms);
    json["pits"] = cells_json(pits);
    json.update(more);
    if (level.best) json["medal"] = name_of(medal_for(score.points, *level.best));
    json["code"] = island::share_code(level.board, pits);
    print_json(json);
}

void run_challenge_score(const Arguments& arguments) {
    challenge::OpenedLevel opened = level_from(arguments);
    for (const auto& pit : arguments.all("--pit")) opened.pits.push_back(parse_cell(pit, "--pit"));
    report_layout(arguments, opened.level, opened.pits, Json::object());
}

void run_challenge_best(const Arguments& arguments) {
    Level level = level_from(arguments).level;
    challenge::SearchOptions options;
    options.threads =
        arguments.parsed("--threads", parse_int, 1, max_threads).value_or(options.threads);
    options.work_limit = arguments.parsed("--work", parse_unsigned, 1U, challenge::max_work_limit)
                             .value_or(options.work_limit);
    const Stopwatch stopwatch;
    double best_ms = 0;
    const auto report = [&] {
        const challenge::Best& best = level.best.value();
        report_layout(arguments, level, best.pits, {{"proven", best.proven}, {"best_ms", best_ms}});
    };
    with_progress_bar("Searching", [&](Progress& progress) {
        level.best = find_best(level, progress, options);
        best_ms = stopwatch.milliseconds();
        if (!progress.cancelled()) return;
        // Ctrl-C ends the program as soon as this returns, and the best found would be lost.
        std::fputs("\n", stderr);
        report();
    });
    report();
}

}  // namespace

Subcommand challenge_commands() {
    const Option level{.name = "LEVEL",
                       .help = "An id, daily, an ocean file with a budget, or a share code",
                       .required = true};
    const Option json{"--json", "", "Print the figures as JSON"};
    return {
        .name = "challenge",
        .summary = "Spend a few pits to make the recursion suffer",
        .example = "skerry challenge list",
        .subcommands = {
            {.name = "list",
             .summary = "List the levels",
             .example = "skerry challenge list --json",
             .options = {json},
             .run = run_challenge_list},
            {.name = "score",
             .summary = "Score a layout of pits",
             .example = "skerry challenge score heart --pit 3,4 --pit 4,5",
             .options = {level, {"--pit", "R,C", "Place a pit; repeat for more", true}, json},
             .run = run_challenge_score},
            {.name = "best",
             .summary = "Find and prove a level's best layout",
             .example = "skerry challenge best daily",
             .options = {level,
                         {"--threads", "N", "Threads to use; the answer is the same (all cores)"},
                         {"--work", "N",
                          "Settle for the best found after this much work (400000000)"},
                         json},
             .run = run_challenge_best},
        }};
}

}  // namespace skerry::cli
