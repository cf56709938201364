#include "modes/challenge/commands.hpp"

#include "challenge/catalog.hpp"
#include "core/error.hpp"
#include "modes/challenge/analysis_jobs.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/records.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::HintStage;

void choose_level(World& world, std::size_t index) {
    challenge_of(world).has_begun = true;
    open_record(world, index);
}

/// On a worker, since making a daily level, or knowing one again, means proving it.
void find_and_open(World& world, std::string id_or_code) {
    challenge_of(world).has_begun = true;
    world.jobs.start(
        finding_level, [name = std::move(id_or_code)](Progress& /*progress*/) -> Finish {
            return [opened = challenge::open_level(name)](World& later) {
                open_record(later, take_in(challenge_of(later), {opened.level}));
                if (!opened.pits.empty()) {
                    set_pits(later, opened.pits);
                    later.say(
                        "Opened a shared layout. Only pits that you move yourself win medals.");
                }
                if (opened.settings_ignored) {
                    later.say(
                        "Some of this board's settings are ignored: levels are played with tip, "
                        "Randomize off and no pruning.");
                }
            };
        });
}

HintStage stage_after(HintStage stage) {
    return std::min(static_cast<HintStage>(static_cast<int>(stage) + 1), HintStage::Answer);
}

struct Handler {
    World& world;
    State& state = challenge_of(world);

    void operator()(Show show) const {
        if (show.screen == state.screen) return;
        state.screen = show.screen;
        state.has_begun = true;
        world.stage().pointer.reset();
        stop_watching(world);
        if (show.screen == Screen::Picker) load_records(world);
        if (show.screen != Screen::Editor) return;
        world.controls_open = false;  // the editor needs the room
        begin_draft(world);
    }
    void operator()(OpenLevel open) const {
        if (open.index < 0 || open.index >= std::ssize(state.records)) {
            refuse("there is no such level");
        }
        choose_level(world, open.index);
    }
    void operator()(StepLevel step) const {
        const auto shipped = std::ssize(challenge::shipped_levels());
        const auto from = static_cast<std::ptrdiff_t>(state.current);
        const std::ptrdiff_t to = from + step.by;
        if (from >= shipped || to < 0 || to >= shipped) return (*this)(Show{Screen::Picker});
        choose_level(world, to);
    }
    void operator()(OpenDaily /*open*/) const { find_and_open(world, "daily"); }
    void operator()(const OpenShared& open) const {
        // Only a sound level can be written as a code.
        if (open.shared.board.budget.value_or(0) < 0) refuse("a budget cannot be negative");
        challenge::check_layout(challenge::make_level(open.shared.board), open.shared.pits);
        find_and_open(world, island::share_code(open.shared.board, open.shared.pits));
    }

    void operator()(RestoreBest /*restore*/) const { set_pits(world, state.record().best_pits); }
    void operator()(AskHint ask) const {
        if (!state.level().best) refuse("hints must wait until the search for the best has ended");
        const HintStage stage = ask.stage.value_or(stage_after(state.hint_stage));
        if (stage == HintStage::None) return;
        (*this)(Show{Screen::Play});
        stop_watching(world);
        find_hint(world, std::min(stage, stage_after(state.record().hints)));
    }
    void operator()(ResumeAnalysis /*resume*/) const {
        if (!state.histogram) draw_up_histogram(world);
        if (!state.level().best || !state.level().best->proven) prove_best(world);
    }
    void operator()(CopyLevel /*copy*/) const {
        world.for_clipboard = island::share_code(state.level().board);
        world.say("Copied a code for this level, without your pits. Ctrl+V opens it in Skerry.");
    }

    void operator()(const SetDraft& set) const { set_draft(world, set.draft); }
    void operator()(MakeLevel /*make*/) const { choose_level(world, level_from_draft(world)); }
};

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
}

}  // namespace skerry::game::challenge_mode
