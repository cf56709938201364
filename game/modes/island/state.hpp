#pragma once

#include "island/remedies.hpp"
#include "modes/island/commands.hpp"
#include "shared/history.hpp"
#include "world.hpp"

namespace skerry::game::island_mode {

inline constexpr std::size_t past_runs_kept = 5;

struct PastRun {
    island::Board board;
    island::Result result;
};

struct State {
    bool entered = false;
    island::Board board;
    History<island::Board> history;

    bool pit_placement = false;
    int sprinkle_percent = 15;
    std::optional<island::Terrain> brush;  // what the drag under way lays down; none for the seed
    std::optional<Cell> line_start;        // where a Shift-click draws from

    GridSize home_size = island::default_ocean_size;  // what Clear goes back to

    bool regrows = false;            // the board has been edited, and its island has yet to follow
    bool unfiled = false;            // the run on stage is not among the past runs yet
    std::optional<PastRun> best;     // the SUCCESS with the highest ratio
    std::vector<PastRun> past_runs;  // the newest, which is last, may still be playing
    bool too_complex_screen = false;
    std::vector<island::Remedy> remedies;  // empty while they are being tried
};

}  // namespace skerry::game::island_mode

namespace skerry::game {

inline constexpr StateOf<island_mode::State> island_of;

}  // namespace skerry::game
