#pragma once

#include <deque>

#include "maze/formats/maze_file.hpp"

// The five readers, and what they share.

namespace skerry::maze {

/// A text file's lines, from the first that is not empty to the last. Each character is one byte:
/// a no-break space becomes a space, █ becomes #, and any other beyond ASCII becomes `foreign`.
class Lines {
public:
    static constexpr char foreign = '?';

    explicit Lines(std::string_view bytes);
    Lines(const Lines&) = delete;
    Lines& operator=(const Lines&) = delete;

    int count() const { return static_cast<int>(lines_.size()); }
    std::string_view operator[](int index) const { return lines_[index]; }
    /// "line 7", counted as in the file.
    std::string name(int index) const;
    /// The first words above line `index`.
    std::string title_above(int index) const;

    /// How far down a format's first line is looked for, past a title and comments.
    int heading_limit() const { return std::min(count(), 40); }
    /// As check_size(), and also refuses a size far beyond what this much text could draw.
    void check_drawable(GridSize size) const;

private:
    std::vector<std::string_view> lines_;
    std::vector<std::string_view> heading_;  // the first few as they were written
    std::deque<std::string> narrowed_;       // holds those that had to change
    std::size_t dropped_ = 0;
    std::size_t byte_count_;
};

// Each of these gives nothing if the text is not in its format, and refuses it if it is but has a
// mistake.
std::optional<MazeFile> read_moving_ai(const Lines& lines);
std::optional<MazeFile> read_num(const Lines& lines);
std::optional<MazeFile> read_posts(const Lines& lines);
std::optional<MazeFile> read_blocks(const Lines& lines);
MazeFile read_picture(std::string_view png);

// The line on which each format starts, if the text is in it.
std::optional<int> moving_ai_header(const Lines& lines);
std::optional<int> first_num_line(const Lines& lines);
std::optional<int> first_posts_line(const Lines& lines);
/// Whether text that none of those fits is a maze of blocks rather than an ocean.
bool blocks_rather_than_ocean(const Lines& lines);

// Unmarked starts and goals. Each refuses a maze with no open cell.
ChosenCells first_open_cell(const Maze& maze);
ChosenCells last_open_cell(const Maze& maze);
ChosenCells bottom_left_cell(const Maze& maze);
ChosenCells centre_cells(const Maze& maze);

ChosenCells marked_cells(std::vector<Cell> cells, char mark);
/// Refuses more than one.
ChosenCells marked_start(std::vector<Cell> cells, char mark);

}  // namespace skerry::maze
