#pragma once

#include <array>
#include <span>

#include "core/progress.hpp"
#include "island/search.hpp"

namespace skerry::island {

inline constexpr int max_sweep_densities = 101;
inline constexpr int max_sweep_runs = 1'000'000;  // at one density
inline constexpr int max_sweep_total = 20'000'000;

/// Many runs at each of several pit densities.
struct SweepPlan {
    /// Every run starts from this. Its pits stay; without a seed, each run gets one at random.
    Board board;
    std::vector<double> densities{0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60};  // percent
    int runs = 2000;

    friend bool operator==(const SweepPlan&, const SweepPlan&) = default;
};

/// Refuses a plan that is past a limit, or has no water for a seed.
void check_plan(const SweepPlan& plan);

/// The board of run `number`, counted from 0. At a higher density the same number gives the same
/// board with more pits, so neighbouring points differ by their density and not by luck.
Board sweep_board(const Board& base, double density, int number);

struct Quartiles {
    double lower = 0;
    double median = 0;
    double upper = 0;

    friend bool operator==(const Quartiles&, const Quartiles&) = default;
};

/// The runs at one density.
struct SweepPoint {
    double density = 0;
    int runs = 0;
    std::array<int, 3> endings{};  // by Outcome
    Quartiles ratio;
    double median_backtracks = 0;
    int typical_run = 0;  // the middle one by ratio
    int worst_run = 0;    // the first with the most backtracks

    int count(Outcome outcome) const { return endings[static_cast<std::size_t>(outcome)]; }
    double percent(Outcome outcome) const { return 100.0 * count(outcome) / runs; }

    friend bool operator==(const SweepPoint&, const SweepPoint&) = default;
};

/// `results` must not be empty.
SweepPoint summarise(double density, std::span<const Result> results);

/// A sweep under way. A run depends on its number alone, so neither the number of threads nor
/// stopping to look changes the result.
class Sweep {
public:
    explicit Sweep(SweepPlan plan);

    /// Goes on until every density has `runs` runs. Advances `progress` by one a run.
    void run_until(int runs, int threads, Progress& progress);

    /// One a density, or none before the first run.
    std::vector<SweepPoint> points() const;
    /// The runs at the plan's density number `index`, by number.
    std::span<const Result> results(std::size_t index) const {
        return std::span(results_[index]).first(done_);
    }

private:
    SweepPlan plan_;
    std::vector<std::vector<Result>> results_;
    int done_ = 0;
};

/// measure(), for one run among many: it watches for a cancel only if it could take long.
Result measure_one_of_many(const Board& board, Progress& progress);

/// What a plot shows of a sweep.
struct SweepSeries {
    SweepPlan plan;
    std::vector<SweepPoint> points;
};

/// The plan in short phrases: "tip", "target 100", "20×30", "look ahead".
std::vector<std::string> traits_of(const SweepPlan& plan);

/// One row a point, under a header.
std::string sweep_csv(std::span<const SweepSeries> all);

}  // namespace skerry::island
