#pragma once

// Putting a document on the board.

#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

/// Work that ends in a new document or a run. Any change to the board drops it.
inline constexpr Lane carving{"Carving"};
inline constexpr Lane braiding{"Adding loops"};
inline constexpr Lane editing{"Changing walls"};
inline constexpr Lane solving{"Solving"};
void drop_work_on_document(World& world);

/// Runs `work` at once in a maze so small that it cannot be noticed, and otherwise on a worker.
void work_on_maze(World& world, Lane lane, Work work);

/// A change that Undo takes back. Those in one `gesture` are taken back together.
void change_document(World& world, MazeDocument document, Gesture gesture);
/// Changes the document without a trace in the history, and ends whatever depended on the old one.
void show_document(World& world, MazeDocument document);
/// Ends the run on the stage, and any that is being prepared.
void stop_run(World& world);

/// The document's ends, with the usual or the suggested one in place of any that is missing.
Ends completed_ends(const MazeDocument& document, Progress& progress);
/// A few words: the file's name, or the algorithm's.
std::string name_of(const MazeDocument& document);

}  // namespace skerry::game::maze_mode
