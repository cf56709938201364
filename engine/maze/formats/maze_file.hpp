#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/progress.hpp"
#include "maze/maze.hpp"

namespace skerry::maze {

inline constexpr std::size_t max_maze_file_bytes = 1'000'000'000;

enum class Format : std::uint8_t {
    Picture,
    MovingAi,
    Num,
    Maz,
    Posts,
    Underscores,
    BoxLines,
    Blocks
};

/// "picture", "movingai", "box-lines" and so on.
std::string_view name_of(Format format);

/// A start or the goals, and why those cells.
struct ChosenCells {
    std::vector<Cell> cells;  // in reading order; never solid
    std::string reason;       // "marked S", "the centre"
};

/// The picture behind a maze that has a cell for each of its pixels.
struct Original {
    /// Colour::pixel() values: the picture itself, and then ever smaller by halves.
    std::vector<std::shared_ptr<const Grid<std::uint32_t>>> sizes;
    int passage = 1;  // how many pixels wide one is, roughly
};

struct MazeFile {
    Format format = Format::Posts;
    Maze maze;
    bool blocks = false;  // its walls are solid cells
    // One start, and one goal or more. Only a picture may lack either.
    ChosenCells start;
    ChosenCells goals;
    std::string title;    // may be empty
    std::string reading;  // how the file was understood: "walls of #, floor of spaces"
    std::shared_ptr<const Original> original;  // set if it is solved on its pixels
};

/// The refusal of a text grid that would be read if the user named its wall.
struct WallUnknown : InputError {
    WallUnknown(const std::string& why, std::vector<std::string> likely);

    std::string cause;                 // the message, without the advice for the command line
    std::vector<std::string> choices;  // values for `wall`, likeliest first
};

/// Tells the format from the content. Refuses, with the cause, what it cannot read with confidence.
/// `wall` is empty, or names the wall: a text grid's symbols, or a picture's "dark" or "light".
MazeFile parse_maze(std::string_view bytes, std::string_view wall, Progress& progress);
inline MazeFile parse_maze(std::string_view bytes, std::string_view wall = "") {
    Progress unwatched;
    return parse_maze(bytes, wall, unwatched);
}

/// Whether a file is meant as a maze and not as an ocean; either may still have mistakes in it.
/// A grid of only `.`, `#` and `S` could be both, and counts as a maze if it has no keys, no seed
/// and no water wider than a corridor.
bool looks_like_maze(std::string_view bytes);

/// If a maze of blocks is a drawing of R×C rooms on 2R+1 by 2C+1 cells, the maze of those rooms.
/// A start or a goal in a doorway moves into the room beside it.
std::optional<MazeFile> with_thin_walls(const MazeFile& file);

/// The cell that a user means by `cell`. Nobody can name a pixel exactly, so in a maze of pixels
/// that is the nearest open one, if one is near.
Cell meant_cell(const Maze& maze, const Original* original, Cell cell);

}  // namespace skerry::maze
