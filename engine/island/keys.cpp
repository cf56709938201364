#include "island/keys.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::island {
namespace {

using Value = std::string_view;

constexpr int max_target = 1'000'000'000;  // any target may be asked for, and most simply FAIL

Rule parse_rule(Value value, Value what) {
    const std::string word = lower_case(trimmed(value));
    for (const Rule rule : {Rule::Tip, Rule::Coast}) {
        if (word == name_of(rule)) return rule;
    }
    refuse("{} must be tip or coast, not {}", what, in_quotes(value));
}

Goal parse_goal(Value value, Value what) {
    if (const auto goal = find_goal(value)) return *goal;
    refuse("{} must be struggle, calm or landfall, not {}", what, in_quotes(value));
}

/// A switch that files mention only when it differs from the default.
template <bool Settings::*Member>
constexpr Key switch_key(std::string_view name) {
    return {name,
            [](Board& board, Value value, Value what) {
                board.settings.*Member = parse_switch(value, what);
            },
            [](const Board& board) -> std::string {
                if (board.settings.*Member == Settings{}.*Member) return "";
                return board.settings.*Member ? "on" : "off";
            }};
}

constexpr std::array keys{
    Key{"title",
        [](Board& board, Value value, Value what) { board.title = parse_title(value, what); },
        [](const Board& board) { return board.title; }},
    Key{"target",
        [](Board& board, Value value, Value what) {
            board.settings.target = parse_int(value, what, 1, max_target);
        },
        [](const Board& board) { return std::to_string(board.settings.target); }},
    Key{"rule",
        [](Board& board, Value value, Value what) {
            board.settings.rule = parse_rule(value, what);
        },
        [](const Board& board) { return std::string(name_of(board.settings.rule)); }},
    switch_key<&Settings::randomize>("randomize"),
    Key{"rng",
        [](Board& board, Value value, Value what) { board.settings.rng = parse_rng(value, what); },
        [](const Board& board) {
            const bool unused = board.settings.rng == 0 && !board.settings.randomize;
            return unused ? "" : std::to_string(board.settings.rng);
        }},
    switch_key<&Settings::precheck>("precheck"),
    Key{"limit",
        [](Board& board, Value value, Value what) {
            board.settings.step_limit = parse_int(value, what, 0, max_step_limit);
        },
        [](const Board& board) {
            const int limit = board.settings.step_limit;
            return limit == default_step_limit ? "" : std::to_string(limit);
        }},
    switch_key<&Settings::look_ahead>("look-ahead"),
    switch_key<&Settings::fewest_exits>("fewest-exits"),
    Key{"budget",
        [](Board& board, Value value, Value what) {
            board.budget = parse_int(value, what, 0, max_ocean_extent * max_ocean_extent);
        },
        [](const Board& board) { return board.budget ? std::to_string(*board.budget) : ""; }},
    Key{"goal", [](Board& board, Value value, Value what) { board.goal = parse_goal(value, what); },
        [](const Board& board) {
            return std::string(board.goal == Goal::Struggle ? "" : name_of(board.goal));
        }},
};

}  // namespace

std::span<const Key> all_keys() {
    return keys;
}

const Key* find_key(std::string_view name) {
    return find_named(keys, name);
}

std::optional<Goal> find_goal(std::string_view name) {
    for (const Goal goal : all_goals) {
        if (same_name(trimmed(name), name_of(goal))) return goal;
    }
    return std::nullopt;
}

}  // namespace skerry::island
