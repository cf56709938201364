#pragma once

#include <numeric>
#include <vector>

#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// Which cells of a row are already connected, for Eller's algorithm. Each set is a ring of its
/// columns from left to right. Passages cannot cross, so two neighbours are in one set just when
/// one follows the other in a ring.
class RowSets {
public:
    explicit RowSets(int cols) : next_(cols), previous_(cols) {
        std::iota(next_.begin(), next_.end(), 0);
        std::iota(previous_.begin(), previous_.end(), 0);
    }

    bool joined_to_east(int col) const { return next_[col] == col + 1; }
    bool is_alone(int col) const { return next_[col] == col; }

    // When these are not wanted they write back what was there, to save a branch.
    void merge_with_east_if(bool wanted, int col) {
        const int after = next_[col];
        const int before = previous_[col + 1];
        next_[before] = choose(wanted, after, col + 1);
        previous_[after] = choose(wanted, before, col);
        next_[col] = choose(wanted, col + 1, after);
        previous_[col + 1] = choose(wanted, col, before);
    }
    void isolate_if(bool wanted, int col) {
        const int after = next_[col];
        const int before = previous_[col];
        next_[before] = choose(wanted, after, col);
        previous_[after] = choose(wanted, before, col);
        next_[col] = choose(wanted, col, after);
        previous_[col] = choose(wanted, col, before);
    }

private:
    std::vector<int> next_;
    std::vector<int> previous_;
};

template <class Carver>
void carve_eller(Carver& carver) {
    const auto [rows, cols] = carver.grid.size();
    RowSets sets(cols);
    carver.begin(carver.grid.first(), StepKind::Visit);
    for (int row = 0; row < rows; ++row) {
        const CellIndex first = carver.grid.index({row, 0});
        const bool last_row = row == rows - 1;
        // Join some neighbours that are in different sets: in the last row, all of them.
        for (int col = 0; col + 1 < cols; ++col) {
            const bool joins = both(last_row || carver.random.coin(), !sets.joined_to_east(col));
            sets.merge_with_east_if(joins, col);
            carver.join_if(joins, first + col + 1, Side::West);
        }
        if (last_row) break;
        // Carry each set down through at least one of its cells.
        for (int col = 0; col < cols; ++col) {
            const bool stops = both(carver.random.coin(), !sets.is_alone(col));
            sets.isolate_if(stops, col);
            carver.join_if(!stops, carver.grid.beside(first + col, Side::South), Side::North);
        }
    }
}

}  // namespace skerry::maze
