#pragma once

#include "island/board.hpp"
#include "island/edges.hpp"
#include "island/recursion.hpp"
#include "replay/recording.hpp"

namespace skerry::island {

/// What search() tells as it goes. Derive from this and hide the parts you want: the rest
/// compiles away.
struct NoObserver {
    static void step(Step /*step*/) {}
    /// A call, made with `island`, has put its candidates in the order that it will try them.
    static void ordered(std::span<const CellIndex> /*island*/,
                        std::span<const CellIndex> /*candidates*/) {}
    /// The search has ended with these cells, oldest first.
    static void ended(std::span<const CellIndex> /*island*/) {}
};

struct Result {
    Outcome outcome = Outcome::Fail;
    Cost cost;
};

/// The island that grow() works on. It keeps the books, so that the recursion need not.
template <class Edge, class Observer>
class GrowingIsland {
public:
    GrowingIsland(PaddedOcean& waters, Cell seed, const Settings& settings, Observer& observer)
        : ocean_(waters),
          settings_(settings),
          observer_(observer),
          cells_(std::min(settings.target, max_depth), spot_of(seed)),
          edge_(static_cast<int>(cells_.size())),
          random_(settings.rng),
          steps_left_(settings.step_limit) {}

    bool is_complete() const { return size_ == settings_.target; }
    bool is_doomed() { return settings_.look_ahead && lacks_water(); }

    auto candidates() { return edge_.collect(ocean_, cells()); }

    template <class Spots>
    void sort_or_shuffle(Spots& spots) {
        if (settings_.randomize) {
            random_.shuffle(spots);
        } else {
            Edge::sort(spots);
        }
        if (settings_.fewest_exits) put_fewest_exits_first({spots.begin(), spots.end()});
        observer_.ordered(cells(), {spots.begin(), spots.end()});
    }

    bool add(CellIndex spot) {
        if (!take_step(StepKind::Add, spot)) return false;
        ocean_.make_land(spot);
        cells_[size_++] = spot;
        return true;
    }

    bool remove(CellIndex spot) {
        if (!take_step(StepKind::Backtrack, spot)) return false;
        ocean_.make_water(spot);
        --size_;
        return true;
    }

    Result run() {
        const bool grown = !(settings_.precheck && lacks_water()) && grow(*this);
        observer_.ended(cells());
        const int steps = settings_.step_limit - std::max(steps_left_, 0);
        const int backtracks = (steps - (size_ - 1)) / 2;
        const Outcome failure = steps_left_ < 0 ? Outcome::TooComplex : Outcome::Fail;
        return {grown ? Outcome::Success : failure, {steps - backtracks, backtracks}};
    }

private:
    std::span<const CellIndex> cells() const { return std::span(cells_).first(size_); }

    bool take_step(StepKind kind, CellIndex spot) {
        if (--steps_left_ < 0) return false;
        observer_.step(Step(kind, cell_of(spot)));
        return true;
    }

    // Not inlined: the locals of these two would swell every frame of the recursion.
    [[gnu::noinline]] bool lacks_water() {
        const int needed = settings_.target - size_;
        return std::ssize(ocean_.water_in_reach(Edge::growing(cells()), needed)) < needed;
    }

    /// A stable counting sort.
    [[gnu::noinline]] void put_fewest_exits_first(std::span<CellIndex> spots) {
        if (spots.size() < 2) return;
        for (const CellIndex spot : spots)
            by_exits_[ocean_.water_beside(spot).count].push_back(spot);
        auto next = spots.begin();
        for (std::vector<CellIndex>& group : by_exits_) {
            for (const CellIndex spot : group) *next++ = spot;
            group.clear();
        }
    }

    PaddedOcean& ocean_;
    const Settings settings_;
    Observer& observer_;
    std::vector<CellIndex> cells_;
    Edge edge_;
    Random random_;
    int size_ = 1;
    int steps_left_;
    std::array<std::vector<CellIndex>, 4>
        by_exits_;  // a candidate touches land, so 3 exits at most
};

/// Runs the pre-check and the recursion. The board must have a seed.
template <class Observer>
Result search(const Board& board, Observer& observer) {
    check_depth(board);
    PaddedOcean waters(board.ocean);
    const Cell seed = board.ocean.seed.value();
    if (board.settings.rule == Rule::Tip) {
        return GrowingIsland<TipEdge, Observer>(waters, seed, board.settings, observer).run();
    }
    return GrowingIsland<CoastEdge, Observer>(waters, seed, board.settings, observer).run();
}

}  // namespace skerry::island
