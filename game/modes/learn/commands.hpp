#pragma once

#include <variant>

#include "core/cell.hpp"
#include "shared/commands.hpp"

namespace skerry::game::learn_mode {

enum class Activity : std::uint8_t { ByHand, Predict, Race };
/// Where the board comes from.
enum class Source : std::uint8_t { Island, Practice };
/// The one thing in which the two boards of a race differ.
enum class Difference : std::uint8_t { Pits, Randomize, Rule, LookAhead, FewestExits };

struct AddCell {
    Cell cell;
};
struct Backtrack {};

/// Which cell comes next, or whether the call returns true.
using Answer = std::variant<Cell, bool>;
struct Guess {
    Answer answer;
};
/// From an answered question to the next.
struct GoOn {};

/// Runs the board in Island mode.
struct WatchComputer {};

using Command =
    std::variant<Activity, Source, Difference, AddCell, Backtrack, Guess, GoOn, WatchComputer>;

void carry_out(World& world, const Command& command);
inline Mode home_of(const Command& /*command*/) {
    return Mode::Learn;
}

}  // namespace skerry::game::learn_mode
