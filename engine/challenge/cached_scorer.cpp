#include "challenge/cached_scorer.hpp"

namespace skerry::challenge {
namespace {

// Mapping a pocket costs about a step for each of its cells, so it is done only where it can pay.
constexpr int steps_before_mapping = 150;
constexpr int fewest_needed_to_map = 6;
constexpr int smallest_pocket = 6;
constexpr int largest_pocket = 128;
constexpr int pause_growth = 8;
constexpr int longest_pause = 256;

/// A short island meets few pockets, and clearing a large table would take longer than its proof.
std::size_t pocket_slots(int target) {
    return std::size_t{1} << std::clamp(target / 2, 4, 16);
}

/// Sums of these stand for sets of cells, in any order.
std::uint64_t scrambled(CellIndex spot) {
    std::uint64_t bits = static_cast<std::uint64_t>(spot) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 32) * 0xD6E8FEB86659FD93;
    return bits ^ bits >> 32;
}

}  // namespace

std::optional<int> points_for(const Level& level, int backtracks, Cell last) {
    if (level.goal() == Goal::Struggle) return backtracks;
    const bool is_met =
        level.goal() == Goal::Calm ? backtracks == 0 : last == level.board.ocean.finish;
    return is_met ? std::optional(solved_points) : std::nullopt;
}

std::size_t spot_count(const Level& level) {
    return static_cast<std::size_t>(island::spot_of({level.board.ocean.size().rows, 0}));
}

CachedScorer::CachedScorer(const Level& level)
    : level_(level),
      ocean_(level.board.ocean),
      // Any larger target fails the pre-check just the same.
      target_(std::min(level.board.settings.target,
                       static_cast<int>(level.board.ocean.size().cell_count()) + 1)),
      step_limit_(level.goal() == Goal::Calm ? target_ - 1 : island::default_step_limit),
      calls_(target_, {island::spot_of(level.board.ocean.seed.value())}),
      pockets_(pocket_slots(target_)),
      is_listed_(spot_count(level)) {}

CachedScorer::Report CachedScorer::run() {
    needed_ = target_ - 1;
    steps_left_ = step_limit_;
    map_below_ = steps_left_ - steps_before_mapping;
    pause_ = 0;
    if (std::ssize(ocean_.water_in_reach({&calls_.back().tip, 1}, needed_)) < needed_) return {};

    const bool grown = island::grow(*this);
    for (int call = needed_; call < target_ - 1; ++call) ocean_.make_water(calls_[call].tip);
    const int steps = step_limit_ - std::max(steps_left_, 0);
    if (!grown) return {steps_left_ < 0 ? Outcome::TooComplex : Outcome::Fail, steps};
    const int backtracks = (steps - (target_ - 1)) / 2;
    return {Outcome::Success, steps,
            points_for(level_, backtracks, island::cell_of(calls_.front().tip))};
}

CachedScorer::Report CachedScorer::run_with(std::span<const Cell> more_pits) {
    for (const Cell pit : more_pits) dig(island::spot_of(pit));
    const Report report = run();
    for (const Cell pit : more_pits) fill(island::spot_of(pit));
    return report;
}

CachedScorer::Report CachedScorer::run_for_leads(std::vector<CellIndex>& leads) {
    leads.clear();
    const Report report = run();
    if (report.outcome == Outcome::Success) {
        for (int call = target_ - 2; call >= 0; --call) leads.push_back(calls_[call].tip);
    } else if (report.outcome == Outcome::TooComplex) {
        added_ = &leads;
        run();
        added_ = nullptr;
        for (const CellIndex spot : leads) is_listed_[static_cast<std::size_t>(spot)] = false;
        // The order in which they were met depends on what this scorer happens to remember.
        std::ranges::sort(leads);
    }
    if (const auto finish = level_.board.ocean.finish) std::erase(leads, island::spot_of(*finish));
    return report;
}

inline bool CachedScorer::is_doomed() {
    calls_[needed_].entered.key = 0;
    return needed_ >= fewest_needed_to_map && steps_left_ < map_below_ && candidates().size() > 1 &&
           skip_known_pocket();
}

inline bool CachedScorer::add(CellIndex spot) {
    if (--steps_left_ < 0) return false;
    ocean_.make_land(spot);
    calls_[--needed_].tip = spot;
    if (added_ != nullptr) note_added(spot);
    return true;
}

inline bool CachedScorer::remove(CellIndex spot) {
    if (steps_left_ < 0) return false;
    if (const Pocket& entered = calls_[needed_].entered; entered.key != 0) {
        slot_for(entered.key) = {entered.key, entered.steps - steps_left_, entered.too_long};
    }
    ocean_.make_water(spot);
    ++needed_;
    return --steps_left_ >= 0;
}

[[gnu::noinline]] bool CachedScorer::skip_known_pocket() {
    Call& call = calls_[needed_];
    const int too_wide = std::min(2 * needed_, largest_pocket);
    const std::span<const CellIndex> cells = ocean_.water_in_reach({&call.tip, 1}, too_wide);
    const int size = static_cast<int>(cells.size());
    if (size >= too_wide) {
        // Open water tends to stay open, so look less and less often.
        map_below_ = steps_left_ - pause_;
        pause_ = std::min(pause_ + pause_growth, longest_pause);
        return false;
    }
    if (size < smallest_pocket) return false;
    pause_ = 0;

    std::uint64_t key = 3 * scrambled(call.tip);
    for (const CellIndex spot : cells) key += scrambled(spot);
    const Pocket& known = slot_for(key);
    if (known.key != key || known.too_long > needed_) {
        call.entered = {key, steps_left_, std::min(needed_, size + 1)};
        return false;
    }
    if (added_ != nullptr) {
        // Exhausting a pocket adds all of it. If the steps run out first, only a walk tells where.
        if (known.steps > steps_left_) return false;
        for (const CellIndex spot : cells) note_added(spot);
    }
    steps_left_ -= known.steps;
    return true;
}

[[gnu::noinline]] void CachedScorer::note_added(CellIndex spot) {
    auto listed = is_listed_[static_cast<std::size_t>(spot)];
    if (!listed) added_->push_back(spot);
    listed = true;
}

}  // namespace skerry::challenge
