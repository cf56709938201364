#include "modes/learn/race.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "island/run.hpp"
#include "modes/learn/activities.hpp"
#include "replay/log.hpp"
#include "shared/effects.hpp"

namespace skerry::game::learn_mode {
namespace {

int length_of(const Racer& racer) {
    return racer.replay->recording().size();
}

Outcome outcome_of(const Racer& racer) {
    return racer.replay->recording().verdict().outcome;
}

void start_race(World& world, const std::array<Racer, 2>& racers) {
    learn_of(world).racers = racers;
    learn_of(world).race_position = -1;
    const auto [shorter, longer] = std::ranges::minmax(racers[0], racers[1], {}, length_of);
    world.stage(Mode::Learn).play(longer.replay->shared_recording());
    world.stage(Mode::Learn).playback->hurry(length_of(shorter), 20, world.preferences.speed);
}

void begin_race(World& world) {
    State& state = learn_of(world);
    world.stage().remove_board();
    state.racers = racers_for(state.board, state.difference);
    world.jobs.start(preparing, [waiting = state.racers](Progress& progress) -> Finish {
        std::array<Racer, 2> racers = waiting;
        for (Racer& racer : racers) {
            island::Run run = island::record(racer.board, progress);

            racer.replay.emplace(std::make_shared<Recording>(racer.board.ocean.size(),
                                                             std::move(run.steps), run.verdict));
        }
        return [racers](World& later) { start_race(later, racers); };
    });
}

void update_race(World& world) {
    State& state = learn_of(world);
    Stage& stage = world.stage();

    if (!stage.playback) return;
    const int position = stage.replay()->position();
    const int before = std::exchange(state.race_position, position);
    for (Racer& racer : state.racers) {
        racer.replay->seek(position);
        if (before >= length_of(racer) || position < length_of(racer)) continue;

        // Nobody waits long for the loser.
        const int steps_left = stage.replay()->recording().size() - position;
        if (stage.playback->playing) stage.playback->hurry(steps_left, 8, world.preferences.speed);
    }
}

std::string race_hint(const World& world) {
    const Stage& stage = world.stage();
    if (!stage.playback) return "Press Play to start the race.";
    if (!stage.at_end()) return "Both sides take one step a tick.";
    return race_result(world) + ' ' + "One board proves little: try another, or the Lab.";
}

}  // namespace

std::array<Racer, 2> racers_for(const island::Board& board, Difference difference) {
    std::array<Racer, 2> racers{{{.board = board}, {.board = board}}};
    auto& [left, right] = racers;
    const auto differ = [&]<class Value>(Value island::Settings::*setting, Value first,
                                         Value second, std::string_view first_name,
                                         std::string_view second_name) {
        racers[0].board.settings.*setting = first;
        racers[1].board.settings.*setting = second;
        racers[0].name = first_name;
        racers[1].name = second_name;
    };
    using island::Settings;
    switch (difference) {
        case Difference::Pits: {
            constexpr double pit_percent = 25;
            Random random(board.settings.rng);
            if (board.ocean.pit_count() == 0) left.board.ocean.sprinkle(pit_percent, random);
            right.board.ocean.terrain = Grid<island::Terrain>(board.ocean.size());
            left.name = "With pits";
            right.name = "Open water";
            break;
        }
        case Difference::Randomize:
            differ(&Settings::randomize, false, true, "Sorted", "Shuffled");
            break;
        case Difference::Rule:
            differ(&Settings::rule, island::Rule::Tip, island::Rule::Coast, "Rule tip",
                   "Rule coast");
            break;
        case Difference::LookAhead:
            differ(&Settings::look_ahead, false, true, "No look ahead", "Look ahead");
            break;
        case Difference::FewestExits:
            differ(&Settings::fewest_exits, false, true, "Usual order", "Fewest exits");
            break;
    }
    return racers;
}

std::optional<int> winner_of(const std::array<Racer, 2>& racers) {
    const auto standing = [](const Racer& racer) {
        return std::pair(outcome_of(racer), length_of(racer));
    };
    if (standing(racers[0]) == standing(racers[1])) return std::nullopt;
    return standing(racers[0]) < standing(racers[1]) ? 0 : 1;
}

std::string race_result(const World& world) {
    if (!world.stage().at_end()) return "";
    const std::array<Racer, 2>& racers = learn_of(world).racers;
    const auto lane = winner_of(racers);
    if (!lane) {
        return fmt::format("A tie: both end {} after {}.", log_line(outcome_of(racers[0])),
                           counted(length_of(racers[0]), "step"));
    }
    const Racer& winner = racers[*lane];
    const Racer& loser = racers[1 - *lane];
    if (outcome_of(winner) != outcome_of(loser)) {
        return fmt::format("{} wins: {} in {}, against {} after {}.", winner.name,
                           log_line(outcome_of(winner)), counted(length_of(winner), "step"),
                           log_line(outcome_of(loser)), with_commas(length_of(loser)));
    }
    return fmt::format("{} wins by {}: {} against {}.", winner.name,
                       counted(length_of(loser) - length_of(winner), "step"),
                       with_commas(length_of(winner)), with_commas(length_of(loser)));
}

const ActivityRules race_rules{
    .name = "Race",
    .summary = "Two searches that differ in just one thing. Which will finish first?",
    .begin = begin_race,
    .update = update_race,
    .draw = draw_race,
    .hint = race_hint,
};

}  // namespace skerry::game::learn_mode
