#include "challenge/best.hpp"

#include <algorithm>
#include <deque>

#include "challenge/cached_scorer.hpp"

// To beat a layout by adding pits, one of them must go on one of its leads (see CachedScorer). So
// the search tries each lead as the next pit, and bars it once tried, so that no set comes up
// twice. It proves the best for one pit, then for two and so on: a search cut short has a good
// answer.

namespace skerry::challenge {
namespace {

/// The best layout met so far.
struct Champion {
    std::optional<int> points;
    std::vector<CellIndex> pits;  // sorted
    int equals = 1;               // the layouts met with these points and as few pits

    void consider(std::optional<int> rival_points, std::span<const CellIndex> rival_pits,
                  int rivals = 1) {
        if (!rival_points || rival_points < points) return;
        if (rival_points == points && rival_pits.size() > pits.size()) return;
        std::vector<CellIndex> sorted(rival_pits.begin(), rival_pits.end());
        std::ranges::sort(sorted);
        const bool is_equal = rival_points == points && sorted.size() == pits.size();
        equals = is_equal ? equals + rivals : rivals;
        if (is_equal && sorted >= pits) return;
        points = rival_points;
        pits = std::move(sorted);
    }

    Best as_best(bool proven) const {
        Best best{PitLayout(pits.size()), points.value_or(0), proven};
        std::ranges::transform(pits, best.pits.begin(), island::cell_of);
        return best;
    }
};

std::uint64_t work_of(const Level& level, const CachedScorer::Report& report) {
    return level.board.settings.target + report.steps / 256;
}

/// Every layout that has one lead of the bare level as a pit, and none of the leads before it.
struct alignas(64) Branch {  // a cache line to itself, since threads write to neighbouring ones
    Champion champion;
    std::atomic<std::uint64_t> work = 0;
    bool finished = false;
    bool may_go_deeper = false;  // some layout would have taken one more pit
};

/// The search of all layouts of up to `most_pits` pits.
struct Round {
    const Level& level;
    std::span<const CellIndex> first_leads;
    std::size_t most_pits;
    std::uint64_t work_limit;
    Progress& progress;
    std::vector<Branch> branches = std::vector<Branch>(first_leads.size());

    /// A branch counts only if it and those before it fit the limit, as they would on one thread.
    bool is_over_limit_at(std::size_t last) const {
        std::uint64_t work = 0;
        for (std::size_t index = 0; index <= last; ++index) work += branches[index].work;
        return work > work_limit;
    }
};

/// One thread's share of the search.
class Explorer {
public:
    explicit Explorer(const Level& level) : scorer_(level), barred_(spot_count(level)) {}

    void search_branch(Round& round, std::size_t index) {
        round_ = &round;
        index_ = index;
        work_ = next_check_ = 0;
        leads_.resize(round.most_pits);
        bar(round.first_leads.first(index), true);
        branch().finished = try_pit(round.first_leads[index]);
        branch().work = work_;
        bar(round.first_leads.first(index), false);
    }

private:
    Branch& branch() { return round_->branches[index_]; }

    void bar(std::span<const CellIndex> spots, bool barred) {
        for (const CellIndex spot : spots) barred_[static_cast<std::size_t>(spot)] = barred;
    }

    /// These two return false if the search must stop.
    bool try_pit(CellIndex pit) {
        if (must_stop()) return false;
        scorer_.dig(pit);
        pits_.push_back(pit);
        const bool finished = explore();
        pits_.pop_back();
        scorer_.fill(pit);
        return finished;
    }

    bool explore() {
        if (pits_.size() == round_->most_pits) {
            const CachedScorer::Report report = scorer_.run();
            count(report);
            branch().may_go_deeper |= report.outcome != Outcome::Fail;
            return true;
        }
        std::vector<CellIndex>& leads = leads_[pits_.size()];
        count(scorer_.run_for_leads(leads));
        std::erase_if(leads,
                      [&](CellIndex spot) { return barred_[static_cast<std::size_t>(spot)]; });
        const bool finished = std::ranges::all_of(leads, [&](CellIndex lead) {
            bar({&lead, 1}, true);
            return try_pit(lead);
        });
        bar(leads, false);
        return finished;
    }

    void count(const CachedScorer::Report& report) {
        work_ += work_of(round_->level, report);
        branch().champion.consider(report.points, pits_);
    }

    bool must_stop() {
        constexpr int work_between_checks = 1'000;
        if (work_ < next_check_) return false;
        round_->progress.advance(0);
        next_check_ = work_ + work_between_checks;
        branch().work = work_;
        return round_->is_over_limit_at(index_);
    }

    CachedScorer scorer_;
    std::vector<bool> barred_;
    std::vector<CellIndex> pits_;
    std::vector<std::vector<CellIndex>> leads_;  // by the number of pits placed
    Round* round_ = nullptr;
    std::size_t index_ = 0;
    std::uint64_t work_ = 0;
    std::uint64_t next_check_ = 0;
};

template <class Work>
void until_cancelled(Work work) {
    try {
        work();
    } catch (const Cancelled&) {
        // What has been found so far still counts.
    }
}

/// No number of pits can score more. The step limit leaves room for only so many backtracks.
int ceiling_of(const Level& level) {
    if (level.goal() != Goal::Struggle) return solved_points;
    return (island::default_step_limit - (level.board.settings.target - 1)) / 2;
}

void search_round(Round& round, std::deque<Explorer>& explorers) {
    // Early branches have fewest cells barred, so they are the largest.
    const std::size_t count = round.branches.size();
    round.progress.begin(count * (count + 1) / 2);
    std::atomic<std::size_t> next = 0;
    until_cancelled([&] {
        parallel_for(explorers.size(), static_cast<int>(explorers.size()), [&](std::size_t thread) {
            for (std::size_t index = next++; index < count; index = next++) {
                explorers[thread].search_branch(round, index);
                round.progress.advance(count - index);
            }
        });
    });
}

/// Adds the pit that gains most, for as long as one gains and pits and work are left.
void extend_greedily(const Level& level, Champion& champion, std::uint64_t work_limit,
                     Progress& progress) {
    CachedScorer scorer(level);
    std::vector<CellIndex> leads;
    std::uint64_t work = 0;
    for (bool gained = true; gained && std::ssize(champion.pits) < level.budget();) {
        std::vector<CellIndex> pits = champion.pits;
        for (const CellIndex pit : pits) scorer.dig(pit);
        scorer.run_for_leads(leads);
        pits.emplace_back();
        for (const CellIndex lead : leads) {
            if (work > work_limit) return;
            progress.advance(0);
            pits.back() = lead;
            const CachedScorer::Report report = scorer.run_with(std::array{island::cell_of(lead)});
            work += work_of(level, report);
            champion.consider(report.points, pits);
        }
        gained = champion.pits.size() == pits.size();
    }
}

/// Returns false if the search was cut short.
bool search_layouts(const Level& level, Champion& champion, Progress& progress,
                    const SearchOptions& options) {
    std::vector<CellIndex> leads;
    champion = {CachedScorer(level).run_for_leads(leads).points};
    std::deque<Explorer> explorers;
    while (explorers.size() < std::min<std::size_t>(options.threads, leads.size())) {
        explorers.emplace_back(level);
    }

    std::uint64_t work_left = options.work_limit;
    bool may_go_deeper = !leads.empty();
    for (int most_pits = 1; most_pits <= level.budget() && may_go_deeper; ++most_pits) {
        if (champion.points == ceiling_of(level)) break;
        Round round{level, leads, static_cast<std::size_t>(most_pits), work_left, progress};
        search_round(round, explorers);
        may_go_deeper = false;
        for (const Branch& branch : round.branches) {
            const bool counts = branch.finished && branch.work <= work_left;
            if (counts || progress.cancelled()) {
                champion.consider(branch.champion.points, branch.champion.pits,
                                  branch.champion.equals);
            }
            if (!counts) return false;
            work_left -= branch.work;
            may_go_deeper |= branch.may_go_deeper;
        }
    }
    return true;
}

}  // namespace

Best find_best(const Level& level, Progress& progress, const SearchOptions& options) {
    Champion champion;
    const bool finished = search_layouts(level, champion, progress, options);
    if (!finished && level.goal() == Goal::Struggle) {
        until_cancelled(
            [&] { extend_greedily(level, champion, options.work_limit / 8, progress); });
    }
    return champion.as_best(finished || champion.points == ceiling_of(level));
}

std::optional<int> count_answers(const Level& level, Progress& progress,
                                 const SearchOptions& options) {
    Champion champion;
    if (!search_layouts(level, champion, progress, options)) return std::nullopt;
    return champion.points ? champion.equals : 0;
}

Best find_best(const Level& level, const SearchOptions& options) {
    Progress unwatched;
    return find_best(level, unwatched, options);
}

}  // namespace skerry::challenge
