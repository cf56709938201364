#include "shared/strokes.hpp"

#include <cstdlib>

namespace skerry::game {

std::vector<Cell> cells_between(Cell from, Cell to, GridSize board) {
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t cols = std::abs(to.col - from.col);
    std::vector<Cell> cells;
    for (Cell cell = from;;) {
        if (board.contains(cell)) cells.push_back(cell);
        if (cell == to) return cells;
        // Cross whichever border the straight line meets first.
        if ((2 * std::abs(cell.col - from.col) + 1) * rows <
            (2 * std::abs(cell.row - from.row) + 1) * cols) {
            cell.col += to.col > from.col ? 1 : -1;
        } else {
            cell.row += to.row > from.row ? 1 : -1;
        }
    }
}

}  // namespace skerry::game
