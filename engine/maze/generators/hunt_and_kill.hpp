#pragma once

#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "maze/generators/carver.hpp"

namespace skerry::maze {

/// Finds the first fresh cell, in reading order, that touches the maze. It need not start again
/// from the top, because it lists the cells that come to touch the maze after the scan has passed
/// them. Only a mask leaves any.
template <class Carver>
class Hunter {
public:
    explicit Hunter(Carver& carver) : carver_(carver), scan_(carver.grid.first()) {}

    void notice(CellIndex carved, Sides fresh) {
        if (carver_.grid.beside(carved, fresh.first()) >= scan_) [[likely]]
            return;
        for (const Side side : fresh) {
            const CellIndex next = carver_.grid.beside(carved, side);
            if (next < scan_) passed_.push(next);
        }
    }

    std::optional<CellIndex> hunt() {
        for (; !passed_.empty(); passed_.pop()) {
            if (carver_.is_fresh(passed_.top())) return passed_.top();
        }
        while (scan_ < carver_.grid.end()) {
            const CellIndex cell = scan_++;
            if (carver_.is_carved(cell)) carver_.observer.step(StepKind::Walk, cell);
            if (carver_.is_fresh(cell) && carver_.carved_sides(cell).any()) return cell;
        }
        return std::nullopt;
    }

private:
    Carver& carver_;
    CellIndex scan_;
    std::priority_queue<CellIndex, std::vector<CellIndex>, std::greater<>> passed_;
};

template <class Carver>
void carve_hunt_and_kill(Carver& carver) {
    Hunter hunter(carver);
    const auto dig_until_stuck = [&](CellIndex here) {
        for (Sides ways; (ways = carver.fresh_sides(here)).any();) {
            hunter.notice(here, ways);
            here = carver.carve(here, carver.random.one_of(ways), StepKind::Visit);
        }
    };
    for (const Part part : carver.parts) dig_until_stuck(carver.begin(part.first, StepKind::Visit));
    while (const auto cell = hunter.hunt()) {
        carver.join(*cell, carver.random.one_of(carver.carved_sides(*cell)));
        dig_until_stuck(*cell);
    }
}

}  // namespace skerry::maze
