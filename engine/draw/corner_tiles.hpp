#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>

#include "draw/board_view.hpp"
#include "draw/scene.hpp"

namespace skerry {

/// One coat of paint on a set of cells. Lengths are in cells.
struct Coat {
    Colour colour;
    float inset = 0;  // from the edge of the set, between -0.5 and 0.5; negative spreads beyond it
    float drop = 0;   // moves it down the screen, which makes a cliff or a shadow
    float rim = 0;    // if above 0, only a band this wide is painted
};

enum class Outline : std::uint8_t { Rounded, Chiselled };

/// Draws any set of cells as one rounded mass. A piece lies on each corner where four cells meet
/// and depends only on those four, so a few dozen drawings make every coast there is.
class CornerTiles {
public:
    /// `coats` go from back to front. The outline strays from side to side by `roughness` cells.
    explicit CornerTiles(std::initializer_list<Coat> coats, float roughness = 0,
                         Outline style = Outline::Rounded);

    /// The mass of the cells of `range` for which `has(cell)` is true. That is also asked of the
    /// cells just outside the range, which may be off the board.
    template <class Has>
    Mosaic lay(const BoardView& view, CellRange range, Has has) const {
        Mosaic mosaic;
        for (int row = range.first.row; row <= range.end.row; ++row) {
            const auto column = [&](int col) {
                return (has(Cell{row - 1, col}) ? north_east : 0U) |
                       (has(Cell{row, col}) ? south_east : 0U);
            };
            unsigned east = column(range.first.col - 1);
            for (int col = range.first.col; col <= range.end.col; ++col) {
                const unsigned west = ((east & north_east) != 0 ? north_west : 0U) |
                                      ((east & south_east) != 0 ? south_west : 0U);
                east = column(col);
                if ((west | east) != 0)
                    mosaic.pieces.push_back(piece(view, {row, col}, west | east));
            }
        }
        return mosaic;
    }

private:
    static constexpr unsigned north_west = 1, north_east = 2, south_east = 4, south_west = 8;

    /// The piece on the top left corner of `cell`.
    Stamp piece(const BoardView& view, Cell cell, unsigned filled) const;

    bool rough_;
    /// By the cells that are filled, then by the sides on which the outline strays outwards.
    std::array<std::array<std::shared_ptr<const Drawing>, 16>, 16> drawings_;
};

}  // namespace skerry
