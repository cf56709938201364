#pragma once

#include "maze/pile.hpp"
#include "maze/search.hpp"

// The solvers that look down on the whole maze. All three find a shortest route.

namespace skerry::maze {

/// A cell that waits to be entered, and its side that leads back.
struct Arrival {
    ShortSpot packed;

    static Arrival at(Spot spot, Side back) {
        return {static_cast<ShortSpot>(spot << 2 | static_cast<Spot>(back))};
    }
    Spot spot() const { return packed >> 2; }
    Side back() const { return static_cast<Side>(packed & 3); }
};

/// The queue of a breadth-first search. A table turns a set of exits into the arrivals beyond
/// them, so a cell's neighbours all join at once, with no loop and no branch.
class ArrivalQueue {
public:
    explicit ArrivalQueue(const Layout& layout) : slots_(1024) {
        for (unsigned exits = 0; exits < 16; ++exits) {
            std::size_t count = 0;
            for (const Side side : all_sides) {
                if (!Sides{exits}.has(side)) continue;
                offsets_[exits][count++] = Arrival::at(layout.step(side), opposite(side)).packed;
            }
        }
    }

    bool empty() const { return head_ == tail_; }
    Arrival pop() { return {slots_[head_++]}; }

    void push_beyond(Spot spot, Sides exits) {
        if (tail_ + 4 > slots_.size()) [[unlikely]]
            make_room();
        Four arrivals = offsets_[exits.bits];
        for (ShortSpot& arrival : arrivals) arrival += static_cast<ShortSpot>(spot << 2);
        std::ranges::copy(arrivals, &slots_[tail_]);
        tail_ += exits.count();
    }

private:
    using Four = std::array<ShortSpot, 4>;

    /// Reusing the front keeps the queue small enough to stay in the cache.
    void make_room() {
        std::copy(slots_.data() + head_, slots_.data() + tail_, slots_.data());
        tail_ -= head_;
        head_ = 0;
        if (tail_ > slots_.size() / 4) slots_.resize(2 * slots_.size());
    }

    std::array<Four, 16> offsets_{};
    Bulk<ShortSpot> slots_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

template <class Search>
void offer_beyond(Search& search, Spot spot, Sides exits) {
    for (const Side side : all_sides) {
        if (exits.has(side)) search.observer.offer(search.layout.beside(spot, side));
    }
}

/// Only a loop can queue a cell twice, so it is quicker to check when a cell leaves the queue than
/// before it joins.
template <class Search>
Stop solve_breadth_first(Search& search, Spot start, ArrivalQueue& queue) {
    search.begin(start, StepKind::Visit);
    if (search.is_goal(start)) return Stop::at(start);
    queue.push_beyond(start, search.exits(start));
    offer_beyond(search, start, search.exits(start));
    while (!queue.empty()) {
        const Arrival arrival = queue.pop();
        const Spot here = arrival.spot();
        if (search.is_seen(here)) continue;
        const Sides onward = search.exits(here).without(arrival.back());
        const bool is_goal = search.is_goal(here);
        search.enter(here, arrival.back(), StepKind::Visit);
        if (is_goal) return Stop::at(here);
        queue.push_beyond(here, onward);
        offer_beyond(search, here, onward);
    }
    return {};
}

template <class Search>
Stop solve_breadth_first(Search& search, Spot start) {
    ArrivalQueue queue(search.layout);
    return solve_breadth_first(search, start, queue);
}

/// Without loops only the route is left after the filling. With loops a search must choose.
template <class Search>
Stop solve_dead_end_fill(Search& search, Spot start) {
    for (Spot spot = search.layout.first(); spot < search.layout.end(); ++spot) {
        for (Spot here = spot; search.exits(here).count() == 1;) {
            if (here == start || search.is_goal(here)) break;
            search.observer.step(StepKind::Discard, here);
            search.pacer.tick();
            here = search.shut(here, search.exits(here).first());
        }
    }
    return solve_breadth_first(search, start);
}

/// The smallest rectangle round the goals. The distance to it never overstates the way left, and
/// takes no longer to find for a thousand goals than for one.
class GoalBox {
public:
    explicit GoalBox(std::span<const Cell> goals) : low_(goals.front()), high_(goals.front()) {
        for (const Cell goal : goals) {
            low_ = {std::min(low_.row, goal.row), std::min(low_.col, goal.col)};
            high_ = {std::max(high_.row, goal.row), std::max(high_.col, goal.col)};
        }
    }

    int distance_from(Cell cell) const {
        return std::max({0, low_.row - cell.row, cell.row - high_.row}) +
               std::max({0, low_.col - cell.col, cell.col - high_.col});
    }

private:
    Cell low_;
    Cell high_;
};

/// A cell's estimate is the moves made plus the distance left. A move raises it by 0, 1 or 2, so
/// three piles, used in rotation, do the work of a priority queue.
template <class Search>
Stop solve_a_star(Search& search, Spot start) {
    const GoalBox goals(search.goals);
    std::array<Pile, 3> piles;
    std::size_t lowest = 0;
    for (Spot here = search.begin(start, StepKind::Visit);;) {
        if (search.is_goal(here)) return Stop::at(here);
        const Cell cell = search.layout.cell(here);
        const int distance = goals.distance_from(cell);
        for (Sides ways = search.unseen_exits(here); ways.any();
             ways = ways.without(ways.first())) {
            const Side side = ways.first();
            const Spot next = search.layout.beside(here, side);
            const int rise = 1 + goals.distance_from(neighbour(cell, side)) - distance;
            piles[(lowest + rise) % 3].push(Arrival::at(next, opposite(side)).packed);
            search.observer.offer(next);
        }
        Arrival arrival{};
        do {
            for (int tried = 0; piles[lowest].empty(); lowest = (lowest + 1) % 3) {
                if (++tried == 3) return {};
            }
            arrival = {static_cast<ShortSpot>(piles[lowest].pop())};
        } while (search.is_seen(arrival.spot()));
        here = arrival.spot();
        search.enter(here, arrival.back(), StepKind::Visit);
    }
}

}  // namespace skerry::maze
