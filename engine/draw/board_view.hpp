#pragma once

#include <algorithm>
#include <cmath>

#include "core/cell.hpp"
#include "draw/geometry.hpp"

namespace skerry {

/// A place on a board in cell units: (2.5, 3.5) is the middle of cell (2, 3).
struct BoardPoint {
    float row = 0;
    float col = 0;

    static BoardPoint middle_of(Cell cell) {
        return {static_cast<float>(cell.row) + 0.5F, static_cast<float>(cell.col) + 0.5F};
    }
    Cell cell() const {
        return {static_cast<int>(std::floor(row)), static_cast<int>(std::floor(col))};
    }
};

/// The user's zoom and pan. The default shows the whole board.
struct Camera {
    float zoom = 1;
    BoardPoint pan;  // from the middle of the board
};

/// Cells from `first` up to, but not including, row `end.row` and column `end.col`.
struct CellRange {
    Cell first;
    Cell end;

    static CellRange of(Cell cell) { return {cell, {cell.row + 1, cell.col + 1}}; }

    CellRange grown(int margin) const {
        return {{first.row - margin, first.col - margin}, {end.row + margin, end.col + margin}};
    }
    CellRange joined(CellRange other) const {
        return {{std::min(first.row, other.first.row), std::min(first.col, other.first.col)},
                {std::max(end.row, other.end.row), std::max(end.col, other.end.col)}};
    }
    CellRange clipped(CellRange other) const {
        return {{std::max(first.row, other.first.row), std::max(first.col, other.first.col)},
                {std::min(end.row, other.end.row), std::min(end.col, other.end.col)}};
    }
    bool contains(Cell cell) const {
        return cell.row >= first.row && cell.row < end.row && cell.col >= first.col &&
               cell.col < end.col;
    }
    template <class Visit>
    void for_each(Visit&& visit) const {
        for_each_cell({end.row - first.row, end.col - first.col}, [&](Cell offset) {
            visit(Cell{first.row + offset.row, first.col + offset.col});
        });
    }
};

/// Where a board's cells fall on a viewport. Cells of a few pixels or more are a whole number of
/// pixels wide, which keeps them square and crisp.
class BoardView {
public:
    BoardView(GridSize board, Rect viewport, Camera camera = {});

    GridSize board() const { return board_; }
    Rect viewport() const { return viewport_; }
    float cell_size() const { return cell_size_; }
    /// The whole board, which may reach outside the viewport.
    Rect board_rect() const;
    CellRange visible_cells() const;

    Point point_of(BoardPoint point) const {
        return origin_ + Point{point.col, point.row} * cell_size_;
    }
    Point centre_of(Cell cell) const { return point_of(BoardPoint::middle_of(cell)); }
    Rect rect_of(Cell cell) const { return Rect::around(centre_of(cell), cell_size_ / 2); }
    BoardPoint board_point_at(Point point) const {
        return {(point.y - origin_.y) / cell_size_, (point.x - origin_.x) / cell_size_};
    }

    /// Writing on cells is left out where it would be smaller than this, in pixels.
    float smallest_label = 8;

private:
    GridSize board_;
    Rect viewport_;
    float cell_size_;
    Point origin_;
};

/// Zooms by `factor`, keeping `fixed` where it is on screen.
Camera zoomed(Camera camera, GridSize board, float factor, BoardPoint fixed);
/// Moves the view by `cells`, but never off the board.
Camera panned(Camera camera, GridSize board, BoardPoint cells);

}  // namespace skerry
