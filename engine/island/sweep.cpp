#include "island/sweep.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "island/run.hpp"

namespace skerry::island {
namespace {

Cell random_water(const Ocean& ocean, Random& random) {
    const GridSize size = ocean.size();
    for (;;) {
        const auto index =
            static_cast<int>(random.below(static_cast<std::uint32_t>(size.cell_count())));
        const Cell cell{index / size.cols, index % size.cols};
        if (ocean.is_water(cell)) return cell;
    }
}

/// The value that `share` of them lie below, read off between the nearest two. Reorders `values`.
double quantile(std::vector<double>& values, double share) {
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = values.begin() + static_cast<std::ptrdiff_t>(place);
    std::ranges::nth_element(values, below);
    const double beyond = place - std::floor(place);
    if (beyond == 0) return *below;
    return *below + beyond * (*std::min_element(below + 1, values.end()) - *below);
}

int middle_run(std::span<const double> ratios) {
    std::vector<int> numbers(ratios.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    const auto middle = numbers.begin() + std::ssize(numbers) / 2;
    std::ranges::nth_element(numbers, middle, {},
                             [&](int number) { return std::pair(ratios[number], number); });
    return *middle;
}

}  // namespace

void check_plan(const SweepPlan& plan) {
    const auto densities = std::ssize(plan.densities);
    if (densities < 1 || densities > max_sweep_densities) {
        refuse("a sweep takes from 1 to {} densities, not {}", max_sweep_densities, densities);
    }
    if (plan.runs < 1 || plan.runs > max_sweep_runs) {
        refuse("a sweep takes from 1 to {} runs a density", with_commas(max_sweep_runs));
    }
    if (densities * plan.runs > max_sweep_total) {
        refuse("{} densities of {} runs are too many: the limit is {} runs in all", densities,
               with_commas(plan.runs), with_commas(max_sweep_total));
    }
    const Ocean& ocean = plan.board.ocean;
    if (ocean.pit_count() == std::ssize(ocean.terrain.values())) {
        refuse("the ocean has no water for a seed");
    }
    check_depth(sweep_board(plan.board, std::ranges::min(plan.densities), 0));
}

Board sweep_board(const Board& base, double density, int number) {
    Board board{base.ocean, base.settings};
    Random random(derive(base.settings.rng, number));
    board.settings.rng = random.below(1'000'000'000);
    if (!board.ocean.seed) board.ocean.seed = random_water(board.ocean, random);
    board.ocean.sprinkle(density, random);
    return board;
}

SweepPoint summarise(double density, std::span<const Result> results) {
    SweepPoint point{.density = density, .runs = static_cast<int>(results.size())};
    for (const Result& result : results) ++point.endings[static_cast<std::size_t>(result.outcome)];

    std::vector<double> values(results.size());
    std::ranges::transform(results, values.begin(), [](Result run) { return run.cost.ratio(); });
    point.typical_run = middle_run(values);
    point.ratio = {quantile(values, 0.25), quantile(values, 0.5), quantile(values, 0.75)};

    std::ranges::transform(results, values.begin(), [](Result run) { return run.cost.backtracks; });
    point.worst_run = static_cast<int>(std::ranges::max_element(values) - values.begin());
    point.median_backtracks = quantile(values, 0.5);
    return point;
}

Result measure_one_of_many(const Board& board, Progress& progress) {
    const Settings& settings = board.settings;
    const bool brief = settings.step_limit <= default_step_limit && settings.rule == Rule::Tip &&
                       !settings.look_ahead;
    return brief ? measure(board) : measure(board, progress);
}

Sweep::Sweep(SweepPlan plan) : plan_(std::move(plan)) {
    check_plan(plan_);
    results_.assign(plan_.densities.size(), std::vector<Result>(plan_.runs));
}

void Sweep::run_until(int runs, int threads, Progress& progress) {
    // A run takes microseconds, so threads take several at a time, and seldom meet at a counter.
    const int end = std::clamp(runs, done_, plan_.runs);
    const int batch = std::clamp((end - done_) / (8 * threads), 1, 32);
    const std::size_t batches = (end - done_ + batch - 1) / batch;
    parallel_for(batches * results_.size(), threads, [&](std::size_t task) {
        const std::size_t index = task % results_.size();
        const int first = done_ + static_cast<int>(task / results_.size()) * batch;
        const int count = std::min(batch, end - first);
        for (int number = first; number < first + count; ++number) {
            results_[index][number] = measure_one_of_many(
                sweep_board(plan_.board, plan_.densities[index], number), progress);
        }
        progress.advance(count);
    });
    done_ = end;
}

std::vector<SweepPoint> Sweep::points() const {
    std::vector<SweepPoint> points;
    for (std::size_t index = 0; index < results_.size() && done_ > 0; ++index) {
        points.push_back(summarise(plan_.densities[index], results(index)));
    }
    return points;
}

std::vector<std::string> traits_of(const SweepPlan& plan) {
    const Settings& settings = plan.board.settings;
    const Ocean& ocean = plan.board.ocean;
    std::vector<std::string> traits{std::string(name_of(settings.rule)),
                                    "target " + with_commas(settings.target),
                                    to_string(ocean.size())};
    if (ocean.pit_count() > 0) traits.push_back(counted(ocean.pit_count(), "fixed pit"));
    if (ocean.seed) traits.push_back("seed " + to_string(*ocean.seed));
    if (settings.randomize) traits.emplace_back("Randomize");
    if (settings.look_ahead) traits.emplace_back("look ahead");
    if (settings.fewest_exits) traits.emplace_back("fewest exits");
    if (!settings.precheck) traits.emplace_back("no pre-check");
    if (settings.step_limit != default_step_limit) {
        traits.push_back("limit " + with_commas(settings.step_limit));
    }
    return traits;
}

std::string sweep_csv(std::span<const SweepSeries> all) {
    std::string csv =
        "density,runs,success,fail,too_complex,median_ratio,median_backtracks,"
        "lower_quartile_ratio,upper_quartile_ratio,typical_run,worst_run,rng,series\n";
    for (const auto& [plan, points] : all) {
        for (const SweepPoint& point : points) {
            csv += fmt::format("{},{},{},{},{},{},{},{},{},{},\"{}\"\n", point.density, point.runs,
                               fmt::join(point.endings, ","), point.ratio.median,
                               point.median_backtracks, point.ratio.lower, point.ratio.upper,
                               point.typical_run, point.worst_run, plan.board.settings.rng,
                               fmt::join(traits_of(plan), ", "));
        }
    }
    return csv;
}

}  // namespace skerry::island
