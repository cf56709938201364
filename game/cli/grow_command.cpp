#include "cli/grow_command.hpp"

#include "cli/board_options.hpp"
#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"
#include "modes/island/saving.hpp"
#include "replay/log.hpp"

namespace skerry::cli {
namespace {

island::Board board_to_grow(const Arguments& arguments) {
    island::Board board = board_from(arguments);
    if (!board.ocean.seed) {
        at_place("with no S in the file and no --seed, the centre is used",
                 [&] { board.ocean.place_seed(board.ocean.size().centre()); });
    }
    // The pits get draws of their own, so that the board shuffles the same way once saved.
    Random random(derive(board.settings.rng, 0));
    board.ocean.sprinkle(arguments.parsed("--sprinkle", parse_percent).value_or(0), random);
    return board;
}

void run_grow(const Arguments& arguments) {
    if (arguments.has("--log") && arguments.has("--json")) refuse("choose --log or --json");
    const island::Board board = board_to_grow(arguments);
    island::Run run;
    double grow_ms = 0;
    with_progress_bar("Growing", [&](Progress& progress) {
        const Stopwatch stopwatch;
        run = island::record(board, progress);
        grow_ms = stopwatch.milliseconds();
    });
    if (const auto out = arguments.text("--out")) {
        with_progress_bar("Saving", [&](Progress& progress) {
            game::island_mode::save_island(*out, board, progress,
                                           board.budget ? &board.ocean : nullptr);
        });
    }

    const bool used_chance = board.settings.randomize || arguments.has("--sprinkle");
    const std::string rng_line = fmt::format("Random number    {}\n", board.settings.rng);
    if (arguments.has("--log")) {
        if (used_chance && !arguments.has("--rng")) std::fputs(rng_line.c_str(), stderr);
        print(log_text(run.steps, run.verdict.outcome));
    } else if (arguments.has("--json")) {
        Json json = run_json(run, grow_ms);
        island::Board shared = board;
        if (used_chance || arguments.has("--rng")) {
            json["rng"] = board.settings.rng;
        } else {
            shared.settings.rng = 0;  // or the same board would get another code each time
        }
        json["code"] = island::share_code(shared);
        print_json(json);
    } else {
        print(run_text(board, run) + (used_chance ? rng_line : ""));
    }
}

}  // namespace

Subcommand grow_command() {
    return {.name = "grow",
            .summary = "Grow an island and report what the recursion cost",
            .example = "skerry grow --sprinkle 25 --target 100 --rng 7",
            .options = board_options({
                {"--log", "", "Print only the log, one line a step"},
                {"--json", "", "Print the figures as JSON"},
                {"--out", "FILE",
                 "Write the ocean (.txt), a picture (.png, .svg, .pdf), the replay (.gif) or the "
                 "steps (.csv)"},
                {"--title", "TEXT", "The title of the ocean file or picture"},
            }),
            .run = run_grow};
}

}  // namespace skerry::cli
