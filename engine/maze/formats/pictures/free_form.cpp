#include "maze/formats/pictures/free_form.hpp"

#include "core/text.hpp"
#include "maze/formats/ground.hpp"

namespace skerry::maze {
namespace {

/// Distances in thirds of a pixel: 3 for a step along, and 4 for a step across a corner.
using Reach = Grid<std::uint16_t>;
constexpr int a_pixel = 3;
constexpr std::uint16_t far = 30'000;

/// Turns 0 and `far` into how far each pixel is from a 0, in a sweep down and a sweep up.
void spread(Reach& reach, Progress& progress) {
    const auto [rows, cols] = reach.size();
    for (const int step : {1, -1}) {
        for (int row = step > 0 ? 1 : rows - 2; row >= 0 && row < rows; row += step) {
            std::uint16_t* const here = reach.row(row).data();
            const std::uint16_t* const before = reach.row(row - step).data();
            for (int col = 1; col < cols - 1; ++col) {
                const auto straight = static_cast<std::int16_t>(before[col] + a_pixel);
                const auto slanted =
                    static_cast<std::int16_t>(std::min(before[col - 1], before[col + 1]) + 4);
                here[col] = std::min({static_cast<std::int16_t>(here[col]), straight, slanted});
            }
            int carried = far;
            for (int col = step > 0 ? 0 : cols - 1; col >= 0 && col < cols; col += step) {
                carried = std::min<int>(carried + a_pixel, here[col]);
                here[col] = static_cast<std::uint16_t>(carried);
            }
            progress.advance(0);
        }
    }
}

template <class From, class To, class Convert>
void convert_rows(const Grid<From>& from, Grid<To>& to, Progress& progress, Convert convert) {
    for (int row = 0; row < from.size().rows; ++row) {
        std::ranges::transform(from.row(row), to.row(row), to.row(row).begin(), convert);
        progress.advance(0);
    }
}

/// Works on the maze's box with a margin round it, so its pixels are not the picture's.
class Tracer {
public:
    Tracer(const Inking& inking, std::uint8_t faintest_wall, Progress& progress)
        : inking_(inking),
          progress_(progress),
          ball_(std::min(
              {2 * inking.passage, inking.outline.box.longer_side() / 8 + 1, far / a_pixel / 2})),
          area_(inking.outline.box.inset(-ball_ - 3)),
          whole_(Region::whole(area_.size())),
          from_ink_(area_.size(), far),
          cells_(area_.size()) {
        const Region box = inking.outline.box;
        for (int row = box.rows.first; row < box.rows.end; ++row) {
            std::ranges::transform(
                inking.pixels.row(row).subspan(box.cols.first, box.cols.length()),
                &from_ink_[{row - area_.rows.first, box.cols.first - area_.cols.first}],
                [=](std::uint8_t grade) {
                    return grade >= faintest_wall ? std::uint16_t{0} : far;
                });
        }
        spread(from_ink_, progress);
        mark_outside();
    }

    /// The floor that is more than `clearance` pixels from any wall.
    Pieces floor(int clearance) {
        convert_rows(from_ink_, cells_, progress_, [=](std::uint16_t reach, std::uint8_t was) {
            return was == ground::outside        ? was
                   : reach > a_pixel * clearance ? ground::floor
                                                 : ground::wall;
        });
        return {cells_, ground::floor, whole_, Touch::Sides, progress_};
    }

    bool is_sliver(const Pieces::Piece& piece) const {
        return 2 * piece.cells < std::int64_t{inking_.passage} * inking_.passage;
    }

    std::size_t count_rooms(const Pieces& pieces) const {
        return std::ranges::count_if(pieces.all(),
                                     [&](const auto& piece) { return !is_sliver(piece); });
    }

    /// Keeps clear of the walls, as a pencil does, which also closes hairline cracks in them. Where
    /// that would cut a narrow passage, it keeps less clear.
    FreeForm trace(std::size_t rooms) {
        int clearance = inking_.passage / 5;
        Pieces pieces = floor(clearance);
        while (clearance > 0 && (pieces.all().empty() || count_rooms(pieces) > rooms))
            pieces = floor(clearance /= 2);

        const int main = pieces.all().front().number;
        pieces.paint(cells_, ground::wall, [&](const auto& piece) { return piece.number != main; });
        FreeForm form{Bytes(inking_.pixels.size(), ground::wall), openings()};
        pieces.paint(cells_, ground::floor, [&](const auto& piece) { return !is_sliver(piece); });
        const Region box = inking_.outline.box;
        for (int row = box.rows.first; row < box.rows.end; ++row) {
            std::copy_n(&cells_[{row - area_.rows.first, box.cols.first - area_.cols.first}],
                        box.cols.length(), &form.cells[{row, box.cols.first}]);
        }
        return form;
    }

private:
    /// Outside is all that a ball covers as it rolls round the maze, too large to get in.
    void mark_outside() {
        const int radius = a_pixel * ball_;
        convert_rows(from_ink_, cells_, progress_, [=](std::uint16_t reach, std::uint8_t) {
            return reach > radius ? ground::floor : ground::wall;
        });
        const Pieces room(cells_, ground::floor, whole_, Touch::Corners, progress_);
        room.paint(cells_, ground::outside,
                   [](const auto& piece) { return piece.box.rows.first == 0; });
        Reach from_ball(area_.size());
        convert_rows(cells_, from_ball, progress_, [](std::uint8_t cell, std::uint16_t) {
            return cell == ground::outside ? std::uint16_t{0} : far;
        });
        spread(from_ball, progress_);
        convert_rows(from_ball, cells_, progress_, [=](std::uint16_t reach, std::uint8_t) {
            return reach <= radius ? ground::outside : ground::wall;
        });
        // No rounding may leave floor beyond the box.
        const Region box = whole_.inset(ball_ + 3);
        box.inset(-1).for_each_on_edge([&](Cell at, Side) { cells_[at] = ground::outside; });
    }

    /// In the picture's own pixels.
    std::vector<Cell> openings() const {
        std::vector<Gap> joined;
        std::vector<Region> boxes;
        for (const Gap& gap : gaps_in(cells_)) {
            // A slanted opening is a staircase of tiny gaps.
            Region box;
            for (const Cell cell : gap) box = box.joined(Region::of(cell));
            Gap cells = gap;
            for (std::size_t other = boxes.size(); other-- > 0;) {
                if (2 * boxes[other].gap_to(box) > inking_.passage) continue;
                box = box.joined(boxes[other]);
                cells.insert(cells.end(), joined[other].begin(), joined[other].end());
                boxes.erase(boxes.begin() + other);
                joined.erase(joined.begin() + other);
            }
            boxes.push_back(box);
            joined.push_back(std::move(cells));
        }
        std::vector<Cell> middles;
        for (const Gap& gap : joined) {
            const Cell clearest = std::ranges::max(
                gap, {}, [&](Cell cell) { return std::pair(from_ink_[cell], cell); });
            middles.push_back({clearest.row + area_.rows.first, clearest.col + area_.cols.first});
        }
        std::ranges::sort(middles);
        return middles;
    }

    const Inking& inking_;
    Progress& progress_;
    int ball_;  // its radius
    Region area_;
    Region whole_;
    Reach from_ink_;
    Bytes cells_;
};

using Pixels = Grid<std::uint32_t>;

Pixels halved(const Pixels& large, Progress& progress) {
    const auto [rows, cols] = large.size();
    Pixels small({(rows + 1) / 2, (cols + 1) / 2});
    const auto mean = [](std::uint32_t a, std::uint32_t b) {
        return (a | b) - ((a ^ b) >> 1 & 0x7F7F7F7F);
    };
    for (int row = 0; row < small.size().rows; ++row) {
        const auto upper = large.row(2 * row);
        const auto lower = large.row(std::min(2 * row + 1, rows - 1));
        for (int col = 0; std::uint32_t & pixel : small.row(row)) {
            const int next = std::min(col + 1, cols - 1);
            pixel = mean(mean(upper[col], upper[next]), mean(lower[col], lower[next]));
            col += 2;
        }
        progress.advance(0);
    }
    return small;
}

}  // namespace

void refuse_pieces(std::size_t count) {
    refuse(
        "the floor of this picture falls into {}, so it was not understood. Passages that cross "
        "over "
        "each other, as in a weave, cannot be followed; otherwise rub out whatever is drawn in the "
        "walls' colour, or use a sharper copy",
        counted(count, "sealed piece"));
}

FreeForm trace_free_form(const Inking& inking, Progress& progress) {
    if (inking.pixels.values().size() > max_colour_pixels) {
        refuse("this picture has no square grid, and one that has none may have up to {} pixels",
               with_commas(max_colour_pixels));
    }
    constexpr int narrowest_passage = 3;
    if (inking.passage < narrowest_passage) {
        refuse(
            "this picture is too small or blurred for its walls to be told from its passages: use "
            "a larger copy");
    }
    // Faint strokes are walls if the floor can bear them.
    for (const std::uint8_t faintest_wall : {pixel::faint, pixel::ink}) {
        Tracer tracer(inking, faintest_wall, progress);
        const Pieces floor = tracer.floor(0);
        const bool is_last_try = faintest_wall == pixel::ink;
        if (floor.cells() < 12 * std::int64_t{inking.passage} * inking.passage) continue;
        if (floor.largest_share() >= (is_last_try ? 0.8 : 0.9))
            return tracer.trace(tracer.count_rooms(floor));
        if (is_last_try) refuse_pieces(std::max<std::size_t>(2, tracer.count_rooms(floor)));
    }
    refuse("no maze was found in this picture: nothing in it encloses any passages");
}

std::shared_ptr<const Original> original_of(const Raster& raster, int passage, Progress& progress) {
    Pixels pixels(raster.size());
    for (int row = 0; row < raster.size().rows; ++row) {
        for (int col = 0; std::uint32_t & pixel : pixels.row(row)) {
            const Rgb colour = raster.colour_at({row, col++});
            pixel = 0xFF000000U | colour.red << 16 | colour.green << 8 | colour.blue;
        }
        progress.advance(0);
    }
    Original original{{std::make_shared<const Pixels>(std::move(pixels))}, passage};
    constexpr int smallest = 100;
    while (Region::whole(original.sizes.back()->size()).longer_side() > smallest) {
        original.sizes.push_back(
            std::make_shared<const Pixels>(halved(*original.sizes.back(), progress)));
    }
    return std::make_shared<const Original>(std::move(original));
}

}  // namespace skerry::maze
