#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/grid.hpp"
#include "core/progress.hpp"
#include "maze/formats/region.hpp"

namespace skerry::maze {

using Bytes = Grid<std::uint8_t>;

enum class Touch : std::uint8_t { Sides, Corners };

/// The connected pieces that the cells of one value make. It works on runs of equal cells, of
/// which a picture has far fewer than it has pixels.
class Pieces {
public:
    struct Piece {
        Region box;
        std::int64_t cells = 0;
        int number = 0;
    };

    Pieces(const Bytes& grid, std::uint8_t value, Region within, Touch touch, Progress& progress);

    /// The one with the most cells comes first.
    const std::vector<Piece>& all() const { return pieces_; }
    std::int64_t cells() const { return cells_; }
    /// Of all the cells, the share that the largest piece has.
    double largest_share() const;
    /// Sets every cell of the pieces that pass `test`.
    void paint(Bytes& grid, std::uint8_t value,
               const std::function<bool(const Piece&)>& test) const;

private:
    struct Run {
        Span cols;
        int row = 0;
        int link = 0;  // an earlier run of its piece, or itself; in the end, the piece's number
    };

    int first_run_of_piece(int run);
    void number_pieces();

    std::vector<Run> runs_;
    std::vector<Piece> pieces_;
    std::int64_t cells_ = 0;
};

}  // namespace skerry::maze
