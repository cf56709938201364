#pragma once

#include <optional>

#include "maze/formats/maze_file.hpp"
#include "maze/formats/text/lines.hpp"

namespace skerry::maze {

/// Walls that are drawn between the cells: with posts, with underscores or with box lines. All
/// three are a lattice of corners, and differ only in where a wall's mark stands.
struct WallLattice {
    const Lines* file = nullptr;
    Format format = Format::Posts;
    int top = 0;                          // the file's line that `lines` starts with
    std::vector<std::string_view> lines;  // from the top wall to the bottom one, without captions
    std::deque<std::string> changed;      // holds those that had one
    Span cols;
    // How many characters apart the corners are.
    int width = 0;
    int height = 0;
    GridSize size;  // in rooms

    char at(int line, int col) const { return symbol_at(lines[line], col); }
    std::string line_name(int line) const { return file->name(top + line); }
    [[noreturn]] void refuse_stray(int line, int col) const;
};

/// Nothing if the text has no thin walls. Refuses a drawing that is cut off or out of line.
std::optional<WallLattice> find_wall_lattice(const Lines& lines, Progress& progress);

inline bool is_among(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != symbols.npos;
}

inline bool is_box(char symbol) {
    return Alphabet::arms_of(symbol).any();
}

}  // namespace skerry::maze
