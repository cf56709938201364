#pragma once

#include "challenge/level.hpp"
#include "island/search.hpp"

namespace skerry::challenge {

using island::CellIndex;

/// What a run scores if it succeeded with these backtracks, and `last` as its newest cell.
std::optional<int> points_for(const Level& level, int backtracks, Cell last);

/// An island for grow() that plays one level over and over with different pits.
///
/// Nearly all the steps of a costly run are spent in pockets, and what a pocket costs depends only
/// on its cells and the way in. So a scorer remembers each pocket that it has exhausted, and when
/// it meets one again, in this run or a later one, it pays the steps without walking them.
class CachedScorer {
public:
    struct Report {
        Outcome outcome = Outcome::Fail;
        int steps = 0;
        std::optional<int> points;
    };

    /// `level` must outlive the scorer.
    explicit CachedScorer(const Level& level);

    void dig(CellIndex pit) { ocean_.make_land(pit); }
    void fill(CellIndex pit) { ocean_.make_water(pit); }

    Report run();
    Report run_with(std::span<const Cell> more_pits);

    /// Runs, and lists the cells of which one must become a pit for the score to rise:
    /// - After a SUCCESS, the island. While it stands, the run ends on it, and pits only cut
    ///   short the dead ends before it.
    /// - After a TOO COMPLEX, every cell added, since other pits would change nothing.
    /// - After a FAIL, none: pits never open a path.
    /// A calm level allows no step to spare, so there any backtrack makes a run TOO COMPLEX.
    Report run_for_leads(std::vector<CellIndex>& leads);

    // What grow() asks of an island.
    bool is_complete() const { return needed_ == 0; }
    bool is_doomed();
    island::FewIndices candidates() const { return ocean_.water_beside(calls_[needed_].tip); }
    static void sort_or_shuffle(island::FewIndices& spots) { island::TipEdge::sort(spots); }
    bool add(CellIndex spot);
    bool remove(CellIndex spot);

private:
    struct Pocket {
        std::uint64_t key = 0;  // a hash of its cells and its entrance
        int steps = 0;          // to exhaust it
        int too_long = 0;       // it holds no path of this many cells
    };
    struct Call {
        CellIndex tip{};
        Pocket entered;  // `steps` holds the steps left on entry; no key outside a pocket
    };

    bool skip_known_pocket();
    Pocket& slot_for(std::uint64_t key) {
        return pockets_[static_cast<std::size_t>(key) & (pockets_.size() - 1)];
    }
    void note_added(CellIndex spot);

    const Level& level_;
    island::PaddedOcean ocean_;
    int target_;
    int step_limit_;
    int needed_ = 0;  // cells still to add
    int steps_left_ = 0;
    int map_below_ = 0;  // pockets are looked for only while fewer steps than this are left
    int pause_ = 0;
    std::vector<Call> calls_;                  // by the cells still needed, so the seed comes last
    std::vector<Pocket> pockets_;              // a power of two of them
    std::vector<CellIndex>* added_ = nullptr;  // where to list the cells added, if anywhere
    std::vector<bool> is_listed_;
};

/// The size of a table that has an entry for each spot of the level.
std::size_t spot_count(const Level& level);

}  // namespace skerry::challenge
