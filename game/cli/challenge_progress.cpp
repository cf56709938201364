#include "cli/challenge_progress.hpp"

#include <algorithm>
#include <cstdio>

#include "challenge/catalog.hpp"
#include "challenge/daily.hpp"
#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"
#include "modes/challenge/saves.hpp"

namespace skerry::cli {
namespace {

struct Played {
    challenge::Level level;
    challenge::Standing standing;
    int backtracks = 0;
};

/// The shipped ones in playing order, then dailies by date, then the rest by title.
std::vector<challenge::Level> saved_levels(const challenge::Saves& saves) {
    std::vector<challenge::Level> others;
    for (const island::Board& board : saves.boards()) {
        // A daily's title is enough: making each one again would take long.
        const auto date = challenge::daily_date(board);
        others.push_back({date ? challenge::daily_id(*date) : island::share_code(board), board});
    }
    std::vector<challenge::Level> levels;
    for (const challenge::Level& shipped : challenge::shipped_levels()) {
        const auto is_it = [&](const challenge::Level& saved) {
            return same_puzzle(saved, shipped);
        };
        if (std::erase_if(others, is_it) > 0) levels.push_back(shipped);
    }
    std::ranges::stable_sort(others, {}, [](const challenge::Level& level) {
        return std::pair(!challenge::daily_date(level.board), level.board.title);
    });
    levels.insert(levels.end(), others.begin(), others.end());
    return levels;
}

Json played_json(const Played& played) {
    return {{"id", played.level.id},
            {"title", played.level.board.title},
            {"goal", name_of(played.level.goal())},
            {"backtracks", played.backtracks},
            {"medal", name_of(played.standing.medal)},
            {"hinted", played.standing.hints != challenge::HintStage::None},
            {"code", island::share_code(played.level.board, played.standing.pits)}};
}

std::string progress_table(std::span<const Played> all) {
    if (all.empty()) return "No level has been played yet. Start Skerry, and press 3.\n";
    constexpr std::string_view row = "{:<24.24}  {:<9}{:>10}  {}{}\n";
    std::string text = fmt::format(row, "level", "goal", "backtracks", "medal", "");
    int medals = 0;
    for (const auto& [level, standing, backtracks] : all) {
        text += fmt::format(row, level.board.title.empty() ? "(no title)" : level.board.title,
                            name_of(level.goal()), with_commas(backtracks), name_of(standing.medal),
                            standing.hints == challenge::HintStage::None ? "" : ", hint taken");
        medals +=
            !level.chapter.empty() && !level.expert && standing.medal != challenge::Medal::None;
    }
    return text + fmt::format("\nMedals on {} of the campaign's {} levels.\n", medals,
                              std::ranges::count(challenge::shipped_levels(), false,
                                                 &challenge::Level::expert));
}

}  // namespace

void run_challenge_progress(const Arguments& arguments) {
    const std::optional<Path> folder = data_folder();
    if (!folder) refuse("there is no data folder to read progress from");
    challenge::Saves saves(*folder);
    for (const std::string& message : saves.take_messages()) {
        std::fputs(fmt::format("skerry: {}\n", message).c_str(), stderr);
    }

    std::vector<Played> all;
    for (const challenge::Level& level : saved_levels(saves)) {
        challenge::Standing standing = saves.standing(level);
        // As in the window, a medal takes a layout that beats having no pits.
        standing.medal = standing.pits.empty() ? challenge::Medal::None : standing.medal;
        const challenge::Score scored = score(level, standing.pits);
        const bool counts = scored.points || level.goal() != challenge::Goal::Struggle;
        all.push_back({level, standing, counts ? scored.run.cost.backtracks : 0});
    }
    if (!arguments.has("--json")) return print(progress_table(all));
    Json list = Json::array();
    for (const Played& played : all) list.push_back(played_json(played));
    print_json(list);
}

}  // namespace skerry::cli
