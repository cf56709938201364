#include "challenge/fairness.hpp"

#include <algorithm>

#include "challenge/cached_scorer.hpp"
#include "challenge/score.hpp"

namespace skerry::challenge {

Best climb(const Level& level, Progress& progress) {
    std::vector<Cell> water = island::water_in_reach(level.board.ocean);
    std::ranges::sort(water);
    CachedScorer scorer(level);
    PitLayout pits;
    std::optional<int> points = scorer.run().points;

    const auto try_last_pit_everywhere = [&](PitLayout trial, const PitLayout& taken) {
        for (const Cell cell : water) {
            if (std::ranges::count(taken, cell) > 0) continue;
            progress.advance(0);
            trial.back() = cell;
            if (const auto scored = scorer.run_with(trial).points; scored > points) {
                points = scored;
                pits = trial;
            }
        }
    };
    PitLayout before;
    do {
        before = pits;
        if (std::ssize(before) < level.budget()) {
            PitLayout one_more = before;
            one_more.emplace_back();
            try_last_pit_everywhere(one_more, before);
        }
        for (std::size_t moved = 0; moved < before.size(); ++moved) {
            PitLayout reordered = before;
            std::swap(reordered[moved], reordered.back());
            try_last_pit_everywhere(reordered, before);
        }
        std::ranges::sort(pits);
    } while (pits != before);
    return {pits, points.value_or(0)};
}

Best climb(const Level& level) {
    Progress unwatched;
    return climb(level, unwatched);
}

bool has_foothold(const Level& level) {
    return climb(level).points >= points_needed(Medal::Bronze, level.best.value());
}

bool is_clean(const Level& level) {
    const island::Run run = score(level, level.best.value().pits).run;
    const Grid<int> wasted = wasted_steps(level, run);
    int on_island = 0;
    for (const Cell cell : run.island) on_island += wasted[cell];
    return 4 * on_island <= run.cost.backtracks;
}

}  // namespace skerry::challenge
