#pragma once

#include <span>
#include <vector>

#include "core/cell.hpp"

namespace skerry {

/// One value a cell, in a flat array in reading order.
template <class Value>
class Grid {
public:
    Grid() = default;
    explicit Grid(GridSize size, Value fill = {}) : size_(size), values_(size.cell_count(), fill) {}

    GridSize size() const { return size_; }
    bool contains(Cell cell) const { return size_.contains(cell); }

    Value& operator[](Cell cell) { return values_[index(cell)]; }
    const Value& operator[](Cell cell) const { return values_[index(cell)]; }

    std::span<Value> values() { return values_; }
    std::span<const Value> values() const { return values_; }
    std::span<Value> row(int row) { return values().subspan(index({row, 0}), size_.cols); }
    std::span<const Value> row(int row) const {
        return values().subspan(index({row, 0}), size_.cols);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t index(Cell cell) const {
        return static_cast<std::size_t>(cell.row) * size_.cols + cell.col;
    }

    GridSize size_;
    std::vector<Value> values_;
};

}  // namespace skerry
