#pragma once

// Where the player stands: in the campaign, and in the run of dailies.

#include <span>

#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

inline constexpr challenge::Date first_day = std::chrono::year(1970) / 1 / 1;

/// How many levels have this medal or a better one.
int count_medals(std::span<const Record> records,
                 challenge::Medal least = challenge::Medal::Bronze);

std::span<const Record> chapter_records(const State& state, std::size_t chapter);
std::span<const Record> campaign_records(const State& state);
bool is_all_won(std::span<const Record> records);
/// Nothing for a level that is not shipped.
std::optional<std::size_t> chapter_of(std::size_t index);
/// The first level of the campaign without a medal, going on from `index` and round again.
std::optional<std::size_t> next_unwon(const State& state, std::size_t index);

/// Each day's record. Where two releases made different boards, the one with the better medal.
using Dailies = std::map<challenge::Date, std::size_t>;
Dailies dailies_of(const State& state);

struct Streak {
    int current = 0;  // up to today, or to yesterday while today's is still to be won
    int longest = 0;
};
/// Days in a row whose daily has a medal, whenever that was won.
Streak streak_of(const State& state);

/// Where the chart shows a record. Nothing, if the calendar does.
std::optional<ChartPage> page_of(const State& state, std::size_t index);
/// Those on the page that the chart is turned to.
std::vector<const Record*> records_on_page(const State& state);

}  // namespace skerry::game::challenge_mode
