#pragma once

#include <variant>

#include "island/share_code.hpp"
#include "modes/challenge/state.hpp"
#include "shared/commands.hpp"

namespace skerry::game::challenge_mode {

/// The editor opens on the board of Island mode. Edit has other ways in.
struct Show {
    Screen screen;
};
struct TurnChart {
    ChartPage page;
};
/// By its place in State::records. This also brings back a deleted one.
struct OpenLevel {
    int index;
};
/// To the next or the previous level.
struct StepLevel {
    int by = 1;
};
/// Today's, if no date is given.
struct OpenDaily {
    std::optional<challenge::Date> date;
};
struct TurnCalendar {
    int months;
};
/// A level from a code or a file that has a budget, with any pits or mark that came with it.
struct OpenShared {
    island::Shared shared;
};
struct RenameLevel {
    int index;
    std::string title;
};
struct DeleteLevel {
    int index;
};

/// Puts the player's best layout back on the board.
struct RestoreBest {};
/// The stage after the one on the board, if none is given.
struct AskHint {
    std::optional<challenge::HintStage> stage;
};
/// Starts again whatever was cut short: the histogram, or the proof of the best.
struct ResumeAnalysis {};
/// Puts something on the clipboard. Only the layout gives the player's pits away.
enum class Copy : std::uint8_t { Result, Level, Layout };

/// Opens the editor on the draft as it was left, or on a copy of the level in play.
enum class Edit : std::uint8_t { Draft, Level };
struct SetDraft {
    Draft draft;
};
struct ResizeDraft {
    GridSize size;
};
struct ShowAnswer {
    bool shown;
};
/// Adds the editor's level to the player's own, and opens it.
struct MakeLevel {};

using Command =
    std::variant<Show, TurnChart, OpenLevel, StepLevel, OpenDaily, TurnCalendar, OpenShared,
                 RenameLevel, DeleteLevel, RestoreBest, AskHint, ResumeAnalysis, Copy, Edit, Brush,
                 SetDraft, ResizeDraft, ShowAnswer, MakeLevel>;

void carry_out(World& world, const Command& command);
inline Mode home_of(const Command& /*command*/) {
    return Mode::Challenge;
}

}  // namespace skerry::game::challenge_mode
