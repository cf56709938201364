#include "modes/challenge/analysis_jobs.hpp"

#include "challenge/best.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/records.hpp"

namespace skerry::game::challenge_mode {
namespace {

constexpr Lane weighing{"Weighing the pits"};
/// The last worths stay up this long, so that the labels do not blink at every move.
constexpr double stale_worths_seconds = 0.1;

}  // namespace

void draw_up_histogram(World& world) {
    if (!challenge_of(world).is_struggle()) return world.jobs.drop(sampling);
    world.jobs.start(sampling, [level = challenge_of(world).level()](Progress& progress) -> Finish {
        return [histogram = challenge::random_layouts(level, progress)](World& later) {
            challenge_of(later).histogram = histogram;
        };
    });
}

void prove_best(World& world) {
    world.jobs.start(proving, [level = challenge_of(world).level()](Progress& progress) -> Finish {
        Record searched{level};
        const int threads = std::max(core_count() - 1, 1);  // the player plays on meanwhile
        searched.level.best = challenge::find_best(level, progress, {.threads = threads});
        return [searched](World& later) {
            const std::size_t index = take_in(challenge_of(later), searched);
            save_record(later, index);
            if (later.mode != Mode::Challenge) return;
            later.say(search_report(challenge_of(later).records[index].level));
        };
    });
}

void find_hint(World& world, challenge::HintStage stage) {
    const State& state = challenge_of(world);
    world.jobs.start(
        hinting, [level = state.level(), pits = state.pits, stage](Progress& progress) -> Finish {
            return [hint = challenge::hint_for(level, pits, stage, progress), stage](World& later) {
                const bool names_cell = stage == challenge::HintStage::OnePit && !hint.pits.empty();
                later.say(hint.text + (names_cell ? whereabouts(later, hint.pits.front()) : ""));
                if (hint.region.empty() && hint.pits.empty() && hint.misplaced.empty()) return;
                State& now = challenge_of(later);
                now.hint = hint;
                now.hint_stage = stage;
                const bool is_first = now.record().notes.hints == challenge::HintStage::None;
                const challenge::Notes notes{.hints = stage,
                                             .unaided = is_first ? now.record().best_points : 0};
                save_record(later, take_in(now, {.level = now.level(), .notes = notes}));
            };
        });
}

void weigh_pits(World& world) {
    State& state = challenge_of(world);
    if (!state.worths_are_stale) return;
    if (const Jobs::Job* const job = world.jobs.running(weighing)) {
        if (job->age > stale_worths_seconds) state.worths.clear();
        return;
    }
    world.jobs.start(weighing,
                     [level = state.level(), index = state.current,
                      pits = state.pits](Progress& progress) -> Finish {
                         return [worths = challenge::pit_worths(level, pits, progress), index,
                                 pits](World& later) {
                             State& now = challenge_of(later);
                             if (now.current != index || now.pits != pits) return;
                             now.worths.clear();
                             for (std::size_t pit = 0; pit < pits.size(); ++pit)
                                 now.worths[pits[pit]] = worths[pit];
                             now.worths_are_stale = false;
                         };
                     });
}

}  // namespace skerry::game::challenge_mode
