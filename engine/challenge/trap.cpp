#include "challenge/trap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {
namespace {

using island::Ocean;
using island::Terrain;

/// Anything smaller is a nook that nobody meant to build.
constexpr int smallest_room = 4;
/// Leaks are looked for beside the newest pits alone, so that a huge budget costs no more.
constexpr std::size_t most_pits_checked = 8;

/// What each cell of a path could reach when it was the newest. Each such region lies inside the
/// one before, so a single flood that starts at the path's end finds them all.
class Regions {
public:
    /// A region that has `enough` cells is left unfinished.
    Regions(Ocean ocean, std::span<const Cell> path, std::size_t enough = SIZE_MAX)
        : sizes_(path.size()) {
        for (const Cell cell : path) ocean.terrain[cell] = Terrain::Pit;
        for (std::size_t index = path.size(); index-- > 0;) {
            std::size_t next = cells_.size();
            for (cells_.push_back(path[index]); next < std::min(cells_.size(), enough); ++next) {
                for (const Side side : all_sides) {
                    const Cell beside = neighbour(cells_[next], side);
                    if (!ocean.is_water(beside)) continue;
                    ocean.terrain[beside] = Terrain::Pit;
                    cells_.push_back(beside);
                }
            }
            sizes_[index] = static_cast<int>(cells_.size());
        }
    }

    /// Both count the path's own cell.
    int size(std::size_t index) const { return sizes_[index]; }
    std::vector<Cell> cells(std::size_t index) const {
        std::vector<Cell> region(cells_.begin(), cells_.begin() + sizes_[index]);
        std::ranges::sort(region);
        return region;
    }

    /// The first cell from which too little is in reach, or the path's length if there is none.
    std::size_t first_doomed(int target) const {
        std::size_t index = 0;
        while (index < sizes_.size() && sizes_[index] + static_cast<int>(index) >= target) ++index;
        return index;
    }

private:
    std::vector<Cell> cells_;
    std::vector<int> sizes_;
};

/// A stretch of steps that starts by adding a cell, and stays beyond that cell.
struct Visit {
    std::size_t first = 0;
    std::size_t end = 0;
    int island_size = 0;  // before it

    int backtracks() const { return static_cast<int>(end - first) / 2; }
};

class Surveyor {
public:
    Surveyor(const Level& level, std::span<const Cell> pits, const island::Run& run)
        : level_(level),
          pits_(pits),
          run_(run),
          ocean_(island::with_pits(level.board, pits).ocean),
          target_(level.board.settings.target),
          added_at_(run.island.size()) {
        std::size_t size = 1;
        for (std::size_t index = 0; index < run.steps.size(); ++index) {
            if (run.steps[index].kind() == StepKind::Backtrack) {
                --size;
                continue;
            }
            if (size < added_at_.size()) added_at_[size] = index;
            ++size;
        }
    }

    TrapReport report() const {
        TrapReport report;
        find_unreached(report);
        if (run_.verdict.outcome == Outcome::Fail) {
            report.trap = cage();
        } else if (run_.verdict.outcome == Outcome::TooComplex) {
            report.trap = too_big();
        } else {
            report.trap = costliest_dead_end();
            if (level_.goal() == Goal::Struggle) find_near_miss(report);
        }
        return report;
    }

private:
    void find_unreached(TrapReport& report) const {
        const auto unreached = [](Ocean ocean) {
            for (const Cell cell : island::water_in_reach(ocean))
                ocean.terrain[cell] = Terrain::Pit;
            ocean.terrain[ocean.seed.value()] = Terrain::Pit;
            return ocean;
        };
        const Ocean now = unreached(ocean_);
        for_each_cell(ocean_.size(), [&](Cell cell) {
            if (now.is_water(cell)) report.out_of_reach.push_back(cell);
        });
        if (report.out_of_reach.empty()) return;
        const Ocean bare = unreached(level_.board.ocean);
        for (const Cell cell : report.out_of_reach) {
            if (!bare.is_water(cell)) report.sealed_off.push_back(cell);
        }
    }

    /// The largest that the island grew in steps [first, end), less its size before them.
    int longest_path(std::size_t first, std::size_t end) const {
        int length = 0;
        int longest = 0;
        for (std::size_t index = first; index < end; ++index) {
            length += run_.steps[index].kind() == StepKind::Backtrack ? -1 : 1;
            longest = std::max(longest, length);
        }
        return longest;
    }

    Pocket cage() const {
        const Cell seed = ocean_.seed.value();
        return {Pocket::Kind::Cage,
                Regions(ocean_, {&seed, 1}).cells(0),
                seed,
                target_,
                run_.steps.empty() ? 0 : 1 + longest_path(0, run_.steps.size()),
                run_.cost.backtracks};
    }

    /// The backtracks made since the island's cell of this index was added.
    int backtracks_beyond(std::size_t index) const {
        return static_cast<int>(run_.steps.size() - added_at_[index] -
                                (run_.island.size() - index)) /
               2;
    }

    /// The pocket that the steps ran out in. It starts where the island was shut in, or sooner if
    /// most of the steps were lost before that.
    Pocket too_big() const {
        const Regions regions(ocean_, run_.island);
        std::size_t door = std::min(regions.first_doomed(target_), run_.island.size() - 1);
        while (door > 0 && 2 * backtracks_beyond(door) < run_.cost.backtracks) --door;
        const bool is_seed = door == 0;
        return {Pocket::Kind::TooBig,
                regions.cells(door),
                run_.island[door],
                target_ - static_cast<int>(door),
                longest_path(added_at_[door], run_.steps.size()) + (is_seed ? 1 : 0),
                is_seed ? run_.cost.backtracks : backtracks_beyond(door)};
    }

    /// Every turning off the finished island that was tried and given up.
    std::vector<Visit> failed_visits() const {
        std::vector<Visit> visits;
        std::size_t index = 0;
        for (std::size_t size = 1; size < run_.island.size(); ++size, ++index) {
            while (index < added_at_[size]) {
                const std::size_t first = index;
                // It is over when its first cell is given back.
                const Cell entrance = run_.steps[index++].cell();
                while (run_.steps[index++].cell() != entrance) {
                }
                visits.push_back({first, index, static_cast<int>(size)});
            }
        }
        return visits;
    }

    std::optional<Pocket> costliest_dead_end() const {
        std::vector<Visit> visits = failed_visits();
        std::ranges::stable_sort(visits, std::greater(), &Visit::backtracks);
        std::map<std::vector<Cell>, Pocket> pockets;
        Grid<const Visit*> last_seen(ocean_.size());
        for (const Visit& visit : visits) {
            // A search that fails has added every cell in its reach.
            std::vector<Cell> cells;
            for (std::size_t index = visit.first; index < visit.end; ++index) {
                const Cell cell = run_.steps[index].cell();
                if (std::exchange(last_seen[cell], &visit) != &visit) cells.push_back(cell);
            }
            std::ranges::sort(cells);
            const Pocket unvisited{Pocket::Kind::DeadEnd,
                                   cells,
                                   run_.steps[visit.first].cell(),
                                   target_ - visit.island_size,
                                   longest_path(visit.first, visit.end),
                                   0,
                                   0};
            Pocket& pocket = pockets.try_emplace(cells, unvisited).first->second;
            pocket.backtracks += visit.backtracks();
            ++pocket.visits;
        }
        std::optional<Pocket> costliest;
        for (const auto& [cells, pocket] : pockets) {
            if (!costliest || pocket.backtracks > costliest->backtracks) costliest = pocket;
        }
        return costliest;
    }

    /// A leak or a roomy pocket, whichever the player seems to have been building.
    void find_near_miss(TrapReport& report) const {
        // Once a trap works, the water beyond it is only the island's way out.
        if (report.trap && 2 * report.trap->holds() >= target_) return;
        const int least = std::max(smallest_room, report.trap ? report.trap->holds() + 1 : 0);
        report.leak = widest_leak(least);
        if (report.leak && !is_worth_closing(*report.leak)) report.leak.reset();
        if (!report.leak) report.roomy = roomy_pocket(least);
    }

    /// Not if it is the island's only way to finish.
    bool is_worth_closing(const Leak& leak) const {
        island::Board closed{ocean_, level_.board.settings};
        closed.ocean.terrain[leak.gap] = Terrain::Pit;
        const island::Result result = island::measure(closed);
        return result.outcome == Outcome::Success && result.cost.backtracks > run_.cost.backtracks;
    }

    /// A region of this size is open sea, and nobody needs its exact size.
    std::size_t open_sea() const { return 2 * static_cast<std::size_t>(target_) + smallest_room; }

    /// Whether the region of a path's last cell would be much larger without `pit`.
    bool fences_in(Ocean ocean, Cell pit, std::span<const Cell> path, int region_size) const {
        ocean.terrain[pit] = Terrain::Water;
        return Regions(std::move(ocean), path, open_sea()).size(path.size() - 1) >=
               region_size + smallest_room;
    }

    /// Whether the island's next cell is water that the seed also reaches from outside the room.
    /// If not, the gap leads back into the room, or is the way in to another.
    bool leads_outside(const Leak& leak, std::size_t gap) const {
        if (gap + 1 == run_.island.size()) return false;
        Ocean outside = ocean_;
        outside.terrain[leak.gap] = Terrain::Pit;
        for (const Cell cell : leak.room) outside.terrain[cell] = Terrain::Pit;
        return std::ranges::count(island::water_in_reach(outside), run_.island[gap + 1]) > 0;
    }

    std::optional<Leak> widest_leak(int least) const {
        std::optional<Leak> widest;
        for (std::size_t gap = 2; gap < run_.island.size(); ++gap) {
            const Cell cell = run_.island[gap];
            const std::span<const Cell> path = std::span(run_.island).first(gap);
            for (const Cell pit : pits_.last(std::min(pits_.size(), most_pits_checked))) {
                if (std::abs(pit.row - cell.row) > 1 || std::abs(pit.col - cell.col) > 1) continue;
                Ocean closed = ocean_;
                closed.terrain[cell] = Terrain::Pit;
                const Regions regions(closed, path, open_sea());
                const std::size_t door = regions.first_doomed(target_);
                if (door == 0 || door == gap || regions.size(door) < least) continue;
                if (!fences_in(closed, pit, path.first(door + 1), regions.size(door))) continue;
                Leak leak{cell, path.back(), regions.cells(door)};
                if (!leads_outside(leak, gap)) continue;
                widest = std::move(leak);
                least = regions.size(door) + 1;
            }
        }
        return widest;
    }

    /// The region that the island entered when it left most water behind, if a pit borders it.
    std::optional<Pocket> roomy_pocket(int least) const {
        const Regions regions(ocean_, run_.island, open_sea());
        std::size_t door = 0;
        int most_left = smallest_room;
        for (std::size_t index = 1; index < run_.island.size(); ++index) {
            const int left = regions.size(index - 1) - regions.size(index);
            const int needs = target_ - static_cast<int>(index);
            const bool is_near_miss =
                regions.size(index) >= least && regions.size(index) <= needs + needs / 3;
            if (left <= most_left || !is_near_miss) continue;
            door = index;
            most_left = left;
        }
        const std::vector<Cell> cells = regions.cells(door);
        const auto borders = [&](Cell pit) {
            return std::ranges::any_of(all_sides, [&](Side side) {
                return std::ranges::binary_search(cells, neighbour(pit, side));
            });
        };
        if (door == 0 || std::ranges::none_of(pits_, borders)) return std::nullopt;
        const int needs = target_ - static_cast<int>(door);
        return Pocket{Pocket::Kind::Roomy,    cells, run_.island[door], needs, needs,
                      backtracks_beyond(door)};
    }

    const Level& level_;
    std::span<const Cell> pits_;
    const island::Run& run_;
    Ocean ocean_;  // with the pits dug
    int target_;
    std::vector<std::size_t> added_at_;  // the step that added each cell of the run's island
};

/// It has water enough, but a search of every path found none that long.
bool lacks_only_a_path(const Pocket& pocket) {
    const bool is_exhausted =
        pocket.kind == Pocket::Kind::DeadEnd || pocket.kind == Pocket::Kind::Cage;
    return is_exhausted && pocket.holds() >= pocket.needs;
}

std::string explain_pocket(const Pocket& pocket) {
    const std::string holds = counted(pocket.holds(), "cell");
    const std::string needs = with_commas(pocket.needs);
    const std::string going_in = "Going in, the island still needs " + needs;
    switch (pocket.kind) {
        case Pocket::Kind::DeadEnd:
            if (lacks_only_a_path(pocket))
                return fmt::format("{}. The trap's longest path is {}.", going_in,
                                   with_commas(pocket.longest));
            return fmt::format("{}. The trap holds {}.", going_in, holds);
        case Pocket::Kind::Roomy:
            return fmt::format("{}, and finishes inside these {}.", going_in, holds);
        case Pocket::Kind::TooBig:
            return fmt::format("The trap is too big: the steps run out in its {}.", holds);
        case Pocket::Kind::Cage: break;
    }
    if (lacks_only_a_path(pocket)) {
        return fmt::format("The island is shut in: its longest path is {}, and it needs {}.",
                           with_commas(pocket.longest), needs);
    }
    return fmt::format("The island is shut in with {}, and it needs {}.", holds, needs);
}

}  // namespace

TrapReport find_trap(const Level& level, std::span<const Cell> pits, const island::Run& run) {
    return Surveyor(level, pits, run).report();
}

std::string label_of(const Pocket& pocket) {
    if (lacks_only_a_path(pocket)) {
        return fmt::format("longest path {}, needs {}", pocket.longest, pocket.needs);
    }
    return fmt::format("holds {}, needs {}", pocket.holds(), pocket.needs);
}

std::string explain(const TrapReport& report) {
    if (report.leak) {
        return fmt::format("The island gets out through a gap in the wall, at {}.",
                           to_string(report.leak->gap));
    }
    if (report.roomy) return explain_pocket(*report.roomy);
    return report.trap ? explain_pocket(*report.trap) : "";
}

}  // namespace skerry::challenge
