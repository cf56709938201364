#include "challenge/score.hpp"

#include <fmt/core.h>

#include "challenge/cached_scorer.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {
namespace {

std::string why_no_points(const Verdict& verdict) {
    if (verdict.outcome == Outcome::Success) return "";
    if (verdict.outcome == Outcome::TooComplex) {
        return fmt::format("No score: the trap is too good. The island must finish within {}.",
                           counted(island::default_step_limit, "step"));
    }
    return fmt::format("No score: the island must still reach its target ({}).", verdict.reason);
}

}  // namespace

Score score(const Level& level, std::span<const Cell> pits) {
    check_layout(level, pits);
    Score result{island::record(island::with_pits(level.board, pits))};
    result.points = points_for(result.run.verdict.outcome, result.run.cost);
    result.why_no_points = why_no_points(result.run.verdict);
    return result;
}

std::optional<int> points_of(const Level& level, std::span<const Cell> pits) {
    check_layout(level, pits);
    const island::Result result = island::measure(island::with_pits(level.board, pits));
    return points_for(result.outcome, result.cost);
}

Grid<int> wasted_steps(const Level& level, const island::Run& run) {
    Grid<int> wasted(level.board.ocean.size());
    for (const Step step : run.steps) wasted[step.cell()] += step.kind() == StepKind::Backtrack;
    return wasted;
}

std::vector<int> pit_worths(const Level& level, std::span<const Cell> pits) {
    check_layout(level, pits);
    CachedScorer scorer(level);
    for (const Cell pit : pits) scorer.dig(island::spot_of(pit));
    const int with_all = scorer.run().points.value_or(0);
    std::vector<int> worths;
    for (const Cell pit : pits) {
        scorer.fill(island::spot_of(pit));
        worths.push_back(with_all - scorer.run().points.value_or(0));
        scorer.dig(island::spot_of(pit));
    }
    return worths;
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
    return (best.backtracks * percents[static_cast<std::size_t>(medal)] + 99) / 100;
}

Medal medal_for(std::optional<int> points, const Best& best) {
    for (const Medal medal : {Medal::Perfect, Medal::Gold, Medal::Silver, Medal::Bronze}) {
        if (medal == Medal::Perfect && !best.proven) continue;
        if (points >= points_needed(medal, best)) return medal;
    }
    return Medal::None;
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
