#pragma once

#include <optional>

#include "core/progress.hpp"
#include "maze/formats/text/lines.hpp"

namespace skerry::maze {

/// The rows of a text grid with one symbol a cell, however they were written. Margins, a frame or
/// captions at the side may still be in them.
struct SymbolRows {
    std::vector<std::string_view> rows;
    int first_line = 0;
    Alphabet alphabet;
    std::string_view parted_by;  // "commas"; empty if each character is a cell
    std::deque<std::string> made;
    const Lines* prose = nullptr;  // null for a table, whose symbols cannot spell anything

    int count() const { return static_cast<int>(rows.size()); }
    char at(Cell cell) const { return symbol_at(rows[cell.row], cell.col); }
    bool has_word(std::string_view cells) const {
        return prose != nullptr && prose->has_word(cells);
    }
    Region region() const;
    Tally tally(Region within) const;
};

/// Finds the rows and splits them into cells. The result may point into `lines`.
SymbolRows symbol_rows(const Lines& lines, Progress& progress);

}  // namespace skerry::maze
