#pragma once

#include "maze/formats/maze_file.hpp"

// Where a maze starts and ends, in every format.

namespace skerry::maze {

/// The open cells of one gap in the outer wall, in reading order.
using Gap = std::vector<Cell>;

/// Where a format puts the ends when nothing in the file does.
enum class Custom : std::uint8_t { FirstAndLast, Micromouse };

/// Completes the ends that the file marks, from the gaps or else by custom. Refuses a maze with no
/// open cell.
void choose_ends(MazeFile& file, std::vector<Gap> gaps, Custom custom);

bool has_way_through(const MazeFile& file, Progress& progress);

/// S, A and P mark a start, and E, G, F and B a goal, in either case.
bool is_start_mark(char symbol);
bool is_goal_mark(char symbol);
inline bool is_mark(char symbol) {
    return is_start_mark(symbol) || is_goal_mark(symbol);
}

struct Mark {
    char symbol = 0;
    Cell cell;
};

/// Makes these the file's start and goals; any mark that is no start is a goal. Refuses more than
/// one start.
void use_marks(MazeFile& file, std::span<const Mark> marks);

}  // namespace skerry::maze
