#pragma once

#include "world.hpp"

// Putting a plan on the board.

namespace skerry::game::maze_mode {

/// Work that ends in a new plan or a run. Any change to the board drops it.
inline constexpr Lane carving{"Carving"};
inline constexpr Lane braiding{"Adding loops"};
inline constexpr Lane editing{"Changing walls"};
inline constexpr Lane solving{"Solving"};
void drop_work_on_plan(World& world);

/// Runs `work` at once in a maze so small that it cannot be noticed, and otherwise on a worker.
void work_on_maze(World& world, Lane lane, Work work);

/// A change that Undo takes back. Those in one `gesture` are taken back together.
void change_plan(World& world, MazeDocument plan, Gesture gesture);
/// Changes the plan without a trace in the history, and ends whatever depended on the old one.
void show_plan(World& world, MazeDocument plan);
/// Ends the run on the stage, and any that is being prepared.
void stop_run(World& world);

/// The plan's ends, with the usual or the suggested one in place of any that is missing.
Ends completed_ends(const MazeDocument& plan, Progress& progress);
/// A few words: the file's name, or the algorithm's.
std::string name_of(const MazeDocument& plan);

}  // namespace skerry::game::maze_mode
