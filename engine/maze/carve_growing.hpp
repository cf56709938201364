#pragma once

#include <queue>

#include "maze/carve_backtracker.hpp"
#include "maze/pile.hpp"
#include "maze/site.hpp"

// The generators that grow one tree outwards from a first cell.

namespace skerry::maze {

/// What carve_backtracker works with: a site and a stack.
template <class Site>
class Digger {
public:
    Digger(Site& site, Spot start) : site_(site), start_(start) {}

    Spot start() { return site_.begin(start_, StepKind::Add); }
    Sides fresh_sides(Spot here) const { return site_.fresh_sides(here); }
    Side pick(Sides ways) { return site_.dice.one_of(ways); }
    Spot carve(Spot here, Side way) { return site_.extend(here, way, StepKind::Add); }

    bool has_forks() const { return !forks_.empty(); }
    void push_if(bool is_fork, Spot here) {
        if (forks_.size() == next_sweep_) [[unlikely]]
            sweep();
        forks_.push_if(is_fork, here);
    }
    Spot pop() {
        site_.observer.back_to(forks_.top());
        return forks_.pop();
    }

private:
    static constexpr std::size_t sweep_size = 2048;

    /// Many forks soon lose their other exits. Dropping those leaves the maze the same and the
    /// stack much smaller.
    void sweep() {
        forks_.keep_from(next_sweep_ - sweep_size,
                         [this](Spot fork) { return fresh_sides(fork).any(); });
        next_sweep_ = forks_.size() + sweep_size;
    }

    Site& site_;
    Spot start_;
    std::size_t next_sweep_ = sweep_size;
    Pile forks_;
};

template <class Site>
void carve_with_backtracker(Site& site) {
    for (const Part part : site.parts) {
        Digger digger(site, part.start);
        carve_backtracker(digger);
        site.observer.unwind();
    }
}

/// Each hunt finds the first fresh cell, in reading order, that touches the maze. It need not
/// start again from the top, because it keeps a list of the cells that come to touch the maze
/// after the scan has passed them. Only a mask leaves any.
template <class Site>
void carve_hunt_and_kill(Site& site) {
    Spot scan = site.layout.first();
    std::priority_queue<Spot, std::vector<Spot>, std::greater<>> passed;

    const auto walk_from = [&](Spot here) {
        for (Sides ways; (ways = site.fresh_sides(here)).any();) {
            if (site.layout.beside(here, ways.first()) < scan) [[unlikely]] {
                for (const Side side : all_sides) {
                    const Spot next = site.layout.beside(here, side);
                    if (ways.has(side) && next < scan) passed.push(next);
                }
            }
            here = site.extend(here, site.dice.one_of(ways), StepKind::Visit);
        }
    };
    const auto hunt_at = [&](Spot spot) {
        if (!site.is_solid(spot) && !site.is_fresh(spot)) site.observer.step(StepKind::Walk, spot);
        if (!site.is_fresh(spot)) return;
        const Sides ways = site.carved_sides(spot);
        if (!ways.any()) return;
        site.join(spot, site.dice.one_of(ways));
        site.pacer.tick();
        walk_from(spot);
    };

    for (const Part part : site.parts) walk_from(site.begin(part.first, StepKind::Visit));
    for (; scan < site.layout.end(); ++scan) {
        hunt_at(scan);
        while (!passed.empty()) [[unlikely]] {
                const Spot spot = passed.top();
                passed.pop();
                if (site.is_fresh(spot)) hunt_at(spot);
            }
    }
}

/// The cells of a growing tree that may still branch, oldest first. Removing one leaves a gap, and
/// the gaps are closed together once there are many.
class ActiveCells {
public:
    bool empty() const { return spots_.empty(); }
    void add(Spot spot) { spots_.push(spot); }
    Spot operator[](std::size_t index) { return spots_[index]; }

    std::size_t newest_or_any(Dice& dice) {
        const bool newest = dice.coin();
        while (true) {
            const std::size_t index = choose(newest, spots_.size() - 1, dice.below(spots_.size()));
            if (spots_[index] != gap) return index;
        }
    }

    void remove(std::size_t index) {
        spots_[index] = gap;
        for (++gaps_; !empty() && spots_.top() == gap; --gaps_) spots_.pop();
        if (gaps_ * 8 > spots_.size()) close_gaps();
    }

private:
    static constexpr ShortSpot gap = 0;

    void close_gaps() {
        spots_.keep_from(0, [](ShortSpot spot) { return spot != gap; });
        gaps_ = 0;
    }

    Pile spots_;
    std::size_t gaps_ = 0;
};

template <class Site>
void carve_growing_tree(Site& site) {
    ActiveCells active;
    for (const Part part : site.parts) {
        active.add(site.begin(part.start, StepKind::Frontier));
        while (!active.empty()) {
            const std::size_t index = active.newest_or_any(site.dice);
            const Spot here = active[index];
            if (const Sides ways = site.fresh_sides(here); ways.any()) {
                active.add(site.extend(here, site.dice.one_of(ways), StepKind::Frontier));
            } else {
                active.remove(index);
                site.observer.step(StepKind::Visit, here);
            }
        }
    }
}

template <class Site>
void carve_prim(Site& site) {
    // Neither fresh nor carved.
    constexpr CellBits waiting = 0x80;
    Pile frontier;
    const auto offer = [&](Spot spot) {
        const bool fresh = site.is_fresh(spot);
        frontier.push_if(fresh, spot);
        site[spot] |= waiting;
        if (fresh) site.observer.step(StepKind::Frontier, spot);
    };
    for (const Part part : site.parts) {
        for (Spot here = site.begin(part.start, StepKind::Visit);;) {
            for (const Side side : all_sides) offer(site.layout.beside(here, side));
            if (frontier.empty()) break;
            here = frontier.take(site.dice.below(frontier.size()));
            site.join(here, site.dice.one_of(site.carved_sides(here)));
            site.pacer.tick();
        }
    }
}

}  // namespace skerry::maze
