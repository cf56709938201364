#include "modes/challenge/commands.hpp"

#include "challenge/catalog.hpp"
#include "core/error.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/celebration.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/records.hpp"
#include "modes/challenge/sharing.hpp"
#include "modes/challenge/voyage.hpp"
#include "modes/island/state.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::HintStage;

void choose_level(World& world, std::size_t index) {
    challenge_of(world).has_begun = true;
    open_record(world, index);
}

void receive(World& world, const challenge::Level& level, const island::Shared& shared) {
    // A mark that no layout can reach is none.
    const bool is_possible =
        !level.best || !level.best->proven || shared.mark <= level.best->points;
    const int mark = is_possible ? shared.mark.value_or(0) : 0;
    const std::size_t index =
        take_in(challenge_of(world), {.level = level, .notes = {.mark = mark}});
    open_record(world, index);
    if (mark > 0) {
        save_record(world, index);
        world.say(mark_greeting(challenge_of(world).record(), mark));
    }
    if (!shared.pits.empty()) {
        set_pits(world, shared.pits);
        world.say("Opened a shared layout. Only pits that you move yourself win medals.");
    }
    island::Settings asked = shared.board.settings;
    asked.rng = 0;
    if (asked != level.board.settings) {
        world.say(
            "Some of this board's settings are ignored: levels are played with tip, "
            "Randomize off and no pruning.");
    }
}

HintStage stage_after(HintStage stage) {
    return std::min(static_cast<HintStage>(static_cast<int>(stage) + 1), HintStage::Answer);
}

/// Beyond the last level of a finished voyage lies its ending.
bool next_is_milestone(const State& state) {
    const std::span<const Record> campaign = campaign_records(state);
    return state.has_news() || (state.screen == Screen::Play &&
                                state.current + 1 == campaign.size() && is_all_won(campaign));
}

struct Handler {
    World& world;
    State& state = challenge_of(world);

    std::size_t checked(int index) const {
        if (index < 0 || index >= std::ssize(state.records)) refuse("there is no such level");
        return index;
    }
    std::size_t checked_own(int index) const {
        if (page_of(state, checked(index)) != ChartPage::Own) {
            refuse("only levels that you made or were sent can be changed");
        }
        return index;
    }

    void operator()(Show show) const {
        if (show.screen == Screen::Editor) return edit_board(world, island_of(world).board);
        if (show.screen == state.screen) return;
        // A finished chapter is not missed by leaving for the chart before its medal has landed.
        const bool has_news = state.has_news() && state.screen == Screen::Play && !world.presenter;
        if (show.screen == Screen::Milestone || (show.screen == Screen::Picker && has_news))
            return show_milestone(world);
        state.has_begun = true;
        show_screen(world, show.screen);
        if (show.screen == Screen::Play) return;
        load_records(world);
        state.page = page_of(state, state.current).value_or(ChartPage::Voyage);
        state.today = challenge::today();
        state.month = state.today.year() / state.today.month();
    }
    void operator()(TurnChart turn) const {
        (*this)(Show{Screen::Picker});
        state.page = turn.page;
    }
    void operator()(OpenLevel open) const { choose_level(world, checked(open.index)); }
    void operator()(StepLevel step) const {
        if (step.by > 0 && !world.presenter && next_is_milestone(state))
            return show_milestone(world);
        if (step.by > 0 && state.screen == Screen::Milestone) {
            const std::optional<std::size_t> next = next_unwon(state, state.current);
            return next ? choose_level(world, *next) : (*this)(TurnChart{ChartPage::Expert});
        }
        const std::optional<ChartPage> page = page_of(state, state.current);
        if (!page) return (*this)(Show{Screen::Calendar});
        const std::int64_t to = static_cast<std::int64_t>(state.current) + step.by;
        if (page == ChartPage::Own || to < 0 || to >= std::ssize(challenge::shipped_levels()) ||
            page_of(state, static_cast<std::size_t>(to)) != page) {
            return (*this)(Show{Screen::Picker});
        }
        choose_level(world, static_cast<std::size_t>(to));
    }

    /// On a worker, since making a daily level, or knowing one again, means proving it.
    void operator()(OpenDaily open) const {
        state.today = challenge::today();
        const challenge::Date date = open.date.value_or(state.today);
        if (!date.ok() || date < first_day || date > state.today) {
            refuse("there is a daily level for each day from 1970 to today");
        }
        // A past day opens as it was played, even if an earlier release made it.
        const Dailies played = dailies_of(state);
        if (date != state.today && played.contains(date))
            return choose_level(world, played.at(date));
        state.has_begun = true;
        world.jobs.start(finding_level, [date](Progress& progress) -> Finish {
            return [level = challenge::daily_level(date, progress)](World& later) {
                open_record(later, take_in(challenge_of(later), {level}));
            };
        });
    }
    void operator()(TurnCalendar turn) const {
        (*this)(Show{Screen::Calendar});
        const std::chrono::months by(std::clamp(turn.months, -1200, 1200));
        state.month = std::clamp(state.month + by, first_day.year() / first_day.month(),
                                 state.today.year() / state.today.month());
    }
    void operator()(const OpenShared& open) const {
        if (open.shared.board.budget.value_or(0) < 0) refuse("a budget cannot be negative");
        challenge::check_layout(challenge::make_level(open.shared.board), open.shared.pits);
        state.has_begun = true;
        world.jobs.start(finding_level, [shared = open.shared](Progress& progress) -> Finish {
            return [shared, level = challenge::recognise_level(shared.board, progress)](
                       World& later) { receive(later, level, shared); };
        });
    }
    void operator()(const RenameLevel& rename) const {
        rename_record(world, checked_own(rename.index), own_title(rename.title));
    }
    void operator()(DeleteLevel remove) const {
        const std::size_t index = checked_own(remove.index);
        if (index == state.current) open_record(world, next_unwon(state, 0).value_or(0));
        delete_record(world, index);
        show_screen(world, Screen::Picker);
        state.page = ChartPage::Own;
        world.say(fmt::format("Deleted {}. You can bring it back until you close Skerry.",
                              title_of(state.records[index].level)));
    }

    void operator()(RestoreBest /*restore*/) const {
        (*this)(Show{Screen::Play});
        set_pits(world, state.record().best_pits);
    }
    void operator()(AskHint ask) const {
        if (!state.level().best) refuse("hints must wait until the search for the best has ended");
        const HintStage stage = ask.stage.value_or(stage_after(state.hint_stage));
        if (stage == HintStage::None) return;
        show_screen(world, Screen::Play);
        find_hint(world, std::min(stage, stage_after(state.record().notes.hints)));
    }
    void operator()(ResumeAnalysis /*resume*/) const {
        if (state.screen == Screen::Editor) return prove_draft(world, Effort::Full);
        if (!state.histogram) draw_up_histogram(world);
        if (!state.level().best || !state.level().best->proven) prove_best(world);
    }
    void operator()(Copy what) const { copy_to_share(world, what); }

    void operator()(Edit what) const {
        if (what == Edit::Draft) return open_editor(world);
        island::Board board = state.level().board;
        if (page_of(state, state.current) != ChartPage::Own) board.title += " remix";
        edit_board(world, board);
    }
    void operator()(Brush brush) const { choose_brush(world, brush); }
    void operator()(const SetDraft& set) const { set_draft(world, set.draft); }
    void operator()(ResizeDraft resize) const { resize_draft(world, resize.size); }
    void operator()(ShowAnswer show) const { state.editor.shows_answer = show.shown; }
    void operator()(MakeLevel /*make*/) const { make_level_of_draft(world); }
};

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
}

}  // namespace skerry::game::challenge_mode
