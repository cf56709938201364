#pragma once

#include <map>

#include "challenge/hints.hpp"
#include "challenge/score.hpp"
#include "island/share_code.hpp"
#include "replay/replay.hpp"
#include "shared/history.hpp"
#include "world.hpp"

namespace skerry::game::challenge_mode {

enum class Screen : std::uint8_t { Play, Picker, Editor };

/// A level, and how far the player has got on it.
struct Record {
    challenge::Level level;
    challenge::PitLayout best_pits;  // none until a layout has beaten the bare level
    int best_points = 0;
    challenge::HintStage hints = challenge::HintStage::None;
    std::optional<challenge::PitLayout> left_with;  // the pits on it when another level was opened

    challenge::Medal medal() const {
        if (!level.best || best_pits.empty()) return challenge::Medal::None;
        return challenge::medal_for(best_points, *level.best);
    }
};

/// What the pits on the board do to the island.
struct Result {
    Replay finished;
    Grid<int> wasted;          // the backtracks from each cell
    int deepest_dead_end = 0;  // the largest island that was given up
    std::optional<int> points;
    std::string why_no_points;
};

/// The pit under a held mouse button.
struct Grab {
    std::size_t pit;
    Cell wanted;    // the last free cell that the mouse was over
    bool is_click;  // it was there before and has not moved, so letting go takes it back
};

/// What the editor adds to an island board to make it a level.
struct Draft {
    std::string title;
    int budget = 2;
    int target = island::Settings().target;

    friend bool operator==(const Draft&, const Draft&) = default;
};

struct Store;

/// Empty until the mode is first entered.
struct State {
    const Record& record() const { return records[current]; }
    const challenge::Level& level() const { return record().level; }
    /// What the pits on the board would earn. They must at least beat having none.
    challenge::Medal medal() const {
        if (!level().best || result->points <= bare_points) return challenge::Medal::None;
        return challenge::medal_for(result->points, *level().best);
    }
    int pits_left() const { return level().budget() - static_cast<int>(pits.size()); }

    Screen screen = Screen::Play;
    std::vector<Record> records;  // the shipped levels in order, then others; none is ever removed
    std::size_t current = 0;
    bool has_begun = false;  // the player has chosen a level or placed a pit

    std::optional<int> bare_points;  // with no pits
    challenge::PitLayout pits;
    History<challenge::PitLayout> history;
    std::optional<Grab> grab;
    std::optional<Result> result;
    std::map<Cell, int> worths;  // these follow a moment after the result
    bool worths_are_stale = false;
    std::optional<challenge::Histogram> histogram;
    challenge::HintStage hint_stage = challenge::HintStage::None;
    challenge::Hint hint;

    Draft draft;
    unsigned draft_edits = 0;  // over all launches, so that a window with an older draft gives way
    std::optional<Draft> board_said;  // when the draft was last filled in from the island board

    std::shared_ptr<Store> store;  // null without a data folder
    bool is_saving = false;
    std::vector<std::string> store_messages;
};

}  // namespace skerry::game::challenge_mode

namespace skerry::game {

inline constexpr StateOf<challenge_mode::State> challenge_of;

}  // namespace skerry::game
