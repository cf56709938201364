#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.hpp"
#include "maze/maze.hpp"

namespace skerry::maze {

inline constexpr std::size_t max_maze_file_bytes = 1'000'000'000;

enum class Format : std::uint8_t { Picture, MovingAi, Num, Posts, Blocks };

/// "picture", "movingai", "num", "posts" or "blocks".
std::string_view name_of(Format format);

/// A start or the goals, and why those cells.
struct ChosenCells {
    std::vector<Cell> cells;  // in reading order; never empty, never solid
    std::string reason;       // "marked S", "the centre"
    bool marked = false;      // by the file, and not by its format's convention
};

struct MazeFile {
    Format format = Format::Posts;
    Maze maze;
    bool blocks = false;  // its walls are solid cells
    ChosenCells start;    // one cell
    ChosenCells goals;
    std::string title;  // may be empty
};

/// Tells the format from the content. Refuses, with the cause, what it cannot read with confidence.
MazeFile parse_maze(std::string_view bytes);
MazeFile open_maze(const Path& path);

/// Whether a file is meant as a maze and not as an ocean; either may still have mistakes in it.
/// A grid of only `.`, `#` and `S` could be both, and counts as a maze if it has no keys, no seed
/// and no water wider than a corridor.
bool looks_like_maze(std::string_view bytes);

/// If a maze of blocks is a drawing of R×C rooms on 2R+1 by 2C+1 cells, the maze of those rooms.
/// A start or a goal in a doorway moves into the room beside it.
std::optional<MazeFile> with_thin_walls(const MazeFile& file);

}  // namespace skerry::maze
