#include "modes/challenge/update.hpp"

#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/celebration.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/keeping.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/records.hpp"
#include "modes/challenge/sharing.hpp"
#include "modes/challenge/state.hpp"
#include "modes/challenge/voyage.hpp"
#include "modes/island/saving.hpp"

namespace skerry::game::challenge_mode {
namespace {

/// Takes a returning player to the first level without a medal, unless they were quicker.
void welcome_back(World& world) {
    const State& state = challenge_of(world);
    if (state.has_begun) return;
    open_record(world, next_unwon(state, 0).value_or(0));
    const std::span<const Record> campaign = campaign_records(state);
    const int won = count_medals(campaign);
    if (won == 0 || world.mode != Mode::Challenge) return;
    world.say(fmt::format("Welcome back. You have charted {} of the voyage's {} islands.", won,
                          campaign.size()));
}

void enter(World& world) {
    State& state = challenge_of(world);
    state.today = challenge::today();
    if (!state.records.empty()) return;
    for (const challenge::Level& level : challenge::shipped_levels()) {
        state.records.push_back({level});
    }
    state.is_saving = world.folder.has_value();
    state.editor.ocean = first_draft_ocean();
    open_record(world, 0);
    bring_back_work(world, Mode::Challenge);
    load_records(world, welcome_back);
}

void act(World& world, Action action) {
    State& state = challenge_of(world);
    if (action == Action::Enter) return enter(world);
    if (action == Action::Roll) return carry_out(world, OpenDaily{});
    if (state.screen == Screen::Editor) return act_on_draft(world, action);
    if (state.screen != Screen::Play) show_screen(world, Screen::Play);
    switch (action) {
        case Action::Start: return watch(world);
        case Action::Reset: return stop_watching(world);
        case Action::Clear: return set_pits(world, {});
        case Action::Undo:
            if (state.history.undo(state.pits)) rescore(world);
            return;
        case Action::Redo:
            if (state.history.redo(state.pits)) rescore(world);
            return;
        default: return;
    }
}

bool can(const World& world, Action action) {
    const State& state = challenge_of(world);
    if (state.screen == Screen::Editor) return can_act_on_draft(state, action);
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
    if (state.screen == Screen::Editor) return "Level editor";
    if (state.screen == Screen::Calendar && !world.presenter) return "Daily levels";
    if (state.screen != Screen::Play && !world.presenter) return "Sea chart";
    const challenge::Level& level = state.level();
    return fmt::format("{}: the island needs {}, you have {}", title_of(level),
                       counted(level.board.settings.target, "cell"),
                       counted(level.budget(), "pit"));
}

void touch(World& world, const BoardPointer& pointer) {
    const bool is_editing = challenge_of(world).screen == Screen::Editor;
    is_editing ? touch_draft(world, pointer) : touch_pits(world, pointer);
}

std::string share_code(const World& world) {
    const State& state = challenge_of(world);
    if (state.screen == Screen::Editor) return draft_code(state);
    return code_with_mark(state.record());
}

/// The ocean file is the level, to be played again. Every other format shows the pits at work.
std::function<void(Progress&)> save(const World& world, const Path& path) {
    const State& state = challenge_of(world);
    const bool is_editing = state.screen == Screen::Editor;
    const island::Board level = is_editing ? finished_draft(state).board : state.level().board;
    const bool is_bare = is_editing || extension_of(path) == ".txt";
    return [board = island::with_pits(level, is_bare ? challenge::PitLayout() : state.pits),
            rocks = level.ocean,
            path](Progress& progress) { island_mode::save_island(path, board, progress, &rocks); };
}

}  // namespace

const ModeRules rules{
    .name = "Challenge",
    .summary = "Spend a few pits to make the recursion suffer",
    .act = act,
    .can = can,
    .touch = touch,
    .draw = draw_challenge,
    .title = title,
    .hint = next_move,
    .update =
        [](World& world) {
            follow_grab(world);
            weigh_pits(world);
            advance_celebration(world);
            follow_draft(world);
        },
    .share_code = share_code,
    .save = save,
    .formats = island_mode::island_formats,
    .escape =
        [](World& world) {
            const State& state = challenge_of(world);
            if (state.screen == Screen::Play && !state.celebration) return false;
            show_screen(world, Screen::Play);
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
