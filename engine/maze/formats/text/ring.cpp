#include "maze/formats/text/ring.hpp"

#include "maze/formats/ends.hpp"

namespace skerry::maze {
namespace {

bool is_mostly(std::int64_t part, std::int64_t whole) {
    return 5 * part >= 3 * whole;
}

class RingFinder {
public:
    RingFinder(const SymbolRows& grid, const BySymbol<bool>& walls, Region within)
        : grid_(grid), walls_(walls), within_(within) {}

    std::optional<Ring> find() const {
        Ring ring{{{}, side_walls()}};
        ring.box.rows = within_.rows;
        while (ring.box.rows.length() > 0 && !is_wall_row(ring.box.rows.first, ring.box.cols)) {
            ++ring.box.rows.first;
        }
        while (ring.box.rows.length() > 0 && !is_wall_row(ring.box.rows.last(), ring.box.cols)) {
            --ring.box.rows.end;
        }
        if (ring.box.shorter_side() < 3) return std::nullopt;
        std::int64_t length = 0;
        std::int64_t open = 0;
        bool was_wall = walls_[grid_.at({ring.box.rows.first + 1, ring.box.cols.first})];
        ring.box.for_each_on_edge([&](Cell cell, Side) {
            const bool is_wall = walls_[grid_.at(cell)];
            ++length;
            open += is_wall ? 0 : 1;
            ring.gaps += was_wall && !is_wall ? 1 : 0;
            was_wall = is_wall;
        });
        if (4 * open > length || !is_all_of_the_maze(ring)) return std::nullopt;
        return ring;
    }

private:
    /// From the first column that is mostly wall to the last.
    Span side_walls() const {
        std::vector<int> counts(within_.cols.length());
        for (int row = within_.rows.first; row < within_.rows.end; ++row) {
            int* count = counts.data();
            for (const char symbol : part_of(grid_.rows[row], within_.cols))
                *count++ += walls_[symbol] ? 1 : 0;
        }
        const int most = counts.empty() ? 0 : std::ranges::max(counts);
        Span found;
        for (int col = within_.cols.first; const int count : counts) {
            if (is_mostly(count, most)) found = found.joined({col, col + 1});
            ++col;
        }
        return found;
    }

    bool is_wall_row(int row, Span cols) const {
        const std::string_view cells = part_of(grid_.rows[row], cols);
        const auto count =
            std::ranges::count_if(cells, [&](char symbol) { return walls_[symbol]; });
        return is_mostly(count, cols.length()) && !grid_.has_word(cells);
    }

    /// What lies outside the ring, words apart.
    Tally outside(Region box) const {
        Tally tally;
        const auto add = [&](std::string_view text) {
            if (grid_.has_word(text)) return;
            for (const char symbol : text) ++tally[symbol];
        };
        for (int row = within_.rows.first; row < within_.rows.end; ++row) {
            const std::string_view cells = grid_.rows[row];
            if (!box.rows.contains(row)) {
                add(part_of(cells, within_.cols));
                continue;
            }
            add(part_of(cells, {within_.cols.first, box.cols.first}));
            int end = box.cols.end;
            while (end < within_.cols.end && walls_[symbol_at(cells, end)])
                ++end;  // a slip of the hand
            add(part_of(cells, {end, within_.cols.end}));
        }
        return tally;
    }

    bool is_all_of_the_maze(const Ring& ring) const {
        if (ring.box == within_) return true;
        const Tally beyond = outside(ring.box);
        const std::string strays = by_frequency(beyond);
        if (strays.empty()) return true;
        const Tally inside = grid_.tally(ring.box);
        const Region lap = ring.box.inset(-1);
        const bool has_margin = lap.clipped(within_) == lap;
        return std::ranges::all_of(strays, [&](char symbol) {
            if (walls_[symbol]) return false;
            // S and E may stand by the gaps. A margin of floor is one only if it goes all round.
            if (is_mark(symbol)) return ring.gaps > 0 && beyond[' '] + 2 >= beyond[strays[0]];
            return inside[symbol] == 0 || has_margin;
        });
    }

    const SymbolRows& grid_;
    const BySymbol<bool>& walls_;
    Region within_;
};

}  // namespace

std::optional<Ring> find_ring(const SymbolRows& grid, const BySymbol<bool>& walls) {
    return RingFinder(grid, walls, grid.region()).find();
}

std::optional<Ring> ring_within(const Ring& frame, const SymbolRows& grid,
                                const BySymbol<bool>& walls) {
    constexpr int smallest = 7;
    const Region room = frame.box.inset(1);
    if (frame.gaps > 0 || room.shorter_side() < smallest) return std::nullopt;

    bool is_clear = true;
    room.for_each_on_edge(
        [&](Cell cell, Side) { is_clear &= !walls[grid.at(cell)] && !is_mark(grid.at(cell)); });
    if (!is_clear) return std::nullopt;
    const auto inner = RingFinder(grid, walls, room).find();
    if (!inner || inner->gaps > 2 || inner->box.shorter_side() < smallest - 2) return std::nullopt;
    // Marks between the two make the margin a corridor.
    const Tally all = grid.tally(room);
    const Tally inside = grid.tally(inner->box);
    for (const char symbol : by_frequency(all)) {
        if (is_mark(symbol) && all[symbol] == 1 && inside[symbol] == 0) return std::nullopt;
    }
    return inner;
}

}  // namespace skerry::maze
