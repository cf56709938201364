#pragma once

#include <array>
#include <string>
#include <string_view>

#include "island/ocean.hpp"

namespace skerry::island {

/// One call a cell, at about 100 bytes a call: half of the 1 MB stack that Windows gives a thread.
inline constexpr int max_depth = 5'000;
inline constexpr int default_step_limit = 150'000;
inline constexpr int max_step_limit = 100'000'000;

/// Where the island may grow: beside its newest cell, or beside any.
enum class Rule : std::uint8_t { Tip, Coast };

constexpr std::string_view name_of(Rule rule) {
    return rule == Rule::Tip ? "tip" : "coast";
}

/// How a challenge level is won: by most backtracks, by none, or by ending on the finish.
enum class Goal : std::uint8_t { Struggle, Calm, Landfall };

inline constexpr std::array all_goals{Goal::Struggle, Goal::Calm, Goal::Landfall};

constexpr std::string_view name_of(Goal goal) {
    constexpr std::array names{"struggle", "calm", "landfall"};
    return names[static_cast<std::size_t>(goal)];
}

struct Settings {
    int target = 50;
    Rule rule = Rule::Tip;
    bool randomize = false;
    RngNumber rng = 0;
    bool precheck = true;
    int step_limit = default_step_limit;
    bool look_ahead = false;
    bool fewest_exits = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Everything that decides a run, and what an ocean file holds.
struct Board {
    Ocean ocean;
    Settings settings;
    std::string title;
    std::optional<int> budget;  // pits to spend, if this is a challenge level
    Goal goal = Goal::Struggle;

    /// The ocean's finish, if the goal has a use for it and no pit or seed has covered it.
    std::optional<Cell> finish() const {
        const bool is_open =
            ocean.finish && ocean.is_water(*ocean.finish) && ocean.finish != ocean.seed;
        return goal == Goal::Landfall && is_open ? ocean.finish : std::nullopt;
    }

    friend bool operator==(const Board&, const Board&) = default;
};

/// Refuses a board whose run could recurse deeper than max_depth.
void check_depth(const Board& board);

}  // namespace skerry::island
