#include "maze/formats/pictures/blocks.hpp"

#include <array>
#include <cmath>

#include "maze/formats/ground.hpp"
#include "maze/formats/pictures/comb.hpp"

namespace skerry::maze {
namespace {

using Bands = std::vector<Span>;

constexpr int lines_to_fit = 300;

int nearest_pixel(double place) {
    return static_cast<int>(std::floor(place + 0.5));
}

/// From the places where one band ends and the next begins. Nothing if any has no pixel.
Bands bands_between(const std::vector<int>& cuts) {
    Bands bands;
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        if (cuts[cut] <= cuts[cut - 1]) return {};
        bands.push_back({cuts[cut - 1], cuts[cut]});
    }
    return bands;
}

/// Walls and rooms in turn along one axis, found from the middles of the walls that cross it.
/// Its rooms may be up to `stretch` times as long as passages are wide.
Bands room_bands(const Inking& inking, Region box, Side towards, double stretch) {
    const Span whole = towards == Side::East ? box.cols : box.rows;
    const int slack = 1 + inking.passage / 8;
    std::vector<int> first_wall_ends;
    std::vector<int> last_wall_starts;
    Sightings middles;
    for_sampled_runs(inking.pixels, pixel::ink, box, towards, lines_to_fit, [&](Span run) {
        const bool is_first = run.first < whole.first + slack;
        const bool is_last = run.end > whole.end - slack;
        if (is_first) first_wall_ends.push_back(run.end);
        if (is_last) last_wall_starts.push_back(run.first);
        if (!is_first && !is_last && 2 * run.length() <= 3 * inking.wall + 2)
            ++middles[run.first + run.end];
    });
    if (first_wall_ends.empty() || last_wall_starts.empty()) return {};
    std::ranges::sort(first_wall_ends);
    std::ranges::sort(last_wall_starts, std::greater{});
    const Span inside{first_wall_ends[first_wall_ends.size() / 4],
                      last_wall_starts[last_wall_starts.size() / 4]};
    const double half = inking.wall / 2.0;
    const double usual = inking.wall + inking.passage;
    const Comb plain{inside.first - half, inside.end + half,
                     std::max(1, nearest_pixel((inside.length() + inking.wall) / usual))};
    const auto comb = middles.empty() ? plain
                                      : fit_comb(middles, plain.first, plain.last, stretch * usual,
                                                 std::max(2.0, 0.7 * usual));
    if (!comb) return {};
    std::vector<int> cuts{whole.first, inside.first};
    const std::vector<double> teeth = teeth_of(*comb, middles);
    for (const double middle : std::span(teeth).subspan(1, teeth.size() - 2)) {
        cuts.push_back(nearest_pixel(middle - half));
        cuts.push_back(cuts.back() + inking.wall);
    }
    cuts.insert(cuts.end(), {inside.end, whole.end});
    return bands_between(cuts);
}

/// Equal tiles along one axis, found from the edges of the ink.
Bands tile_bands(const Inking& inking, Region box, Side towards) {
    const Span whole = towards == Side::East ? box.cols : box.rows;
    Sightings edges;
    for_sampled_runs(inking.pixels, pixel::ink, box, towards, lines_to_fit, [&](Span run) {
        ++edges[2 * run.first];
        ++edges[2 * run.end];
    });
    const double narrower = std::min(inking.wall, inking.passage);
    const double narrowest = std::max({2.0, 0.45 * narrower, inking.passage / 4.0});
    const auto comb = fit_comb(edges, whole.first, whole.end, 1.5 * narrower + 1, narrowest);
    if (!comb) return {};
    std::vector<int> cuts;
    for (int tooth = 0; tooth <= comb->gaps; ++tooth)
        cuts.push_back(nearest_pixel(comb->tooth(tooth)));
    return bands_between(cuts);
}

Blocks block_for_each_pixel(const Inking& inking, Region box, Progress& progress) {
    Blocks blocks{.cells = Bytes(box.size())};
    for (int col = box.cols.first; col < box.cols.end; ++col) blocks.cols.push_back({col, col + 1});
    for (int row = box.rows.first; row < box.rows.end; ++row) {
        blocks.rows.push_back({row, row + 1});
        std::ranges::transform(
            inking.pixels.row(row).subspan(box.cols.first, box.cols.length()),
            blocks.cells.row(row - box.rows.first).begin(),
            [](std::uint8_t grade) { return grade == pixel::ink ? ground::wall : ground::floor; });
        progress.advance(0);
    }
    return blocks;
}

/// Decides what each block is, and keeps count of those that are neither wall nor floor.
class BlockReader {
public:
    BlockReader(const Inking& inking, Blocks& blocks)
        : inking_(inking), blocks_(blocks), is_thin_(blocks.has_rooms && inking.has_thin_walls()) {}

    bool read(Progress& progress) {
        constexpr int most_doubts = 4;  // an arrow or a letter that touches a wall, at each end
        blocks_.cells =
            Bytes({static_cast<int>(blocks_.rows.size()), static_cast<int>(blocks_.cols.size())});
        for (int row = 0; row < blocks_.cells.size().rows; ++row) {
            for (int col = 0; col < blocks_.cells.size().cols; ++col) {
                blocks_.cells[{row, col}] = is_wall({row, col}) ? ground::wall : ground::floor;
            }
            if (doubts_ > most_doubts || has_half_wall_) return false;
            progress.advance(0);
        }
        if (is_thin_) add_faint_walls(progress);
        if (is_thin_) add_posts();
        return true;
    }

private:
    Region pixels_of(Cell block) const {
        return {blocks_.rows[block.row], blocks_.cols[block.col]};
    }

    static Span core_of(Span band) { return band.inset((3 * band.length() + 2) / 10); }

    /// Of the middle row and column of a block's core, the share that is at least `grade`.
    double share_of_core(Cell block, std::uint8_t grade) const {
        const Region core{core_of(blocks_.rows[block.row]), core_of(blocks_.cols[block.col])};
        int found = 0;
        const auto count = [&](Cell at) { found += inking_.pixels[at] >= grade ? 1 : 0; };
        Region{Region::of(core.middle()).rows, core.cols}.for_each(count);
        Region{core.rows, Region::of(core.middle()).cols}.for_each(count);
        return static_cast<double>(found) / (core.rows.length() + core.cols.length());
    }

    Span length_of_wall(Cell block) const {
        return block.row % 2 == 0 ? blocks_.cols[block.col] : blocks_.rows[block.row];
    }

    /// Whether, `at` that place along a thin wall, some pixel near its line is at least `grade`.
    bool is_inked(Cell block, std::uint8_t grade, int at) const {
        const bool is_level = block.row % 2 == 0;
        const Region near = pixels_of(block)
                                .inset(-(inking_.passage + 1) / 4)
                                .clipped(Region::whole(inking_.pixels.size()));
        const Span across = is_level ? near.rows : near.cols;
        for (int depth = across.first; depth < across.end; ++depth) {
            if (inking_.pixels[is_level ? Cell{depth, at} : Cell{at, depth}] >= grade) return true;
        }
        return false;
    }

    double share_of_wall(Cell block, std::uint8_t grade) const {
        const Span length = length_of_wall(block);
        const Span along = length.inset((length.length() + 1) / 5);
        int tried = 0;
        int found = 0;
        for (int at = along.first; at < along.end; at += along.length() / 16 + 1, ++tried) {
            found += is_inked(block, grade, at) ? 1 : 0;
        }
        return static_cast<double>(found) / tried;
    }

    bool is_wall(Cell block) {
        const bool is_room = block.row % 2 == 1 && block.col % 2 == 1;
        if (!is_thin_ || is_room) {
            const double share = share_of_core(block, pixel::ink);
            doubts_ += share > (is_thin_ ? 0 : 0.25) && share < 0.75 ? 1 : 0;
            return share >= (is_thin_ ? 0.75 : 0.5);
        }
        if (block.row % 2 == block.col % 2) return false;  // a post, which comes later
        const double share = share_of_wall(block, pixel::ink);
        if (share >= 0.85) return true;
        const bool is_faint_wall = share_of_wall(block, pixel::coloured) >= 0.9;
        if (share <= 0.2) {
            if (is_faint_wall) faint_.push_back(block);
            return false;
        }
        if (is_faint_wall) return true;  // partly pale, or painted over
        ++doubts_;
        const bool is_outer = !Region::whole(blocks_.cells.size()).inset(1).contains(block);
        // Only an arrow in the middle of a gap explains it.
        const Span core = length_of_wall(block).inset(length_of_wall(block).length() / 5);
        has_half_wall_ |= !is_outer || is_inked(block, pixel::ink, core.first) ||
                          is_inked(block, pixel::ink, core.last());
        return false;
    }

    /// A wall may come out pale, or be of another colour. Such marks are walls if they part no
    /// floor from the rest, as a drawn route or the lines of squared paper would.
    void add_faint_walls(Progress& progress) {
        std::erase_if(faint_, [&](Cell block) {
            return std::ranges::any_of(all_sides, [&](Side side) {
                const Cell room = neighbour(block, side);
                return blocks_.cells.contains(room) && room.row % 2 == 1 && room.col % 2 == 1 &&
                       share_of_core(room, pixel::coloured) > 0.5;
            });
        });
        if (faint_.empty()) return;
        const auto pieces_of = [&](Bytes cells) {
            for_each_cell(cells.size(), [&](Cell at) {
                if (at.row % 2 == 0 && at.col % 2 == 0) cells[at] = ground::wall;
            });
            return Pieces(cells, ground::floor, Region::whole(cells.size()), Touch::Sides, progress)
                .all()
                .size();
        };
        Bytes walled = blocks_.cells;
        for (const Cell block : faint_) walled[block] = ground::wall;
        if (pieces_of(walled) == pieces_of(blocks_.cells)) blocks_.cells = std::move(walled);
    }

    void add_posts() {
        Bytes& cells = blocks_.cells;
        for (int row = 0; row < cells.size().rows; row += 2) {
            for (int col = 0; col < cells.size().cols; col += 2) {
                const Cell post{row, col};
                const auto has_wall = [&](Side side) {
                    return cells.contains(neighbour(post, side)) &&
                           cells[neighbour(post, side)] == ground::wall;
                };
                if (std::ranges::any_of(all_sides, has_wall) ||
                    inking_.pixels[pixels_of(post).middle()] == pixel::ink) {
                    cells[post] = ground::wall;
                }
            }
        }
    }

    const Inking& inking_;
    Blocks& blocks_;
    bool is_thin_;
    std::vector<Cell> faint_;
    int doubts_ = 0;
    bool has_half_wall_ = false;
};

}  // namespace

Cell Blocks::block_at(Cell pixel) const {
    const auto band_at = [](const Bands& bands, int place) {
        const auto band = std::ranges::upper_bound(bands, place, {}, &Span::end) - bands.begin();
        return static_cast<int>(std::min(band, std::ssize(bands) - 1));
    };
    return {band_at(rows, pixel.row), band_at(cols, pixel.col)};
}

std::optional<Blocks> find_blocks(const Inking& inking, Region box, Progress& progress) {
    const int narrower = std::min(inking.wall, inking.passage);
    const int wider = std::max(inking.wall, inking.passage);
    if (wider == 1) return block_for_each_pixel(inking, box, progress);
    const bool tiles_first = 2 * wider <= 3 * narrower;
    // Long rooms come before square ones, which a small maze needs as it has few walls to go by.
    constexpr double as_tiles = 0;
    for (const double stretch :
         tiles_first ? std::array{as_tiles, 2.5, 1.4} : std::array{2.5, 1.4, as_tiles}) {
        const bool has_rooms = stretch != as_tiles;
        const auto bands = [&](Side towards) {
            return has_rooms ? room_bands(inking, box, towards, stretch)
                             : tile_bands(inking, box, towards);
        };
        Blocks blocks{bands(Side::South), bands(Side::East), has_rooms};
        if (blocks.rows.size() < 3 || blocks.cols.size() < 3) continue;
        if (BlockReader(inking, blocks).read(progress)) return blocks;
    }
    constexpr int widest_small_room = 4;
    if (narrower > 1 || wider > widest_small_room || inking.is_soft) return std::nullopt;
    return block_for_each_pixel(inking, box, progress);
}

}  // namespace skerry::maze
