#pragma once

#include <algorithm>
#include <cstdint>

#include "core/cell.hpp"

namespace skerry::maze {

/// The rows or columns from `first` up to, but not including, `end`.
struct Span {
    int first = 0;
    int end = 0;

    int length() const { return end - first; }
    int last() const { return end - 1; }
    int middle() const { return first + length() / 2; }
    bool contains(int at) const { return at >= first && at < end; }
    Span inset(int by) const { return {first + by, end - by}; }
    Span clipped(Span to) const { return {std::max(first, to.first), std::min(end, to.end)}; }
    Span joined(Span other) const {
        if (length() <= 0) return other;
        return {std::min(first, other.first), std::max(end, other.end)};
    }
    /// How many lie between the two. Below zero, they overlap.
    int gap_to(Span other) const { return -clipped(other).length(); }

    friend bool operator==(Span, Span) = default;
};

/// A rectangle of cells or pixels.
struct Region {
    Span rows;
    Span cols;

    static Region whole(GridSize size) { return {{0, size.rows}, {0, size.cols}}; }
    static Region of(Cell cell) { return {{cell.row, cell.row + 1}, {cell.col, cell.col + 1}}; }

    GridSize size() const { return {rows.length(), cols.length()}; }
    bool empty() const { return rows.length() <= 0 || cols.length() <= 0; }
    std::int64_t area() const { return empty() ? 0 : std::int64_t{rows.length()} * cols.length(); }
    int longer_side() const { return std::max(rows.length(), cols.length()); }
    int shorter_side() const { return std::min(rows.length(), cols.length()); }
    Cell middle() const { return {rows.middle(), cols.middle()}; }
    bool contains(Cell cell) const { return rows.contains(cell.row) && cols.contains(cell.col); }
    Region inset(int by) const { return {rows.inset(by), cols.inset(by)}; }
    Region clipped(Region to) const { return {rows.clipped(to.rows), cols.clipped(to.cols)}; }
    Region joined(Region other) const { return {rows.joined(other.rows), cols.joined(other.cols)}; }
    int gap_to(Region other) const {
        return std::max(rows.gap_to(other.rows), cols.gap_to(other.cols));
    }

    /// Visits every cell in reading order.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (int row = rows.first; row < rows.end; ++row) {
            for (int col = cols.first; col < cols.end; ++col) visit(Cell{row, col});
        }
    }

    /// Goes once round the edge, clockwise from the top left. Each side starts with its corner.
    template <class Visit>
    void for_each_on_edge(Visit&& visit) const {
        for (int col = cols.first; col < cols.last(); ++col)
            visit(Cell{rows.first, col}, Side::North);
        for (int row = rows.first; row < rows.last(); ++row)
            visit(Cell{row, cols.last()}, Side::East);
        for (int col = cols.last(); col > cols.first; --col)
            visit(Cell{rows.last(), col}, Side::South);
        for (int row = rows.last(); row > rows.first; --row)
            visit(Cell{row, cols.first}, Side::West);
    }

    friend bool operator==(Region, Region) = default;
};

}  // namespace skerry::maze
