#include "maze/formats/pictures/outline.hpp"

#include <array>
#include <cstring>

#include "core/error.hpp"

namespace skerry::maze {
namespace {

std::uint8_t opposite_of(std::uint8_t tone) {
    return tone == dark ? light : dark;
}

/// How much of the edge of a box has one tone.
struct Lap {
    double share = 0;
    double least_side = 0;  // the share of the side that has least
    int breaks = 0;         // not counting clipped or rounded corners

    bool is_closed() const { return breaks == 0 && share >= 0.9; }
    bool is_ring(int most_breaks) const { return share >= 0.75 && breaks <= most_breaks; }
};

/// `slack` is how many pixels further in the tone may lie, as blurred edges are uneven.
Lap lap_of(const Bytes& tones, std::uint8_t tone, Region box, int slack) {
    Lap lap;
    std::array<int, 4> found{};
    std::array<int, 4> length{};
    bool in_break = false;
    bool at_corner = false;
    box.for_each_on_edge([&](Cell pixel, Side side) {
        const auto index = static_cast<std::size_t>(side);
        bool has_tone = false;
        for (int depth = 0; depth <= slack && box.contains(pixel); ++depth) {
            has_tone |= tones[pixel] == tone;
            pixel = neighbour(pixel, opposite(side));
        }
        if (has_tone) {
            lap.breaks += in_break && !at_corner ? 1 : 0;
            at_corner = false;
            ++found[index];
        } else if (length[index] == 0) {
            at_corner = true;
        }
        in_break = !has_tone;
        ++length[index];
    });
    if (in_break && !at_corner && tones[{box.rows.first, box.cols.first}] == tone) ++lap.breaks;
    if (box.shorter_side() < 2) return lap;
    lap.least_side = 1;
    for (std::size_t side = 0; side < 4; ++side) {
        lap.share += found[side] / (2.0 * (box.rows.length() + box.cols.length() - 2));
        lap.least_side = std::min(lap.least_side, static_cast<double>(found[side]) / length[side]);
    }
    return lap;
}

class OutlineFinder {
public:
    OutlineFinder(const Bytes& tones, Progress& progress)
        : tones_(tones), progress_(progress), whole_(Region::whole(tones.size())) {
        for (const std::uint8_t tone : {dark, light})
            widths_[tone] = stroke_width(tones, tone, whole_);
        slack_ = std::max(widths_[dark], widths_[light]) >= 5
                     ? 1 + std::min(widths_[dark], widths_[light]) / 4
                     : 0;
    }

    Outline find(std::optional<std::uint8_t> given) const {
        const std::uint8_t edge = lap_of(tones_, dark, whole_, 0).share >= 0.5 ? dark : light;
        // Each box fits round the tone that the closed lap before it does not have.
        std::vector<Outline> laps{{edge, whole_}};
        constexpr std::size_t most_laps = 7;
        while (laps.size() < most_laps && lap(laps.back(), laps.size() == 1).is_closed()) {
            const std::uint8_t next = opposite_of(laps.back().ink);
            const Region inner = main_part(next, inside(laps.back()));
            if (inner.empty()) break;
            laps.push_back({next, inner});
        }
        const std::uint8_t ink = given.value_or(ink_of(laps));
        const bool is_bare = !lap(laps.back(), false).is_ring(4) || laps.back().ink != ink;
        if (laps.back().ink != ink) {
            if (laps.size() == 1) return {ink, main_part(ink, whole_)};
            laps.pop_back();
        } else if (is_bare && laps.size() > 2) {
            laps.back().frame = laps[laps.size() - 3].box;
        }
        return laps.back();
    }

private:
    Lap lap(const Outline& outline, bool exact) const {
        return lap_of(tones_, outline.ink, outline.box, exact ? 0 : slack_);
    }

    /// Without the corners, which may be rounded off.
    Region inside(const Outline& closed) const {
        Region box = closed.box;
        while (!box.empty() && tones_[{box.rows.first, box.cols.first}] != closed.ink)
            box = box.inset(1);
        return box == whole_ ? box : box.inset(slack_ > 0 ? 1 : 0);
    }

    /// A route that is drawn along the passages leaves slivers of them, but never that many.
    bool is_thinner(std::uint8_t tone) const {
        constexpr int percent = 35;
        return 10 * widths_[tone] < 7 * widths_[opposite_of(tone)] &&
               10 * stroke_width(tones_, tone, whole_, percent) < 7 * widths_[opposite_of(tone)];
    }

    /// Walls and passages look alike, but for these things: walls are the thinner, the outer wall
    /// has fewer breaks than the passages just inside it, and ink is usually dark.
    std::uint8_t ink_of(const std::vector<Outline>& laps) const {
        const std::uint8_t inner = laps.back().ink;
        const std::uint8_t outer = opposite_of(inner);
        const Lap last = lap(laps.back(), laps.size() == 1);
        // How thick the closed lap round it is, on its two sides together.
        const int round = laps.size() > 1 ? laps[laps.size() - 2].box.longer_side() -
                                                laps.back().box.longer_side()
                                          : 0;
        const bool is_in_wall =
            laps.size() > 1 && round <= 3 * widths_[outer] && !is_thinner(inner);
        // A route splits each gap that it passes through in two.
        const GridSize size = laps.back().box.size();
        const bool has_narrow_breaks =
            (1 - last.share) * 2 * (size.rows + size.cols) < 2.3 * widths_[outer];
        if (last.is_ring(is_thinner(inner) ? 8 : laps.size() == 1 || has_narrow_breaks ? 4 : 2)) {
            if (inner == dark || is_thinner(dark)) return dark;
            // The passages of a small closed maze may make a ring too.
            const bool is_chance =
                last.breaks < 2 || laps.size() > 2 || size.rows + size.cols < 30 * widths_[light];
            return is_in_wall && 2 * round >= 3 * widths_[dark] && is_chance ? dark : light;
        }
        if (is_in_wall && last.share >= 0.5) return outer;
        return is_thinner(light) && last.least_side < 0.5 ? light : dark;
    }

    Region bounds_of(std::uint8_t tone, Region within) const {
        Region found;
        for (int row = within.rows.first; row < within.rows.end && !within.empty(); ++row) {
            const auto pixels = tones_.row(row).subspan(within.cols.first, within.cols.length());
            if (std::memchr(pixels.data(), tone, pixels.size()) == nullptr) continue;
            const auto first = static_cast<int>(std::ranges::find(pixels, tone) - pixels.begin());
            const auto end =
                static_cast<int>(pixels.rend() - std::find(pixels.rbegin(), pixels.rend(), tone));
            found = found.joined(
                {{row, row + 1}, {within.cols.first + first, within.cols.first + end}});
        }
        return found;
    }

    /// Whether `other` is part of the same drawing as `main`, as the two sides of a route are.
    bool belongs_with(Region main, Region other, int passage) const {
        if (main.gap_to(other) < 0) return 6 * other.longer_side() >= main.longer_side();
        const auto line_up = [&](Span a, Span b) {
            return 2 * (std::abs(a.first - b.first) + std::abs(a.end - b.end)) <= passage;
        };
        return 2 * main.gap_to(other) <= 3 * passage &&
               (line_up(main.rows, other.rows) || line_up(main.cols, other.cols));
    }

    /// The box round the main drawing in one tone, without words or specks near it.
    Region main_part(std::uint8_t tone, Region within) const {
        const Region bounds = bounds_of(tone, within);
        if (bounds.empty()) return bounds;
        constexpr std::int64_t most_to_sort = 16'000'000;
        const bool is_fine = widths_[dark] + widths_[light] < 4;
        if (is_fine &&
            (bounds.area() > most_to_sort || lap_of(tones_, tone, bounds, 0).least_side >= 0.6))
            return bounds;

        const Pieces pieces(tones_, tone, bounds, Touch::Corners, progress_);
        std::vector<Pieces::Piece> large = pieces.all();
        std::ranges::stable_sort(large, std::greater{},
                                 [](const auto& piece) { return piece.box.area(); });
        large.resize(std::min<std::size_t>(large.size(), 100));
        const Region largest = large.front().box;
        Region main = largest;
        for (Region before; before != main;) {
            before = main;
            for (const Pieces::Piece& piece : large) {
                if (belongs_with(main, piece.box, widths_[opposite_of(tone)]))
                    main = main.joined(piece.box);
            }
        }
        std::int64_t held = 0;
        for (const Pieces::Piece& piece : pieces.all())
            held += main.gap_to(piece.box) < 0 ? piece.cells : 0;
        const bool is_maze_sized = main.shorter_side() >= 3 * (widths_[dark] + widths_[light]) &&
                                   lap_of(tones_, tone, main, slack_).is_ring(4);
        for (const Pieces::Piece& piece : large) {
            if (is_maze_sized && main.gap_to(piece.box) >= 0 &&
                2 * piece.box.area() > largest.area()) {
                refuse("this picture seems to hold more than one maze: crop it to one");
            }
        }
        // Scattered obstacles have no main drawing.
        return is_maze_sized || 2 * held >= pieces.cells() ? main : bounds;
    }

    const Bytes& tones_;
    Progress& progress_;
    Region whole_;
    std::array<int, 2> widths_{};
    int slack_ = 0;
};

}  // namespace

Outline find_outline(const Bytes& tones, std::optional<std::uint8_t> ink, Progress& progress) {
    const Outline outline = OutlineFinder(tones, progress).find(ink);
    if (outline.box.empty()) refuse("this picture has no walls");
    return outline;
}

}  // namespace skerry::maze
