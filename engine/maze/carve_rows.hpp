#pragma once

#include <numeric>

#include "maze/site.hpp"

// The generators that finish one row before they start the next.

namespace skerry::maze {

/// With no row above it, the top row can only be one corridor.
template <class Site>
void carve_top_corridor(Site& site) {
    Spot here = site.begin(site.layout.first(), StepKind::Visit);
    for (int col = 1; col < site.layout.size().cols; ++col) {
        here = site.extend(here, Side::East, StepKind::Visit);
    }
}

template <class Site>
void carve_binary_tree(Site& site) {
    const auto [rows, cols] = site.layout.size();
    carve_top_corridor(site);
    for (int row = 1; row < rows; ++row) {
        const Spot first = site.layout.spot({row, 0});
        site.join(first, Side::North);
        for (Spot here = first + 1; here < first + cols; ++here) {
            const bool north = site.dice.coin();
            site.join_if(north, here, Side::North);
            site.join_if(!north, here, Side::West);
        }
        site.pacer.tick(cols);
    }
}

template <class Site>
void carve_sidewinder(Site& site) {
    const auto [rows, cols] = site.layout.size();
    carve_top_corridor(site);
    std::vector<ShortSpot> run_ends(cols);
    for (int row = 1; row < rows; ++row) {
        // Cut the row into runs,
        const Spot first = site.layout.spot({row, 0});
        const Spot last = first + cols - 1;
        std::size_t runs = 0;
        for (Spot here = first; here < last; ++here) {
            const bool goes_on = site.dice.coin();
            site.observer.offer(here);
            site.join_if(goes_on, here + 1, Side::West, StepKind::Frontier);
            run_ends[runs] = static_cast<ShortSpot>(here + 1);
            runs += static_cast<std::size_t>(!goes_on);
        }
        run_ends[runs++] = static_cast<ShortSpot>(last + 1);
        // then give each run one way north.
        Spot start = first;
        for (const Spot end : std::span(run_ends).first(runs)) {
            const Spot door = start + site.dice.below(end - start);
            site.join(door, Side::North);
            for (Spot spot = start; spot < end; ++spot) {
                if (spot != door) site.observer.step(StepKind::Visit, spot);
            }
            start = end;
        }
        site.pacer.tick(cols);
    }
}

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

template <class Site>
void carve_eller(Site& site) {
    const auto [rows, cols] = site.layout.size();
    RowSets sets(cols);
    site.begin(site.layout.first(), StepKind::Visit);
    for (int row = 0; row < rows; ++row) {
        const Spot first = site.layout.spot({row, 0});
        const bool last_row = row == rows - 1;
        // Join some neighbours that are in different sets: in the last row, all of them.
        for (int col = 0; col + 1 < cols; ++col) {
            const bool joins = both(last_row || site.dice.coin(), !sets.joined_to_east(col));
            sets.merge_with_east_if(joins, col);
            site.join_if(joins, first + col + 1, Side::West);
        }
        if (last_row) break;
        // Carry each set down through at least one of its cells.
        for (int col = 0; col < cols; ++col) {
            const bool stops = both(site.dice.coin(), !sets.is_alone(col));
            sets.isolate_if(stops, col);
            site.join_if(!stops, site.layout.beside(first + col, Side::South), Side::North);
        }
        site.pacer.tick(cols);
    }
}

}  // namespace skerry::maze
