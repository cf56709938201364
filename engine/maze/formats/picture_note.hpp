#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/cell.hpp"

namespace skerry::maze {

/// What Skerry writes into a text chunk of a maze's PNG. Pixels alone cannot tell where the marks
/// are, nor two equal rows of cells from one tall row.
struct PictureNote {
    static constexpr const char* keyword = "Skerry maze";

    // Rows and columns of blocks alternate between these two sizes in pixels, from the top left.
    int wall = 1;
    int passage = 1;
    // In blocks. Either may be empty.
    std::vector<Cell> start;
    std::vector<Cell> goals;
    bool blocks = false;  // the maze's walls are cells, even if it looks like a drawing of rooms
};

/// "wall 2; passage 12; start 1,1; goal 39,59"
std::string note_text(const PictureNote& note);
/// Nothing if it makes no sense, so that the picture is read like anyone else's.
std::optional<PictureNote> parse_note(std::string_view text);

}  // namespace skerry::maze
