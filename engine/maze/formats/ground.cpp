#include "maze/formats/ground.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace skerry::maze {
namespace {

/// In reading order.
std::vector<Cell> floor_beside_outside(const Bytes& cells) {
    const auto [rows, cols] = cells.size();
    const auto is_beyond = [&](Cell cell) {
        return !cells.contains(cell) || cells[cell] == ground::outside;
    };
    const auto holds_outside = [&](int row) {
        if (row < 0 || row >= cells.size().rows) return true;
        return std::memchr(cells.row(row).data(), ground::outside, cells.row(row).size()) !=
               nullptr;
    };
    std::vector<Cell> found;
    for (int row = 0; row < rows; ++row) {
        const bool only_its_ends =
            !holds_outside(row - 1) && !holds_outside(row) && !holds_outside(row + 1);
        for (int col = 0; col < cols; col += only_its_ends ? std::max(1, cols - 1) : 1) {
            const Cell cell{row, col};
            if (cells[cell] != ground::floor) continue;
            const auto leads_out = [&](Side side) { return is_beyond(neighbour(cell, side)); };
            if (std::ranges::any_of(all_sides, leads_out)) found.push_back(cell);
        }
    }
    return found;
}

}  // namespace

Maze maze_on(const Bytes& cells, Progress& progress) {
    return Maze::from_blocks(cells.size(), [&](int row, std::span<std::uint8_t> open) {
        std::ranges::transform(cells.row(row), open.begin(),
                               [](std::uint8_t cell) { return cell == ground::floor; });
        progress.advance(0);
    });
}

std::vector<Gap> gaps_in(const Bytes& cells) {
    const std::vector<Cell> edge = floor_beside_outside(cells);
    std::vector<bool> taken(edge.size());
    std::vector<Gap> gaps;
    const auto take = [&](Cell cell) {
        const auto found = std::ranges::lower_bound(edge, cell);
        if (found == edge.end() || *found != cell || taken[found - edge.begin()]) return;
        taken[found - edge.begin()] = true;
        gaps.back().push_back(cell);
    };
    for (std::size_t first = 0; first < edge.size(); ++first) {
        if (taken[first]) continue;
        const Gap& gap = gaps.emplace_back();
        take(edge[first]);
        for (std::size_t next = 0; next != gap.size();) {
            const Cell cell = gap[next++];
            for (const Side side : all_sides) take(neighbour(cell, side));
        }
        std::ranges::sort(gaps.back());
    }
    return gaps;
}

std::optional<Bytes> with_outside_of_shape(const Bytes& cells, std::size_t most_gaps) {
    // A square of 2×2 cells slides in from all round. Square (r, c) ends at cell (r, c).
    const auto cells_of = [&](Cell square) {
        return Region{{square.row - 1, square.row + 1}, {square.col - 1, square.col + 1}}.clipped(
            Region::whole(cells.size()));
    };
    Bytes shaped = cells;
    Bytes tried({cells.size().rows + 1, cells.size().cols + 1});
    std::vector<Cell> waiting;
    const auto slide_to = [&](Cell square) {
        if (!tried.contains(square) || std::exchange(tried[square], 1) != 0) return;
        bool fits = true;
        cells_of(square).for_each([&](Cell cell) { fits &= cells[cell] != ground::wall; });
        if (!fits) return;
        cells_of(square).for_each([&](Cell cell) { shaped[cell] = ground::outside; });
        waiting.push_back(square);
    };
    Region::whole(tried.size()).for_each_on_edge([&](Cell square, Side) { slide_to(square); });
    while (!waiting.empty()) {
        const Cell square = waiting.back();
        waiting.pop_back();
        for (const Side side : all_sides) slide_to(neighbour(square, side));
    }
    const auto count = [&](std::uint8_t kind) { return std::ranges::count(shaped.values(), kind); };
    const bool encloses = 2 * count(ground::floor) >= count(ground::wall);
    if (!encloses || gaps_in(shaped).size() > most_gaps) return std::nullopt;
    return shaped;
}

}  // namespace skerry::maze
