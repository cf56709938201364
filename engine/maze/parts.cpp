#include "maze/parts.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "maze/pile.hpp"

namespace skerry::maze {
namespace {

constexpr CellBits uncounted = 0x80;

/// A flood fill that takes a whole stretch of a row at a time.
Part count_part(Maze& maze, Spot first, Pile& waiting, Dice& dice, Pacer& pacer) {
    const std::span<CellBits> bits = maze.bits();
    const std::size_t stride = maze.layout().stride();
    Part part{.first = static_cast<ShortSpot>(first)};
    for (waiting.push(first); !waiting.empty();) {
        Spot left = waiting.pop();
        if (bits[left] != uncounted) continue;
        while (bits[left - 1] == uncounted) --left;
        Spot spot = left;
        for (; bits[spot] == uncounted; ++spot) {
            bits[spot] = 0;
            for (const Spot next : {spot - stride, spot + stride}) {
                if (bits[next] != uncounted) continue;
                if (spot == left || bits[next - 1] != uncounted) waiting.push(next);
            }
        }
        // The start moves here with a chance in proportion, so each cell is as likely as any other.
        const std::size_t length = spot - left;
        part.cell_count += static_cast<std::uint32_t>(length);
        const std::size_t pick = dice.below(part.cell_count);
        if (pick < length) part.start = static_cast<ShortSpot>(left + pick);
        pacer.idle();
    }
    return part;
}

}  // namespace

Part whole_grid(const Layout& layout, Dice& dice) {
    const GridSize size = layout.size();
    const Cell start{static_cast<int>(dice.below(size.rows)),
                     static_cast<int>(dice.below(size.cols))};
    return {static_cast<ShortSpot>(layout.first()), static_cast<ShortSpot>(layout.spot(start)),
            static_cast<std::uint32_t>(size.cell_count())};
}

std::vector<Part> cut_to_mask(Maze& blank, const Mask& mask, Dice& dice, Progress& progress) {
    const Layout& layout = blank.layout();
    const std::span<CellBits> bits = blank.bits();
    for (int row = 0; row < mask.size().rows; ++row) {
        std::ranges::transform(
            mask.row(row), &bits[layout.spot({row, 0})],
            [](std::uint8_t inside) { return inside != 0 ? uncounted : solid_bit; });
    }
    std::vector<Part> parts;
    Pile waiting;
    Pacer pacer(progress);
    for (Spot spot = layout.first(); spot < layout.end(); ++spot) {
        if (bits[spot] == uncounted) parts.push_back(count_part(blank, spot, waiting, dice, pacer));
    }
    if (parts.empty()) refuse("the shape is empty: it has no cell to carve a maze in");
    return parts;
}

}  // namespace skerry::maze
