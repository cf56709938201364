#pragma once

#include <map>

#include "challenge/daily.hpp"
#include "challenge/hints.hpp"
#include "challenge/score.hpp"
#include "challenge/trap.hpp"
#include "island/share_code.hpp"
#include "modes/challenge/save_file.hpp"
#include "replay/replay.hpp"
#include "shared/history.hpp"
#include "world.hpp"

namespace skerry::game::challenge_mode {

/// The picker is the sea chart.
enum class Screen : std::uint8_t { Play, Picker, Editor, Calendar, Milestone };
enum class ChartPage : std::uint8_t { Voyage, Expert, Own };

/// A level, and how far the player has got on it.
struct Record {
    challenge::Level level;
    challenge::PitLayout best_pits;  // none until a layout has beaten the bare level
    int best_points = 0;
    std::vector<Cell> island;  // what the best pits make, seed first
    challenge::Notes notes;
    std::optional<challenge::PitLayout> left_with;  // the pits on it when another level was opened
    bool is_deleted = false;                        // gone from the disk, until it is opened again

    challenge::Medal medal() const {
        if (best_pits.empty() || is_deleted) return challenge::Medal::None;
        return challenge::medal_for(level, best_points);
    }
    /// A hint that was taken after the best layout had no part in it.
    bool was_helped() const {
        return notes.hints != challenge::HintStage::None &&
               (best_pits.empty() || best_points > notes.unaided);
    }
};

/// What a layout does to the island.
struct Result {
    Replay finished;
    std::vector<Cell> island;  // as the run left it, seed first
    challenge::TrapReport report;
    std::optional<int> points;
    std::string why_no_points;

    Outcome outcome() const { return finished.recording().verdict().outcome; }
};

/// The pit under a held mouse button.
struct Grab {
    std::size_t pit;
    Cell wanted;    // the last free cell that the mouse was over
    bool is_click;  // it was there before and has not moved, so letting go takes it back
};

/// A new medal on its way: the run is played quickly, and then the medal lands.
struct Celebration {
    Replay struggle;
    double began = 0;  // on the waves' clock
    bool has_landed = false;
};

/// A chapter in which every level has just got a medal.
struct Milestone {
    std::size_t chapter = 0;
    bool ends_campaign = false;
    std::size_t won_on = 0;  // the record whose medal did it
    double shown_at = 0;     // on the waves' clock
};

/// The terms of the level in the editor.
struct Draft {
    std::string title;
    int budget = 2;
    int target = 16;
    challenge::Goal goal = challenge::Goal::Struggle;

    friend bool operator==(const Draft&, const Draft&) = default;
};

enum class Brush : std::uint8_t { Rocks, Seed, Finish };

/// What a search has found out about the level in the editor.
struct Proof {
    challenge::Best best;
    Result answer;
    std::optional<challenge::Medal> climbed_to;  // by the climber, on a proven struggle
    bool is_clean = true;
    std::optional<int> answers;  // to a calm or a landfall
};

struct Editor {
    struct Step {
        Draft draft;
        island::Ocean ocean;
    };

    island::Ocean ocean;  // always has a seed
    History<Step> history;
    Brush brush = Brush::Rocks;
    std::optional<island::Terrain> stroke;  // what the drag under way lays down
    std::optional<Result> bare;             // with no pits
    std::optional<Proof> proof;
    bool needs_proof = true;
    bool shows_answer = false;
};

struct Store;

/// Empty until the mode is first entered.
struct State {
    const Record& record() const { return records[current]; }
    const challenge::Level& level() const { return record().level; }
    /// What the pits on the board would earn. They must at least beat having none.
    challenge::Medal medal() const {
        if (result->points <= bare_points) return challenge::Medal::None;
        return challenge::medal_for(level(), result->points);
    }
    int pits_left() const { return level().budget() - static_cast<int>(pits.size()); }
    bool awaits_medal() const { return celebration && !celebration->has_landed; }
    bool has_news() const { return !milestones_due.empty(); }
    bool is_struggle() const { return level().goal() == challenge::Goal::Struggle; }

    Screen screen = Screen::Play;
    ChartPage page = ChartPage::Voyage;
    std::vector<Record> records;  // the shipped levels in order, then others; none is ever removed
    std::size_t current = 0;
    bool has_begun = false;  // the player has chosen a level or placed a pit

    std::optional<int> bare_points;  // with no pits
    std::vector<Cell> bare_island;
    challenge::PitLayout pits;
    History<challenge::PitLayout> history;
    std::optional<Grab> grab;
    std::optional<Result> result;
    std::map<Cell, int> worths;  // these follow a moment after the result
    bool worths_are_stale = false;
    std::optional<challenge::Histogram> histogram;
    challenge::HintStage hint_stage = challenge::HintStage::None;
    challenge::Hint hint;
    std::optional<Celebration> celebration;
    std::vector<Milestone> milestones_due;  // not yet seen, oldest first
    std::optional<Milestone> milestone;     // the one on the screen

    challenge::Date today{};
    std::chrono::year_month month{};  // the calendar's page

    Draft draft;
    Editor editor;
    unsigned draft_edits = 0;  // over all launches, so that a window with an older draft gives way

    std::shared_ptr<Store> store;  // null without a data folder
    bool is_saving = false;
    std::vector<std::string> store_messages;
};

}  // namespace skerry::game::challenge_mode

namespace skerry::game {

inline constexpr StateOf<challenge_mode::State> challenge_of;

}  // namespace skerry::game
