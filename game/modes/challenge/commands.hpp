#pragma once

#include <variant>

#include "island/share_code.hpp"
#include "modes/challenge/state.hpp"
#include "shared/commands.hpp"

namespace skerry::game::challenge_mode {

struct Show {
    Screen screen;
};
/// By its place in State::records.
struct OpenLevel {
    int index;
};
/// To the next or the previous level.
struct StepLevel {
    int by = 1;
};
struct OpenDaily {};
/// A level from a code or a file that has a budget, with any pits placed on it.
struct OpenShared {
    island::Shared shared;
};

/// Puts the player's best layout back on the board.
struct RestoreBest {};
/// The stage after the one on the board, if none is given.
struct AskHint {
    std::optional<challenge::HintStage> stage;
};
/// Starts again whatever was cancelled: the histogram, or the proof of the best.
struct ResumeAnalysis {};
/// A share code for the level without the player's pits. CopyCode includes them.
struct CopyLevel {};

struct SetDraft {
    Draft draft;
};
/// Turns the island board and the draft into a level, opens it, and proves its best.
struct MakeLevel {};

using Command = std::variant<Show, OpenLevel, StepLevel, OpenDaily, OpenShared, RestoreBest,
                             AskHint, ResumeAnalysis, CopyLevel, SetDraft, MakeLevel>;

void carry_out(World& world, const Command& command);
inline Mode home_of(const Command& /*command*/) {
    return Mode::Challenge;
}

}  // namespace skerry::game::challenge_mode
