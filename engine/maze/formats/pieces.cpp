#include "maze/formats/pieces.hpp"

#include <algorithm>

namespace skerry::maze {

Pieces::Pieces(const Bytes& grid, std::uint8_t value, Region within, Touch touch,
               Progress& progress) {
    const int reach = touch == Touch::Corners ? 1 : 0;
    int above = 0;  // the first run of the row above that may still touch one of this row
    for (int row = within.rows.first; row < within.rows.end; ++row) {
        const std::uint8_t* const cells = grid.row(row).data();
        const int first_here = static_cast<int>(runs_.size());
        for (int col = within.cols.first; col < within.cols.end; ++col) {
            if (cells[col] != value) continue;
            const int first = col;
            while (col < within.cols.end && cells[col] == value) ++col;
            const int run = static_cast<int>(runs_.size());
            runs_.push_back({{first, col}, row, run});
            while (above < first_here && runs_[above].cols.end + reach <= first) ++above;
            for (int other = above; other < first_here && runs_[other].cols.first < col + reach;
                 ++other) {
                const int mine = first_run_of_piece(run);
                const int theirs = first_run_of_piece(other);
                runs_[std::max(mine, theirs)].link = std::min(mine, theirs);
            }
        }
        above = first_here;
        progress.advance(0);
    }
    number_pieces();
}

int Pieces::first_run_of_piece(int run) {
    while (runs_[run].link != run) run = runs_[run].link = runs_[runs_[run].link].link;
    return run;
}

void Pieces::number_pieces() {
    for (int index = 0; Run & run : runs_) {
        if (run.link == index++) {
            run.link = static_cast<int>(pieces_.size());
            pieces_.push_back({.number = run.link});
        } else {
            run.link = runs_[run.link].link;
        }
        Piece& piece = pieces_[run.link];
        piece.box = piece.box.joined({{run.row, run.row + 1}, run.cols});
        piece.cells += run.cols.length();
        cells_ += run.cols.length();
    }
    std::ranges::stable_sort(pieces_, std::greater{}, &Piece::cells);
}

double Pieces::largest_share() const {
    if (pieces_.empty()) return 0;
    return static_cast<double>(pieces_.front().cells) / static_cast<double>(cells_);
}

void Pieces::paint(Bytes& grid, std::uint8_t value,
                   const std::function<bool(const Piece&)>& test) const {
    std::vector<bool> chosen(pieces_.size());
    for (const Piece& piece : pieces_) chosen[piece.number] = test(piece);
    for (const Run& run : runs_) {
        if (!chosen[run.link]) continue;
        std::fill_n(&grid[{run.row, run.cols.first}], run.cols.length(), value);
    }
}

}  // namespace skerry::maze
