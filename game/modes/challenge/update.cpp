#include "modes/challenge/update.hpp"

#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/keeping.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/records.hpp"
#include "modes/challenge/state.hpp"
#include "modes/island/saving.hpp"

namespace skerry::game::challenge_mode {
namespace {

/// Takes a returning player to the first level without a medal, unless they were quicker.
void welcome_back(World& world) {
    const State& state = challenge_of(world);
    if (state.has_begun) return;
    const auto shipped = std::span(state.records).first(challenge::shipped_levels().size());
    const auto unwon = std::ranges::find(shipped, challenge::Medal::None, &Record::medal);
    open_record(world, unwon == shipped.end() ? 0 : unwon - shipped.begin());
    const int won = count_medals(shipped, challenge::Medal::Bronze);
    if (won == 0 || world.mode != Mode::Challenge) return;
    world.say(
        fmt::format("Welcome back. You have a medal on {} of {} levels.", won, shipped.size()));
}

void enter(World& world) {
    State& state = challenge_of(world);
    if (state.screen == Screen::Editor) begin_draft(world);  // the board may have been repainted
    if (!state.records.empty()) return;
    for (const challenge::Level& level : challenge::shipped_levels()) {
        state.records.push_back({level});
    }
    state.is_saving = world.folder.has_value();
    open_record(world, 0);
    bring_back_work(world, Mode::Challenge);
    load_records(world, welcome_back);
}

void act(World& world, Action action) {
    State& state = challenge_of(world);
    if (action != Action::Enter) state.screen = Screen::Play;
    switch (action) {
        case Action::Enter: return enter(world);
        case Action::Start: return watch(world);
        case Action::Reset: return stop_watching(world);
        case Action::Clear: return set_pits(world, {});
        case Action::Undo:
            if (state.history.undo(state.pits)) rescore(world);
            return;
        case Action::Redo:
            if (state.history.redo(state.pits)) rescore(world);
            return;
        case Action::Roll: return carry_out(world, OpenDaily{});
    }
}

bool can(const World& world, Action action) {
    const State& state = challenge_of(world);
    switch (action) {
        case Action::Reset: return world.stage().playback.has_value();
        case Action::Clear: return !state.pits.empty();
        case Action::Undo: return state.history.can_undo();
        case Action::Redo: return state.history.can_redo();
        default: return true;
    }
}

std::string title(const World& world) {
    const State& state = challenge_of(world);
    if (state.screen == Screen::Picker && !world.presenter) return "Levels";
    if (state.screen == Screen::Editor && !world.presenter) return "Level editor";
    const challenge::Level& level = state.level();
    return fmt::format("{}: the island needs {}, you have {}", title_of(level),
                       counted(level.board.settings.target, "cell"),
                       counted(level.budget(), "pit"));
}

/// The ocean file is the level, to be played again. Every other format shows the pits at work.
std::function<void(Progress&)> save(const World& world, const Path& path) {
    const State& state = challenge_of(world);
    const bool is_level = extension_of(path) == ".txt";
    return [board = island::with_pits(state.level().board,
                                      is_level ? challenge::PitLayout() : state.pits),
            rocks = state.level().board.ocean,
            path](Progress& progress) { island_mode::save_island(path, board, progress, &rocks); };
}

}  // namespace

const ModeRules rules{
    .name = "Challenge",
    .summary = "Spend a few pits to make the recursion suffer",
    .act = act,
    .can = can,
    .touch = touch_pits,
    .draw = draw_challenge,
    .title = title,
    .hint = next_move,
    .update =
        [](World& world) {
            follow_grab(world);
            weigh_pits(world);
        },
    .share_code =
        [](const World& world) {
            return island::share_code(challenge_of(world).level().board, challenge_of(world).pits);
        },
    .save = save,
    .formats = island_mode::island_formats,
    .escape =
        [](World& world) {
            if (challenge_of(world).screen == Screen::Play) return false;
            carry_out(world, Show{Screen::Play});
            return true;
        },
    .open_board = [](const island::Shared& shared) -> std::optional<game::Command> {
        if (!shared.board.budget) return std::nullopt;
        return OpenShared{shared};
    },
    .work = challenge_work,
    .read_work = read_challenge_work,
};

}  // namespace skerry::game::challenge_mode
