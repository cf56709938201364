#include "modes/challenge/advice.hpp"

#include <algorithm>
#include <cctype>

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/voyage.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::Medal;

std::string capitalised(std::string_view word) {
    std::string title(word);
    title.front() = static_cast<char>(std::toupper(title.front()));
    return title;
}

std::string_view while_watching(const World& world) {
    const Stage& stage = world.stage();
    if (stage.at_end()) return "That was the run. Press the board to move your pits.";
    if (stage.playback->rush)
        return "A long run, sped up to fit. Press the board to go back to your pits.";
    if (!challenge_of(world).is_struggle()) {
        return "It tries up, then left, right and down. Press the board to go back to your pits.";
    }
    return "Each red ✗ is a backtrack, and a point for you. Press the board to go back to your "
           "pits.";
}

/// The exact figure for a cell, as labels are brief and small cells have none.
std::string about_cell(const State& state, Cell cell, bool is_brief) {
    if (const auto pit = state.worths.find(cell); pit != state.worths.end()) {
        const int worth = std::abs(pit->second);
        if (worth == 0) return "This pit adds nothing. ";
        return fmt::format("This pit {} {}. ", pit->second > 0 ? "adds" : "costs",
                           is_brief ? with_commas(worth) : counted(worth, "backtrack"));
    }
    const int wasted = state.result->finished.undo_counts()[cell];
    return wasted == 0 ? "" : counted(wasted, "backtrack") + " here. ";
}

struct Advice {
    std::string text;
    std::span<const Cell> subject;  // the pocket that it speaks of, if any

    /// Whether it can follow a remark on `cell` without seeming to be about the wrong place.
    bool suits(Cell cell) const {
        return subject.empty() || std::ranges::any_of(subject, [&](Cell inside) {
                   return std::abs(inside.row - cell.row) <= 1 &&
                          std::abs(inside.col - cell.col) <= 1;
               });
    }
};

Advice on_struggle(const World& world) {
    const State& state = challenge_of(world);
    const Result& result = *state.result;
    const challenge::TrapReport& report = result.report;
    if (report.leak) {
        return {"The island gets out at the red arrow." + whereabouts(world, report.leak->gap),
                report.leak->room};
    }
    if (report.roomy) return {challenge::explain(report), report.roomy->cells};
    if (report.trap && result.points > state.bare_points)
        return {challenge::explain(report), report.trap->cells};
    if (result.island == state.bare_island)
        return {"The island has not turned. Put a pit on its green path."};
    return {"The island went another way, for no gain. Try blocking the exit of a bay."};
}

std::string_view way_between(Cell from, Cell to) {
    if (from.row != to.row) return to.row < from.row ? "up" : "down";
    return to.col < from.col ? "left" : "right";
}

std::string on_calm(const State& state) {
    const challenge::Pocket& trap = state.result->report.trap.value();
    const std::vector<Cell>& island = state.result->island;
    const Cell fork = island[island.size() - static_cast<std::size_t>(trap.needs) - 1];
    return fmt::format(
        "The island steps {}, into the yellow dead end. Block that, or turn it sooner.",
        way_between(fork, trap.entrance));
}

std::string on_landfall(const State& state) {
    const std::vector<Cell>& island = state.result->island;
    const Cell flag = state.level().board.ocean.finish.value();
    if (const auto crossed = std::ranges::find(island, flag); crossed != island.end()) {
        return fmt::format("The island reaches the flag {} too soon. Send it a longer way.",
                           counted(island.end() - crossed - 1, "cell"));
    }
    const Cell end = island.back();
    std::string off;
    for (const Cell leg : {Cell{flag.row, end.col}, Cell{end.row, flag.col}}) {
        if (leg == end) continue;
        off += fmt::format("{}{} {}", off.empty() ? "" : " and ",
                           std::abs(leg.row - end.row) + std::abs(leg.col - end.col),
                           way_between(end, leg));
    }
    return fmt::format("The flag is {} from where the island ends. Block a turn that strays.", off);
}

Advice while_digging(const World& world) {
    const State& state = challenge_of(world);
    if (state.medal() == Medal::Perfect)
        return {"Press Play to watch the run, or go on with Next."};
    if (state.result->outcome() != Outcome::Success)
        return {"No score. " + challenge::explain(state.result->report)};
    const challenge::Goal goal = state.level().goal();
    if (state.pits.empty())
        return {fmt::format("Pick a cell to dig a pit. {}", challenge::task_of(goal))};
    if (state.is_struggle()) return on_struggle(world);
    if (state.result->points) return {next_goal(state)};
    return {goal == challenge::Goal::Calm ? on_calm(state) : on_landfall(state)};
}

std::string_view while_painting(const State& state) {
    switch (state.editor.brush) {
        case Brush::Seed: return "Pick the cell that the island grows from.";
        case Brush::Finish: return "Pick the cell that the island must end on.";
        default: return "Drag over water to raise rocks, and over rocks to sink them.";
    }
}

std::string_view on_chart(const State& state) {
    switch (state.page) {
        case ChartPage::Expert:
            return "These are harder to reason about. The voyage does not need them.";
        case ChartPage::Own: return "Levels that you make, open or paste gather here.";
        default:
            if (is_all_won(campaign_records(state)))
                return "Every island is charted. Pick one to visit it again.";
            return "Win a medal, and the island that you made joins the chart. Sail in any order.";
    }
}

std::string way_to_solve(const State& state) {
    const Result& result = *state.result;
    const std::optional<challenge::Best>& best = state.level().best;
    if (state.bare_points) return "This level is solved with no pits, so it has no medal.";
    if (result.points) return "Solved!";
    if (best && best->proven && best->points == 0)
        return "No layout solves this level, and that is proven.";
    if (result.outcome() != Outcome::Success) return "The island must still reach its size.";
    if (state.level().goal() == challenge::Goal::Calm) {
        return counted(result.finished.cost().backtracks, "backtrack") + " to get rid of";
    }
    return "The island ends on another cell";
}

bool is_unbeatable(const challenge::Level& level, int points) {
    return level.best && level.best->proven && points == level.best->points;
}

/// What a search has found, for a level of this goal.
std::string findings(challenge::Goal goal, const challenge::Best& best) {
    const std::string pits = counted(best.pits.size(), "pit");
    if (goal != challenge::Goal::Struggle) {
        if (best.points == 0)
            return best.proven ? "Proven: no layout solves it."
                               : "The search was cut short, with no answer found.";
        if (best.pits.empty()) return "It is solved with no pits at all.";
        return fmt::format("{}: it can be solved with {}.", best.proven ? "Proven" : "Found", pits);
    }
    const std::string backtracks = counted(best.points, "backtrack");
    if (!best.proven) return fmt::format("The search was cut short. Best found: {}.", backtracks);
    if (best.pits.empty())
        return best.points == 0 ? "Proven: no layout scores." : "Proven: no pit raises the score.";
    return fmt::format("Proven: the best is {}, with {}.", backtracks, pits);
}

}  // namespace

std::string medal_title(Medal medal) {
    return capitalised(name_of(medal));
}

std::string goal_title(challenge::Goal goal) {
    return capitalised(name_of(goal));
}

std::string_view goal_icon(challenge::Goal goal) {
    return std::array{icon::heat, icon::water, icon::race}[static_cast<std::size_t>(goal)];
}

std::string_view goal_in_brief(challenge::Goal goal) {
    return std::array{"most backtracks", "no backtracks",
                      "end on the flag"}[static_cast<std::size_t>(goal)];
}

std::string verdict_title(const challenge::Level& level, Medal medal) {
    const bool is_solved = level.goal() != challenge::Goal::Struggle && medal != Medal::None;
    return is_solved ? "Solved" : medal_title(medal);
}

std::string title_of(const challenge::Level& level) {
    if (!level.board.title.empty()) return level.board.title;
    return to_string(level.board.ocean.size()) + " ocean";
}

std::string_view best_label(const challenge::Best& best) {
    return best.proven ? "Best possible" : "Best found";
}

std::string next_goal(const State& state) {
    if (state.awaits_medal()) return "The island is on its way…";
    if (!state.is_struggle()) return way_to_solve(state);
    const std::optional<challenge::Best>& best = state.level().best;
    if (!best)
        return "Medals follow from the search for the best. Cancel keeps the best found so far.";
    if (best->pits.empty()) {
        return best->proven ? "No pit can raise the score here, so there are no medals to win."
                            : "The search found no pit that raises the score. Can you?";
    }
    if (!state.result->points) return "Only an island that succeeds can win a medal.";
    const int points = *state.result->points;
    if (points >= best->points) {
        return best->proven ? "Perfect: no layout does better, and that is proven."
                            : "As good as the best found. There may be a better one.";
    }
    // Where the bare level would pass a medal, a layout must first beat that.
    if (points <= state.bare_points &&
        challenge::points_needed(Medal::Bronze, *best) <= state.bare_points) {
        return fmt::format("{} for a medal",
                           counted(*state.bare_points + 1 - points, "more backtrack"));
    }
    auto next = Medal::Bronze;
    while (challenge::points_needed(next, *best) <= points) {
        next = static_cast<Medal>(static_cast<int>(next) + 1);
    }
    const int more = challenge::points_needed(next, *best) - points;
    const std::string_view goal =
        next == Medal::Perfect && !best->proven ? "the best found" : name_of(next);
    return fmt::format("{} for {}", counted(more, "more backtrack"), goal);
}

std::string medal_greeting(const State& state) {
    const Medal medal = state.medal();
    const std::string won = verdict_title(state.level(), medal);
    if (state.has_news() && state.milestones_due.back().won_on == state.current) {
        const std::string_view done =
            state.milestones_due.back().ends_campaign ? "the voyage" : state.level().chapter;
        return fmt::format("{}! That completes {}.{}", won, done,
                           state.celebration ? "" : " Press Next.");
    }
    if (medal == Medal::Perfect) return won + "! Press Play to watch the run, or go on with Next.";
    if (medal == Medal::Bronze)
        return won + "! That is a start. Try for silver, or go on with Next.";
    return won + "! Keep going for a better medal, or go on with Next.";
}

std::string mark_greeting(const Record& record, int mark) {
    const bool is_met = !record.best_pits.empty() && record.best_points >= mark;
    if (record.level.goal() != challenge::Goal::Struggle)
        return fmt::format("Whoever sent this has solved it. {}",
                           is_met ? "So have you." : "Can you?");
    const std::string made = fmt::format("Whoever sent this made {}.", counted(mark, "backtrack"));
    if (is_met)
        return fmt::format("{} You have {} that.", made,
                           record.best_points > mark ? "beaten" : "matched");
    return fmt::format("{} Can you {} that?", made,
                       is_unbeatable(record.level, mark) ? "match" : "beat");
}

std::string_view mark_title(const Record& record) {
    if (record.level.goal() != challenge::Goal::Struggle) return "The sender";
    if (record.best_points >= record.notes.mark) return "Their mark";
    return is_unbeatable(record.level, record.notes.mark) ? "Mark to match" : "Mark to beat";
}

std::string mark_standing(const Record& record) {
    const int mark = record.notes.mark;
    const int own = record.best_pits.empty() ? 0 : record.best_points;
    if (record.level.goal() != challenge::Goal::Struggle)
        return own > 0 ? "solved, like you" : "solved";
    return with_commas(mark) + (own > mark ? ", beaten" : own == mark ? ", matched" : "");
}

std::string search_report(const challenge::Level& level) {
    return fmt::format("{}. {}", title_of(level), findings(level.goal(), level.best.value()));
}

std::string proof_report(const World& world) {
    const State& state = challenge_of(world);
    if (lacks_finish(state)) return "A landfall needs a finish.";
    if (state.editor.proof) return findings(state.draft.goal, state.editor.proof->best);
    const bool is_coming = state.editor.needs_proof || world.jobs.running(proving_draft) != nullptr;
    return is_coming ? "Proving…" : "The proof was cancelled.";
}

std::string fairness_report(const State& state) {
    const std::optional<Proof>& proof = state.editor.proof;
    if (!proof || !proof->best.proven) return "";
    if (proof->best.pits.empty())
        return "That leaves no medal to win. Change the rocks, the target or the pits.";
    const int spare = state.draft.budget - static_cast<int>(proof->best.pits.size());
    std::string report =
        spare > 0 ? fmt::format("That leaves {} unused. ", counted(spare, "pit")) : "";
    if (proof->answers) report += fmt::format("It has {}.", counted(*proof->answers, "answer"));
    if (!proof->climbed_to) return report;
    report += proof->is_clean
                  ? "The answer is a trap that a player can see. "
                  : "The answer owes much to the order of tries, which is hard to foresee. ";
    if (proof->climbed_to == Medal::None)
        return report + "Improving one pit at a time wins no medal.";
    return report + fmt::format("Improving one pit at a time gets as far as {}.",
                                name_of(*proof->climbed_to));
}

std::string whereabouts(const World& world, Cell cell) {
    return world.shows_grid() ? fmt::format(" That is at {}.", to_string(cell)) : "";
}

std::string next_move(const World& world) {
    const State& state = challenge_of(world);
    switch (state.screen) {
        case Screen::Picker: return std::string(on_chart(state));
        case Screen::Editor: return std::string(while_painting(state));
        case Screen::Calendar: return "A new level comes at midnight UTC, the same for everyone.";
        case Screen::Milestone: return "Every island here is one that you made.";
        case Screen::Play: break;
    }
    if (world.stage().playback) return std::string(while_watching(world));
    if (state.celebration) return "That wins a new medal. You need not wait for it.";
    // This line is all that a screen reader hears, so it names the medal too.
    const std::string held =
        state.medal() == Medal::None ? "" : verdict_title(state.level(), state.medal()) + ". ";
    const Advice advice = while_digging(world);
    const std::optional<Cell> pointed = world.stage().pointed_cell();
    if (!pointed) return held + advice.text;
    if (!state.pits.empty() && advice.suits(*pointed))
        return held + about_cell(state, *pointed, true) + advice.text;
    const std::string figure = about_cell(state, *pointed, false);
    return held + (figure.empty() ? advice.text : figure);
}

std::optional<Coaching> coaching(const World& world) {
    const State& state = challenge_of(world);
    if (state.current != 0) return std::nullopt;
    if (world.stage().playback || state.awaits_medal()) {
        return Coaching{"In a dead end it must back out, cell by cell.",
                        "Each red ✗ is a backtrack: a point for you."};
    }
    if (state.pits.empty()) {
        return Coaching{"The island grows from the orange seed, with ease.",
                        "Make it struggle: pick a green cell to dig a pit."};
    }
    if (!state.result->points) {
        return Coaching{"Too cruel! The island must still be able to finish.",
                        "Pick another cell to move the pit."};
    }
    if (state.medal() == Medal::Perfect) {
        return Coaching{"Perfect! It searched every corner of your dead end.",
                        "Press Play to see it, or go to the next level."};
    }
    if (state.result->points == 0) {
        return Coaching{"It found a way without one wrong turn.",
                        "Move the pit: let it walk in, then block the way out."};
    }
    return Coaching{"Warm marks are steps it took back: your points.",
                    "Drag the pit about to find the worst dead end."};
}

}  // namespace skerry::game::challenge_mode
