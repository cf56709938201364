#include "modes/learn/questions.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "island/island_at.hpp"
#include "island/run.hpp"
#include "modes/learn/commentary.hpp"

namespace skerry::game::learn_mode {
namespace {

/// Deep in a long search one moment is much like another.
constexpr int steps_worth_asking_about = 400;

struct Moment {
    Question question;
    int interest = 0;
};

std::optional<Moment> which_cell(const Replay& replay, const island::Board& board) {
    const Step next = replay.recording()[replay.position()];
    if (next.kind() != StepKind::Add) return std::nullopt;
    const auto [tried, open] = choices_at(replay, board);
    // Nobody can foresee a shuffle, and a single candidate is no question.
    if (board.settings.randomize ? tried.empty() || open.size() > 1
                                 : tried.size() + open.size() < 2) {
        return std::nullopt;
    }
    std::string reason;
    const std::string cell = to_string(next.cell());
    if (open.size() == 1) {
        reason = fmt::format("This call has tried the others, so only {} is left.", cell);
    } else if (board.settings.fewest_exits) {
        reason = fmt::format("Fewest exits go first, and then row and column decide: {}.", cell);
    } else {
        reason = fmt::format("Candidates go by row, then column: {} is the {}{}.", cell,
                             open[0].row < open[1].row ? "highest" : "leftmost in the highest row",
                             tried.empty() ? "" : " not yet tried");
    }
    const int interest = open.size() == 1 ? 0 : open.size() == 2 && tried.empty() ? 1 : 2;
    return Moment{{replay.position(), tip_at(replay, board), next.cell(), reason}, interest};
}

std::optional<Moment> will_it_return_true(const Replay& replay, const island::Board& board) {
    const Recording& recording = replay.recording();
    const int position = replay.position();
    if (position == 0 || recording[position - 1].kind() != StepKind::Add) return std::nullopt;
    const StepIndex undo = recording.partner(position - 1);
    const std::vector<Cell> cells = island::island_at(replay, *board.ocean.seed);
    const int needed = board.settings.target - static_cast<int>(cells.size());
    const auto moment = [&](bool answer, std::string reason, int interest) {
        return Moment{{position, cells.back(), answer, std::move(reason)}, interest};
    };

    if (undo == no_step) {
        if (recording.verdict().outcome != Outcome::Success) return std::nullopt;
        const int detours =
            recording.cost_at(recording.size()).backtracks - replay.cost().backtracks;
        // The call to ask about is one that looks lost, because its first try is.
        const bool stumbles = recording.partner(position) != no_step;
        return moment(
            true,
            fmt::format(
                "There is room for the {} still needed, found {}.", counted(needed, "cell"),
                detours == 0 ? "at the first try" : "after " + counted(detours, "backtrack")),
            stumbles ? 3 : 1);
    }
    const auto in_reach = std::ssize(island::water_in_reach(cells, board, needed));
    if (in_reach == 0) return moment(false, "It has no water beside it, so nothing to try.", 1);
    // And here the very step that seals its fate.
    const auto stack = replay.stack();
    const bool first_doomed = stack.size() == 1 || recording.partner(stack.end()[-2]) == no_step;
    return moment(false,
                  in_reach < needed
                      ? fmt::format("It can reach only {} of water, and needs {}.",
                                    counted(in_reach, "cell"), with_commas(needed))
                      : fmt::format("There is water enough, but no one path through it is {} long.",
                                    counted(needed, "cell")),
                  first_doomed ? 4 : 2);
}

}  // namespace

std::vector<Question> choose_questions(const island::Board& board,
                                       std::shared_ptr<const Recording> recording, Random random) {
    const int horizon = std::min(recording->size(), steps_worth_asking_about);
    Replay replay(std::move(recording));
    std::vector<Question> questions;
    for (int stretch = 0; stretch < questions_a_round; ++stretch) {
        // The two kinds take turns where they can, and chance settles close calls.
        const bool cells_turn = questions.empty() || !questions.back().asks_for_cell();
        std::optional<Moment> best;
        for (; replay.position() < horizon * (stretch + 1) / questions_a_round;
             replay.seek(replay.position() + 1)) {
            for (auto moment : {which_cell(replay, board), will_it_return_true(replay, board)}) {
                if (!moment) continue;
                const bool in_turn = moment->question.asks_for_cell() == cells_turn;
                moment->interest =
                    4 * moment->interest + (in_turn ? 12 : 0) + static_cast<int>(random.below(8));
                if (!best || moment->interest > best->interest) best = std::move(moment);
            }
        }
        if (best) questions.push_back(std::move(best->question));
    }
    return questions;
}

}  // namespace skerry::game::learn_mode
