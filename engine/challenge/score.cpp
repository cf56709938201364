#include "challenge/score.hpp"

#include <fmt/core.h>

#include "challenge/cached_scorer.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {
namespace {

std::string why_no_points(const Level& level, const island::Run& run) {
    if (run.verdict.outcome == Outcome::Fail) {
        return fmt::format("No score: the island must still reach its target ({}).",
                           run.verdict.reason);
    }
    if (run.verdict.outcome == Outcome::TooComplex) {
        return fmt::format("No score: the trap is too big. The island must finish within {}.",
                           counted(island::default_step_limit, "step"));
    }
    if (level.goal() == Goal::Calm) {
        return fmt::format("Not calm yet: the island makes {}.",
                           counted(run.cost.backtracks, "backtrack"));
    }
    return fmt::format("No landfall yet: the island ends on {}, and the finish is {}.",
                       to_string(run.island.back()), to_string(level.board.ocean.finish.value()));
}

/// The least n with n^root ≥ number^(root - 1). Multiplying rounds alike everywhere; pow() does
/// not.
int fractional_power(int number, int root) {
    const auto power = [](double base, int exponent) {
        double product = 1;
        while (exponent-- > 0) product *= base;
        return product;
    };
    int low = 0;
    for (int high = number; low < high;) {
        const int middle = (low + high) / 2;
        if (power(middle, root) >= power(number, root - 1)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

/// Keeps the newest cell of a finished search.
struct LastCell : island::NoObserver {
    void ended(std::span<const CellIndex> cells) { cell = island::cell_of(cells.back()); }

    Cell cell;
};

}  // namespace

Score score(const Level& level, std::span<const Cell> pits) {
    check_layout(level, pits);
    Score result{island::record(island::with_pits(level.board, pits))};
    const island::Run& run = result.run;
    if (run.verdict.outcome == Outcome::Success) {
        result.points = points_for(level, run.cost.backtracks, run.island.back());
    }
    if (!result.points) result.why_no_points = why_no_points(level, run);
    return result;
}

std::optional<int> points_of(const Level& level, std::span<const Cell> pits) {
    check_layout(level, pits);
    LastCell last;
    const island::Result result = island::search(island::with_pits(level.board, pits), last);
    if (result.outcome != Outcome::Success) return std::nullopt;
    return points_for(level, result.cost.backtracks, last.cell);
}

Grid<int> wasted_steps(const Level& level, const island::Run& run) {
    Grid<int> wasted(level.board.ocean.size());
    for (const Step step : run.steps) wasted[step.cell()] += step.kind() == StepKind::Backtrack;
    return wasted;
}

std::vector<int> pit_worths(const Level& level, std::span<const Cell> pits, Progress& progress) {
    check_layout(level, pits);
    CachedScorer scorer(level);
    for (const Cell pit : pits) scorer.dig(island::spot_of(pit));
    const int with_all = scorer.run().points.value_or(0);
    std::vector<int> worths;
    for (const Cell pit : pits) {
        progress.advance(0);
        scorer.fill(island::spot_of(pit));
        worths.push_back(with_all - scorer.run().points.value_or(0));
        scorer.dig(island::spot_of(pit));
    }
    return worths;
}

std::vector<int> pit_worths(const Level& level, std::span<const Cell> pits) {
    Progress unwatched;
    return pit_worths(level, pits, unwatched);
}

std::string_view task_of(Goal goal) {
    constexpr std::array tasks{"Make the island backtrack as often as you can, and still finish.",
                               "Make the island finish with no backtrack at all.",
                               "Make the island's last cell the finish."};
    return tasks[static_cast<std::size_t>(goal)];
}

double ratio_for(const Level& level, int points) {
    return Cost{points + level.board.settings.target - 1, points}.ratio();
}

std::string_view name_of(Medal medal) {
    constexpr std::array names{"none", "bronze", "silver", "gold", "perfect"};
    return names[static_cast<std::size_t>(medal)];
}

int points_needed(Medal medal, const Best& best) {
    constexpr std::array percents{0, 50, 70, 90, 100};
    const int share = (best.points * percents[static_cast<std::size_t>(medal)] + 99) / 100;
    if (medal == Medal::Bronze) return std::min(share, fractional_power(best.points, 2));
    if (medal == Medal::Silver) return std::min(share, fractional_power(best.points, 5));
    return share;
}

Medal medal_for(std::optional<int> points, const Best& best) {
    for (const Medal medal : {Medal::Perfect, Medal::Gold, Medal::Silver, Medal::Bronze}) {
        if (medal == Medal::Perfect && !best.proven) continue;
        if (points >= points_needed(medal, best)) return medal;
    }
    return Medal::None;
}

bool has_medals(const Level& level) {
    return level.best || level.goal() != Goal::Struggle;
}

Medal medal_for(const Level& level, std::optional<int> points) {
    if (level.goal() != Goal::Struggle)
        return points >= solved_points ? Medal::Perfect : Medal::None;
    return level.best ? medal_for(points, *level.best) : Medal::None;
}

double Histogram::percent_below(int own_points) const {
    const auto lower = std::ranges::lower_bound(points, own_points) - points.begin();
    return 100.0 * static_cast<double>(lower + unscored()) / layouts;
}

Histogram random_layouts(const Level& level, Progress& progress) {
    std::vector<Cell> water = island::water_in_reach(level.board.ocean);
    const auto cells = static_cast<std::uint32_t>(water.size());
    const auto pits = std::min<std::uint32_t>(level.budget(), cells);
    CachedScorer scorer(level);
    Random random(0);
    Histogram histogram;
    progress.begin(Histogram::layouts);
    for (int layout = 0; layout < Histogram::layouts; ++layout) {
        progress.advance();
        for (std::uint32_t pit = 0; pit < pits; ++pit) {
            std::swap(water[pit], water[pit + random.below(cells - pit)]);
        }
        if (const auto points = scorer.run_with(std::span(water).first(pits)).points) {
            histogram.points.push_back(*points);
            ++histogram.bins[Histogram::bin_of(ratio_for(level, *points))];
        }
    }
    std::ranges::sort(histogram.points);
    return histogram;
}

Histogram random_layouts(const Level& level) {
    Progress unwatched;
    return random_layouts(level, unwatched);
}

}  // namespace skerry::challenge
