#include "maze/draw/maze_route.hpp"

namespace skerry {

RouteMap::RouteMap(const maze::Route& route, GridSize board) : end_(route.end) {
    levels_.emplace_back(board);
    while (board.cell_count() > 1) {
        board = {(board.rows + 1) / 2, (board.cols + 1) / 2};
        levels_.emplace_back(board);
    }
    route.for_each_cell([this](Cell square) {
        for (Grid<maze::CellBits>& level : levels_) {
            if (level[square] != 0) break;
            level[square] = on_route;
            square = {square.row / 2, square.col / 2};
        }
    });
    Cell cell = route.start;
    for (const Side move : route.moves) {
        levels_[0][cell] |= maze::bit_of(move);
        cell = neighbour(cell, move);
        levels_[0][cell] |= maze::bit_of(opposite(move));
    }
}

}  // namespace skerry
