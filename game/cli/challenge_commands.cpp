#include "cli/challenge_commands.hpp"

#include <filesystem>
#include "challenge/best.hpp"
#include "challenge/catalog.hpp"
#include "challenge/score.hpp"
#include "challenge/trap.hpp"
#include "cli/challenge_answers.hpp"
#include "cli/challenge_progress.hpp"
#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/files.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"

namespace skerry::cli {
namespace {

using challenge::Goal;
using challenge::Level;
using challenge::PitLayout;

/// Those of the best layout's run, whatever the goal.
int best_backtracks(const Level& level) {
    if (level.goal() == Goal::Struggle) return level.best.value().points;
    return score(level, level.best.value().pits).run.cost.backtracks;
}

Json level_json(const Level& level) {
    const island::Ocean& ocean = level.board.ocean;
    Json json{{"id", level.id},
              {"title", level.board.title},
              {"rows", ocean.size().rows},
              {"cols", ocean.size().cols},
              {"seed", {ocean.seed.value().row, ocean.seed.value().col}},
              {"target", level.board.settings.target},
              {"budget", level.budget()},
              {"goal", name_of(level.goal())},
              {"rocks", cells_json(rocks_of(level))},
              {"best_backtracks", best_backtracks(level)},
              {"chapter", level.chapter},
              {"expert", level.expert},
              {"teaser", level.teaser},
              {"code", island::share_code(level.board)}};
    if (ocean.finish) json["finish"] = {ocean.finish->row, ocean.finish->col};
    return json;
}

void run_challenge_list(const Arguments& arguments) {
    if (arguments.has("--json")) {
        Json list = Json::array();
        for (const Level& level : challenge::shipped_levels()) list.push_back(level_json(level));
        return print_json(list);
    }
    constexpr std::string_view row = "{:<18}{:<9}{:>6}{:>8}{:>6}{:>8}  {}\n";
    std::string text;
    for (const challenge::Chapter& chapter : challenge::chapters()) {
        text += fmt::format(row, chapter.title, "goal", "ocean", "target", "pits", "best", "idea");
        for (const Level& level : chapter.levels) {
            const bool has_score = level.goal() == Goal::Struggle;
            text += fmt::format(
                row, "  " + level.id, name_of(level.goal()), to_string(level.board.ocean.size()),
                level.board.settings.target, level.budget(),
                has_score ? with_commas(level.best.value().points) : "-", level.teaser);
        }
        text += '\n';
    }
    print(text + "Today's level is \"daily\"; any day's is \"daily-YYYY-MM-DD\".\n");
}

challenge::OpenedLevel with_warning(challenge::OpenedLevel opened) {
    if (opened.settings_ignored) {
        std::fputs(
            "skerry: this board's own settings are ignored: a level is played with tip, "
            "Randomize off, no pruning and the default guards\n",
            stderr);
    }
    return opened;
}

std::string struggle_text(const Level& level, const PitLayout& pits) {
    std::string text;
    const std::vector<int> worths = pit_worths(level, pits);
    for (std::size_t index = 0; index < pits.size(); ++index) {
        text += fmt::format("  {:<15}worth {}{}\n", to_string(pits[index]),
                            worths[index] < 0 ? "-" : "", with_commas(std::abs(worths[index])));
    }
    if (!level.best) return text;
    return text + fmt::format("{:<17}{}{}\n", level.best->proven ? "Proven best" : "Best found",
                              counted(level.best->points, "backtrack"),
                              level.best->proven ? "" : " (the search was cut short)");
}

std::string puzzle_text(const Level& level, const PitLayout& pits) {
    std::string text;
    for (const Cell pit : pits) text += fmt::format("  {}\n", to_string(pit));
    const std::optional<Cell> finish = level.board.ocean.finish;
    text += fmt::format("Goal             {}{}\n", name_of(level.goal()),
                        finish ? " on " + to_string(*finish) : "");
    if (!level.best || level.best->points > 0) return text;
    return text + (level.best->proven ? "Answer           none: no layout meets the goal\n"
                                      : "Answer           none found (the search was cut short)\n");
}

/// The lines that follow a run's figures.
std::string layout_text(const Level& level, const PitLayout& pits, const challenge::Score& score) {
    std::string text = fmt::format("Pits placed      {} of {}\n", pits.size(), level.budget());
    text += level.goal() == Goal::Struggle ? struggle_text(level, pits) : puzzle_text(level, pits);
    if (has_medals(level) && score.points) {
        text += fmt::format("Medal            {}\n", name_of(medal_for(level, score.points)));
    }
    text += fmt::format("Share code       {}\n", island::share_code(level.board, pits));
    for (const std::string& remark :
         {score.why_no_points, explain(find_trap(level, pits, score.run))}) {
        if (!remark.empty()) text += remark + '\n';
    }
    return text;
}

Json trap_json(const std::optional<challenge::Pocket>& trap) {
    if (!trap) return nullptr;
    return {{"cells", cells_json(trap->cells)},
            {"holds", trap->holds()},
            {"needs", trap->needs},
            {"longest", trap->longest},
            {"backtracks", trap->backtracks}};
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
    json["goal"] = name_of(level.goal());
    if (level.goal() != Goal::Struggle) json["solved"] = score.points.has_value();
    if (has_medals(level)) json["medal"] = name_of(medal_for(level, score.points));
    json["trap"] = trap_json(find_trap(level, pits, score.run).trap);
    json["code"] = island::share_code(level.board, pits);
    print_json(json);
}

/// The bytes of the file that LEVEL names, if it names one. An id wins over a file.
std::optional<std::string> file_text(const std::string& name) {
    std::error_code no_such_file;
    const bool is_file = name == "-" || std::filesystem::exists(name, no_such_file);
    if (!is_file || challenge::find_level(name)) return std::nullopt;
    return read_file(name, island::max_share_code_bytes);
}

void run_challenge_score(const Arguments& arguments) {
    const std::string name = arguments.text("LEVEL").value();
    const std::optional<std::string> file = file_text(name);
    const std::string& text = file ? *file : name;
    if (arguments.has("--out") || island::find_codes(text).size() > 1) {
        return report_answer_sheet(arguments, text);
    }
    const auto parse_file = [&] { return island::parse_code_or_ocean(text); };
    challenge::OpenedLevel opened =
        with_warning(file ? challenge::open_level(at_place(input_name(name), parse_file))
                          : challenge::open_level(name));
    for (const auto& pit : arguments.all("--pit")) opened.pits.push_back(parse_cell(pit, "--pit"));
    report_layout(arguments, opened.level, opened.pits, Json::object());
}

void run_challenge_best(const Arguments& arguments) {
    Level level = with_warning(challenge::open_level(arguments.text("LEVEL").value())).level;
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
    const Option level{
        .name = "LEVEL",
        .help = "An id, daily, an ocean file with a budget, or text with a share code",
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
             .summary = "Score a layout of pits, or every share code in a text",
             .example = "skerry challenge score heart --pit 3,4 --pit 4,5",
             .options = {level,
                         {"--pit", "R,C", "Place a pit; repeat for more", true},
                         {"--out", "FILE.csv", "Write a row for each share code"},
                         json},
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
            {.name = "progress",
             .summary = "Show your best on each level played",
             .example = "skerry challenge progress --json",
             .options = {json},
             .run = run_challenge_progress},
        }};
}

}  // namespace skerry::cli
