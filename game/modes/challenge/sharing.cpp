#include "modes/challenge/sharing.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/voyage.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::Medal;

/// Up to the one that made the best layout. None, if that was made before tries were counted.
std::span<const Medal> tries_taken(const Record& record) {
    const std::span<const Medal> tries = record.notes.tries;
    if (record.medal() == Medal::None) return tries;
    const auto taken = static_cast<std::size_t>(record.notes.best_try);
    const bool is_counted =
        taken > 0 && taken <= tries.size() && tries[taken - 1] == record.medal();
    return tries.first(is_counted ? taken : 0);
}

/// Where there are too many, each symbol is the best of several tries in a row.
std::vector<Medal> row_of(std::span<const Medal> tries) {
    std::vector<Medal> row(std::min<std::size_t>(tries.size(), 10));
    for (std::size_t index = 0; index < tries.size(); ++index) {
        Medal& symbol = row[index * row.size() / tries.size()];
        symbol = std::max(symbol, tries[index]);
    }
    return row;
}

std::string text_of(const Post& post, const std::string& link) {
    constexpr std::array squares{"🟦", "🟫", "⬜", "🟨", "🟪"};
    std::string row;
    for (const Medal medal : post.row) row += squares[static_cast<std::size_t>(medal)];
    return fmt::format("{}\n{}\n{}{}{}", post.heading, post.result, row, row.empty() ? "" : "\n",
                       link);
}

}  // namespace

std::string code_with_mark(const Record& record) {
    const bool has_mark = !record.best_pits.empty() && record.best_points > 0;
    return island::share_code(record.level.board, {},
                              has_mark ? std::optional(record.best_points) : std::nullopt);
}

std::string draft_code(const State& state) {
    try {
        return island::share_code(finished_draft(state).board);
    } catch (const InputError&) {
        const island::Ocean& ocean = state.editor.ocean;
        return island::share_code({{ocean.terrain, ocean.seed}, {.target = state.draft.target}});
    }
}

Post post_of(const State& state) {
    const Record& record = state.record();
    const std::span<const Medal> tries = tries_taken(record);
    const Medal medal = record.medal();
    Post post{"Skerry · " + title_of(record.level),
              medal == Medal::None ? "No medal yet" : verdict_title(record.level, medal),
              row_of(tries)};
    if (!tries.empty()) {
        post.result += fmt::format(" {} {} {}", medal == Medal::None ? "after" : "in", tries.size(),
                                   tries.size() == 1 ? "try" : "tries");
    }
    if (record.was_helped()) post.result += ", with a hint";
    if (state.is_struggle() && !record.best_pits.empty()) {
        post.result += " · " + counted(record.best_points, "backtrack");
    }
    const int streak = streak_of(state).current;
    if (challenge::daily_date(record.level.board) == state.today && streak > 1) {
        post.heading += fmt::format(" · {} days in a row", streak);
    }
    return post;
}

void copy_to_share(World& world, Copy what) {
    const State& state = challenge_of(world);
    const island::Board& board = state.level().board;
    switch (what) {
        case Copy::Result:
            world.for_clipboard =
                text_of(post_of(state), world.link_to(code_with_mark(state.record())));
            return world.say("Copied your result, ready to post. It gives none of your pits away.");
        case Copy::Level:
            world.for_clipboard = world.link_to(island::share_code(board));
            return world.say("Copied this level, without your score or your pits.");
        case Copy::Layout:
            world.for_clipboard = world.link_to(island::share_code(board, state.pits));
            return world.say(
                "Copied this level with your pits on it. That gives your answer away.");
    }
}

}  // namespace skerry::game::challenge_mode
