#include "modes/challenge/advice.hpp"

#include <cctype>

#include "core/text.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::Medal;

std::string_view while_watching(const World& world) {
    const Stage& stage = world.stage();
    if (stage.at_end()) return "That was the run. Click the board to move your pits.";
    if (stage.playback->rush) {
        return "A long run, sped up to fit. Click the board to go back to your pits.";
    }
    return "Each red ✗ is a backtrack, and a point for you. Click the board to go back to your "
           "pits.";
}

/// The exact figure for the cell that is pointed at, as labels are brief and small cells have none.
std::string about_pointed_cell(const World& world) {
    const State& state = challenge_of(world);
    const std::optional<Cell> cell = world.stage().pointed_cell();
    if (!cell) return "";
    if (const auto pit = state.worths.find(*cell); pit != state.worths.end()) {
        const int worth = pit->second;
        if (worth == 0) return "This pit adds nothing yet. ";
        return fmt::format("This pit {} {}. ", worth > 0 ? "adds" : "costs you",
                           counted(std::abs(worth), "backtrack"));
    }
    const int wasted = state.result->wasted[*cell];
    return wasted == 0 ? "" : fmt::format("{} from this cell. ", counted(wasted, "backtrack"));
}

std::string while_editing(const State& state) {
    if (state.medal() == Medal::Perfect) {
        return "Press Play to watch the run, or go on to the next level.";
    }
    if (state.pits.empty()) {
        return "Click a cell to dig a pit. Make the island backtrack as often as you can.";
    }
    if (state.result->points <= state.bare_points) {
        return "Drag a pit onto the green path, to turn the island towards a dead end.";
    }
    if (state.pits_left() > 0) {
        return fmt::format("{} left: click a cell to dig. Click a pit to take it back.",
                           counted(state.pits_left(), "pit"));
    }
    return "Drag a pit and watch the score follow, or click it to take it back.";
}

}  // namespace

std::string medal_title(Medal medal) {
    std::string title(name_of(medal));
    title.front() = static_cast<char>(std::toupper(title.front()));
    return title;
}

std::string title_of(const challenge::Level& level) {
    if (!level.board.title.empty()) return level.board.title;
    return to_string(level.board.ocean.size()) + " ocean";
}

std::string_view best_label(const challenge::Best& best) {
    return best.proven ? "Best possible" : "Best found";
}

std::string next_goal(const State& state) {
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
    if (medal == Medal::Perfect)
        return "Perfect! Press Play to watch it struggle, or try the next level.";
    return fmt::format("{}! Keep going for a better medal, or try the next level.",
                       medal_title(medal));
}

std::string search_report(const challenge::Level& level) {
    const challenge::Best& best = level.best.value();
    if (!best.proven) {
        return fmt::format("The search was cut short. Best found for {}: {}.", title_of(level),
                           counted(best.points, "backtrack"));
    }
    if (best.pits.empty()) return "No pit can raise the score here. Try another target or seed.";
    return fmt::format("Proven: the best for {} is {}, with {}.", title_of(level),
                       counted(best.points, "backtrack"), counted(best.pits.size(), "pit"));
}

std::string next_move(const World& world) {
    const State& state = challenge_of(world);
    if (state.screen == Screen::Picker) return "Choose a level. They may be played in any order.";
    if (state.screen == Screen::Editor) {
        return "Paint the rocks and place the seed in Island mode, then set the budget here.";
    }
    if (world.stage().playback) return std::string(while_watching(world));
    if (!state.result->points) return state.result->why_no_points;
    return about_pointed_cell(world) + while_editing(state);
}

std::optional<Coaching> coaching(const World& world) {
    const State& state = challenge_of(world);
    if (state.current != 0) return std::nullopt;
    if (world.stage().playback) {
        return Coaching{"In a dead end it must back out, cell by cell.",
                        "Each red ✗ is a backtrack: a point for you."};
    }
    if (state.pits.empty()) {
        return Coaching{"The island grows from the orange seed, with ease.",
                        "Make it struggle: click a green cell to dig a pit."};
    }
    if (!state.result->points) {
        return Coaching{"Too cruel! The island must still be able to finish.",
                        "Click another cell to move the pit."};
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
