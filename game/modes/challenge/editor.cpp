#include "modes/challenge/editor.hpp"

#include "core/error.hpp"
#include "island/keys.hpp"
#include "modes/challenge/records.hpp"
#include "modes/island/state.hpp"

namespace skerry::game::challenge_mode {

void begin_draft(World& world) {
    const island::Board& board = island_of(world).board;
    State& state = challenge_of(world);
    const Draft said{board.title, board.budget.value_or(0), board.settings.target};
    if (std::exchange(state.board_said, said) == said) return;
    set_draft(world, {board.title.empty() ? state.draft.title : board.title,
                      board.budget.value_or(state.draft.budget), board.settings.target});
}

void set_draft(World& world, const Draft& draft) {
    State& state = challenge_of(world);
    const Draft sound{draft.title, std::clamp(draft.budget, 1, challenge::max_budget),
                      std::clamp(draft.target, 1, island::max_depth)};
    if (std::exchange(state.draft, sound) != sound) ++state.draft_edits;
}

std::size_t level_from_draft(World& world) {
    State& state = challenge_of(world);
    island::Board board = island_of(world).board;
    if (!board.ocean.seed) refuse("a level needs a seed: place one in Island mode");
    island::find_key("title")->read(board, state.draft.title, "the title");
    board.budget = state.draft.budget;
    board.settings.target = state.draft.target;

    const std::size_t known = state.records.size();
    const std::size_t index = take_in(state, {challenge::make_level(board)});
    if (index < known) world.say("You have this very level already, so here it is.");
    save_record(world, index);
    return index;
}

}  // namespace skerry::game::challenge_mode
