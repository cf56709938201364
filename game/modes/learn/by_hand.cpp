#include "modes/learn/by_hand.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "island/island_at.hpp"
#include "island/run.hpp"
#include "modes/island/draw.hpp"
#include "modes/learn/activities.hpp"
#include "modes/learn/commentary.hpp"
#include "modes/learn/practice.hpp"

namespace skerry::game::learn_mode {
namespace {

/// Records the moves so far, so that counters, log and views serve the player as they do the
/// computer.
void stage_moves(World& world) {
    const State& state = learn_of(world);
    const Hand& hand = state.hand;
    const auto verdict = hand.outcome ? std::optional(Verdict{*hand.outcome}) : std::nullopt;
    Stage& stage = world.stage(Mode::Learn);
    stage.play(std::make_shared<Recording>(state.board.ocean.size(), hand.steps, verdict));
    stage.playback->playing = false;
    stage.playback->seek(static_cast<int>(hand.steps.size()));
    // The last move plays out, so that the ending follows it.
    if (verdict) stage.playback->clock.rested_at -= 1;
}

/// Comes back from looking at earlier moves. Returns false if the game is over.
bool ready_to_move(World& world) {
    const Hand& hand = learn_of(world).hand;
    if (hand.outcome) return false;
    world.stage().playback->seek(static_cast<int>(hand.steps.size()));
    return true;
}

void make_move(World& world, Step step) {
    State& state = learn_of(world);
    state.hand.steps.push_back(step);
    const auto [adds, backtracks] = cost_by_hand(state.hand);
    const int size = 1 + adds - backtracks;
    if (size == state.board.settings.target) state.hand.outcome = Outcome::Success;
    stage_moves(world);
    if (state.hand.outcome) return;
    if (size > 1 || !is_stuck(world)) return;
    state.hand.outcome = Outcome::Fail;
    stage_moves(world);
}

void begin_by_hand(World& world) {
    State& state = learn_of(world);
    state.hand = {.outcome = instant_outcome(state.board)};
    stage_moves(world);
    world.jobs.start(preparing, [board = state.board](Progress& progress) -> Finish {
        return [result = island::measure(board, progress)](World& later) {
            learn_of(later).hand.computer = result;
        };
    });
}

std::string comparison(const Hand& hand) {
    if (hand.steps.empty()) return "This board ends before its first step. Try another.";
    if (!hand.computer) return "Finished. Try another board.";
    const auto [outcome, cost] = *hand.computer;
    const int mine = cost_by_hand(hand).backtracks;
    if (outcome == Outcome::TooComplex) {
        return fmt::format("You finished. The computer gave up after {}: it cannot see ahead.",
                           counted(cost.steps(), "step"));
    }
    if (hand.outcome == Outcome::Fail) {
        return outcome == Outcome::Fail
                   ? "Right: no island fits here, as the computer also found."
                   : "There is a way, down a branch that you left too soon. Restart tries again.";
    }
    if (mine < cost.backtracks) {
        return fmt::format("You win, with {} to its {}: you see dead ends coming.",
                           counted(mine, "backtrack"), with_commas(cost.backtracks));
    }
    return fmt::format("{}, with {} to your {}. Restart, or try another board.",
                       mine == cost.backtracks ? "The computer ties" : "The computer wins",
                       counted(cost.backtracks, "backtrack"), with_commas(mine));
}

std::string hint_by_hand(const World& world) {
    const State& state = learn_of(world);
    if (state.hand.outcome) return comparison(state.hand);
    const Replay& replay = *world.stage().replay();
    if (replay.position() < std::ssize(state.hand.steps)) {
        return "This is an earlier move of yours. Click the board to go back to the game.";
    }
    if (is_stuck(world)) {
        return fmt::format("Nothing is left to try from {}. Backtrack.",
                           to_string(tip_at(replay, state.board)));
    }
    const auto needed = state.board.settings.target - 1 - std::ssize(replay.stack());
    return fmt::format("Click a tinted cell to add it{}. {} to go.",
                       state.board.settings.rule == island::Rule::Tip ? ", or use the arrows" : "",
                       counted(needed, "cell"));
}

void update_by_hand(World& world) {
    hide_future(world, static_cast<int>(learn_of(world).hand.steps.size()), hint_by_hand);
}

/// Going back onto the cell before the newest is a backtrack, as pulling in a rope would be.
bool goes_back(const World& world, Cell cell) {
    const island::Board& board = learn_of(world).board;
    const std::vector<Cell> cells = island::island_at(*world.stage().replay(), *board.ocean.seed);
    return board.settings.rule == island::Rule::Tip && cells.size() > 1 && cell == cells.end()[-2];
}

void touch_by_hand(World& world, const BoardPointer& touch) {
    const Cell cell = touch.point.cell();
    const bool presses = touch.phase == BoardPointer::Phase::Press;
    const bool enters = touch.phase == BoardPointer::Phase::Drag && touch.previous.cell() != cell;
    if (!(presses || enters) || !ready_to_move(world)) return;
    const Replay& replay = *world.stage().replay();
    const island::Board& board = learn_of(world).board;
    if (enters) {
        const bool is_open = std::ranges::count(choices_at(replay, board).open, cell) > 0;
        if (is_open && !touch.secondary) add_by_hand(world, cell);
    } else if (touch.secondary || cell == tip_at(replay, board) || goes_back(world, cell)) {
        backtrack_by_hand(world);
    } else {
        add_by_hand(world, cell);
    }
}

bool arrow_by_hand(World& world, Side side) {
    if (!ready_to_move(world)) return false;
    const Cell cell = neighbour(tip_at(*world.stage().replay(), learn_of(world).board), side);
    goes_back(world, cell) ? backtrack_by_hand(world) : add_by_hand(world, cell);
    return true;
}

void draw_by_hand(Scene& scene, const BoardView& view, const World& world) {
    const island::Board& board = learn_of(world).board;
    const Palette& palette = world.palette();
    // No flashes: one that lingered while the player thinks could hide a candidate.
    IslandLook look = island_mode::staged_look(world, board);
    if (!world.stage().at_end()) look.clock = long_after;
    draw_island(scene, view, palette, look);
    draw_tried(scene, view, world);
    if (is_stuck(world)) {
        draw_badge(scene, view, tip_at(*world.stage().replay(), board), "↩", palette.ink,
                   palette.paper);
    }
}

}  // namespace

void add_by_hand(World& world, Cell cell) {
    if (!ready_to_move(world)) return;
    const island::Board& board = learn_of(world).board;
    const Choices choices = choices_at(*world.stage().replay(), board);
    if (std::ranges::count(choices.open, cell) > 0) return make_move(world, {StepKind::Add, cell});
    if (choices.open.empty()) return world.say("You are stuck. Click the ↩ to backtrack.");
    world.say(std::ranges::count(choices.tried, cell) > 0
                  ? "This call has tried that cell already, and never tries one twice."
                  : fmt::format("Only the tinted cells are candidates: the water beside {}.",
                                board.settings.rule == island::Rule::Tip ? "the newest cell"
                                                                         : "the island"));
}

void backtrack_by_hand(World& world) {
    if (!ready_to_move(world)) return;
    const Replay& replay = *world.stage().replay();
    if (replay.stack().empty()) return world.say("The seed stays. Click a tinted cell beside it.");
    make_move(world, {StepKind::Backtrack, tip_at(replay, learn_of(world).board)});
}

bool is_stuck(const World& world) {
    const Replay& replay = *world.stage(Mode::Learn).replay();
    return !replay.at_end() && choices_at(replay, learn_of(world).board).open.empty();
}

Cost cost_by_hand(const Hand& hand) {
    const auto adds = static_cast<int>(std::ranges::count(hand.steps, StepKind::Add, &Step::kind));
    return {adds, static_cast<int>(hand.steps.size()) - adds};
}

const ActivityRules by_hand_rules{
    .name = "By hand",
    .summary =
        "You are the algorithm. Add tinted cells until the island is big enough, and "
        "backtrack when you are stuck. Can you do it in fewer steps than the computer?",
    .begin = begin_by_hand,
    .update = update_by_hand,
    .draw = draw_by_hand,
    .hint = hint_by_hand,
    .touch = touch_by_hand,
    .arrow = arrow_by_hand,
};

}  // namespace skerry::game::learn_mode
