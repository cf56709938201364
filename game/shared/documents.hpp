#pragma once

#include "world.hpp"

// Files and share codes: whatever comes in goes to the mode that it belongs to.

namespace skerry::game {

/// Reads the file here and now, and returns what puts it on stage.
Finish read_file_for_world(const OpenFile& file, RngNumber rng);
/// Reads on a worker; the board stays as it was until the file has proved good.
void open_file(World& world, const OpenFile& file);
/// Writes what the current mode shows, on a worker, in the format that the extension names.
void save_file(World& world, const Path& path);

/// Pasted text: a share code, or else what a file might hold, such as a maze.
void open_code(World& world, std::string_view code);
void copy_code(World& world, std::optional<std::string> code);

}  // namespace skerry::game
