#include "maze/formats/pictures/inking.hpp"

#include <array>

namespace skerry::maze {
namespace {

Rgb median_of(std::vector<Rgb> colours) {
    Rgb median;
    if (colours.empty()) return median;
    for (const auto channel : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
        const auto middle = colours.begin() + std::ssize(colours) / 2;
        std::ranges::nth_element(colours, middle, {}, channel);
        median.*channel = (*middle).*channel;
    }
    return median;
}

/// The colours that ink gives on a ground, from the merest trace of it to more than usual.
class Blends {
public:
    Blends(Rgb ink, Rgb ground) {
        const int contrast = ground.brightness() - ink.brightness();
        for (int shade = 0; shade < 256; ++shade) {
            const int along =
                contrast == 0 ? 0 : std::clamp(256 * (shade - ink.brightness()) / contrast, 0, 256);
            const auto mixed = [&](int from, int to) { return from + (to - from) * along / 256; };
            const int green = mixed(ink.green, ground.green);
            tints_[shade] = {mixed(ink.red, ground.red) - green,
                             mixed(ink.blue, ground.blue) - green};
        }
    }

    /// How far a colour's tint is from that of the blend that is as bright.
    int distance(Rgb colour, std::uint8_t shade) const {
        const int red = colour.red - colour.green - tints_[shade].first;
        const int blue = colour.blue - colour.green - tints_[shade].second;
        return std::max({red, blue, 0}) - std::min({red, blue, 0});
    }

    static constexpr int apart = 60;  // more than a JPEG strays

private:
    std::array<std::pair<int, int>, 256> tints_;
};

/// The deepest colour of the outer wall, at many places round it.
std::vector<Rgb> outer_wall_colours(const Raster& raster, const Bytes& tones,
                                    const Outline& outline) {
    std::vector<Rgb> colours;
    const int step = outline.box.longer_side() / 100 + 1;
    int count = 0;
    outline.box.for_each_on_edge([&](Cell at, Side side) {
        if (count++ % step != 0) return;
        const auto go_on = [&] { return outline.box.contains(at = neighbour(at, opposite(side))); };
        while (tones[at] != outline.ink) {
            if (!go_on()) return;
        }
        Cell deepest = at;
        for (int depth = 0; depth < 3 && go_on() && tones[at] == outline.ink; ++depth) {
            if ((raster.brightness[at] < raster.brightness[deepest]) == (outline.ink == dark))
                deepest = at;
        }
        colours.push_back(raster.colours[deepest]);
    });
    return colours;
}

Rgb ground_colour(const Raster& raster, const Bytes& tones, const Outline& outline) {
    std::vector<Rgb> colours;
    const Region box = outline.box;
    const int step = box.longer_side() / 100 | 1;
    for (int row = box.rows.first; row < box.rows.end; row += step) {
        for (int col = box.cols.first; col < box.cols.end; col += step) {
            if (tones[{row, col}] != outline.ink) colours.push_back(raster.colours[{row, col}]);
        }
    }
    return median_of(colours);
}

Hue hue_of(Rgb colour) {
    const int most = std::max({colour.red, colour.green, colour.blue});
    const int range = most - std::min({colour.red, colour.green, colour.blue});
    if (range < Blends::apart) return Hue::None;
    const int degrees = most == colour.red ? (360 + 60 * (colour.green - colour.blue) / range) % 360
                        : most == colour.green ? 120 + 60 * (colour.blue - colour.red) / range
                                               : 240 + 60 * (colour.red - colour.green) / range;
    constexpr std::array ends{18, 45, 72, 170, 255, 330};
    const auto place = std::ranges::upper_bound(ends, degrees) - ends.begin();
    return static_cast<Hue>(place % std::ssize(ends) + 1);
}

constexpr std::uint8_t hue_count = 6;

/// The hue of every pixel that is neither ink nor ground, and the box round each hue's.
struct Hues {
    Bytes of;
    std::array<Region, hue_count + 1> boxes;
};

/// Nothing is foreign to walls of many colours.
Hues foreign_hues(const Raster& raster, const Bytes& tones, const Outline& outline,
                  Progress& progress) {
    const std::vector<Rgb> outer = outer_wall_colours(raster, tones, outline);
    const Blends blends(median_of(outer), ground_colour(raster, tones, outline));
    const auto strays = std::ranges::count_if(outer, [&](Rgb colour) {
        return blends.distance(colour, colour.brightness()) >= Blends::apart;
    });
    if (5 * strays > std::ssize(outer)) return {};
    Hues hues{Bytes(raster.size())};
    for (int row = 0; row < raster.size().rows; ++row) {
        const std::uint8_t* const shades = raster.brightness.row(row).data();
        for (int col = 0; const Rgb colour : raster.colours.row(row)) {
            if (blends.distance(colour, shades[col]) >= Blends::apart) {
                const auto hue = static_cast<std::uint8_t>(hue_of(colour));
                hues.of[{row, col}] = hue;
                hues.boxes[hue] = hues.boxes[hue].joined(Region::of({row, col}));
            }
            ++col;
        }
        progress.advance(0);
    }
    return hues;
}

/// Takes what is of another colour out of the ink, unless that would leave the maze hollow.
bool take_out_colours(Bytes& tones, const Hues& hues, const Outline& outline, Progress& progress) {
    Region coloured;
    for (const Region box : std::span(hues.boxes).subspan(1)) {
        if (!box.empty()) coloured = coloured.joined(box);
    }
    if (coloured.empty()) return false;
    std::array<std::int64_t, 2> inner{};
    outline.box.inset(outline.box.shorter_side() / 8).for_each([&](Cell at) {
        inner[hues.of[at] != 0 ? 1 : 0] += tones[at] == outline.ink ? 1 : 0;
    });
    if (20 * inner[0] < inner[1]) return false;
    bool changed = false;
    coloured.for_each([&](Cell at) {
        if (at.col == coloured.cols.first) progress.advance(0);
        if (hues.of[at] == 0 || tones[at] != outline.ink) return;
        tones[at] = outline.ink == dark ? light : dark;
        changed = true;
    });
    return changed;
}

void grade_pixels(Inking& inking, const Raster& raster, const Tones& shades, const Hues& hues,
                  Progress& progress) {
    const bool is_dark = inking.outline.ink == dark;
    const int ground = is_dark ? shades.light_shade : shades.dark_shade;
    const int faintest = (shades.threshold + ground) / 2;
    // Exclusive or with 255 turns light ink into dark.
    const std::uint8_t flip = is_dark ? 0 : 255;
    const auto limit = static_cast<std::uint8_t>(faintest ^ flip);
    const std::uint8_t ink = inking.outline.ink;
    for (int row = 0; row < raster.size().rows; ++row) {
        const std::span<std::uint8_t> pixels = inking.pixels.row(row);
        std::ranges::transform(pixels, raster.brightness.row(row), pixels.begin(),
                               [=](std::uint8_t tone, std::uint8_t shade) {
                                   return tone == ink              ? pixel::ink
                                          : (shade ^ flip) < limit ? pixel::faint
                                                                   : pixel::blank;
                               });
        progress.advance(0);
        if (hues.of.values().empty()) continue;
        std::ranges::transform(pixels, hues.of.row(row), pixels.begin(),
                               [](std::uint8_t grade, std::uint8_t hue) {
                                   return grade != pixel::ink && hue != 0 ? pixel::coloured : grade;
                               });
    }
}

/// A JPEG shifts the hue along the edge of a patch of colour.
bool is_fringe(const Hues& hues, Region box, std::uint8_t hue) {
    std::int64_t lead = 0;
    box.inset(-box.shorter_side() / 3)
        .clipped(Region::whole(hues.of.size()))
        .for_each([&](Cell at) {
            const int apart = (hues.of[at] + hue_count - hue) % hue_count;
            if (hues.of[at] != 0)
                lead += apart == 0 ? 1 : apart == 1 || apart == hue_count - 1 ? -1 : 0;
        });
    return lead <= 0;
}

/// Patches that are about as wide as they are tall. A wall may cut one into parts.
void find_spots(Inking& inking, const Hues& hues, Progress& progress) {
    constexpr std::size_t most_parts = 200;
    const Region near = inking.outline.box.inset(-2 * inking.passage);
    for (std::uint8_t hue = 1; hue <= hue_count; ++hue) {
        const Region within = hues.boxes[hue].clipped(near);
        if (within.empty()) continue;
        const Pieces pieces(hues.of, hue, within, Touch::Corners, progress);
        std::vector<Pieces::Piece> patches;
        for (const Pieces::Piece& part :
             std::span(pieces.all()).first(std::min(most_parts, pieces.all().size()))) {
            const auto same = std::ranges::find_if(patches, [&](const Pieces::Piece& patch) {
                return inking.has_thin_walls() && patch.box.gap_to(part.box) <= inking.wall + 2;
            });
            if (same == patches.end()) {
                patches.push_back(part);
            } else {
                *same = {same->box.joined(part.box), same->cells + part.cells};
            }
        }
        for (const auto& [box, cells, number] : patches) {
            const int largest = std::max(2 * inking.passage, inking.outline.box.longer_side() / 12);
            const bool is_spot =
                5 * box.shorter_side() >= inking.passage && box.longer_side() <= largest &&
                box.longer_side() <= 2 * box.shorter_side() + 2 && 4 * cells >= box.area();
            if (is_spot && !is_fringe(hues, box, hue))
                inking.spots.push_back({static_cast<Hue>(hue), box});
        }
    }
}

/// Letters, arrows and specks that stand free in the passages are no walls.
void rub_out_marks(Inking& inking, Progress& progress) {
    if (!inking.has_thin_walls() || inking.passage < 6) return;
    const Pieces pieces(inking.pixels, pixel::ink, inking.outline.box, Touch::Corners, progress);
    const auto is_mark = [&](const Pieces::Piece& piece) {
        return 20 * piece.box.longer_side() < 19 * inking.passage;
    };
    std::int64_t marked = 0;
    for (const Pieces::Piece& piece : pieces.all()) marked += is_mark(piece) ? piece.cells : 0;
    const bool are_dashed_walls = 3 * marked > pieces.cells();
    if (marked == 0 || are_dashed_walls) return;
    pieces.paint(inking.pixels, pixel::blank, is_mark);
    for (const Pieces::Piece& piece : pieces.all()) {
        if (!is_mark(piece) || 4 * piece.box.shorter_side() < inking.passage ||
            piece.box.shorter_side() <= inking.wall + 1)
            continue;
        inking.spots.push_back({Hue::None, piece.box});
    }
}

}  // namespace

Inking find_inking(const Raster& raster, const Tones& shades, std::optional<std::uint8_t> ink,
                   Progress& progress) {
    Bytes tones = two_toned(raster.brightness, shades, progress);
    Outline outline = find_outline(tones, ink, progress);
    Hues hues;
    const auto sort_colours = [&](const Outline& guess) {
        hues = foreign_hues(raster, tones, guess, progress);
        if (!take_out_colours(tones, hues, guess, progress)) return false;
        outline = find_outline(tones, guess.ink, progress);
        return true;
    };
    if (raster.has_colours()) {
        // Rooms that are filled with a dark colour can make the white margin look like a wall.
        const bool may_be_margin =
            !ink && outline.ink == light && outline.box == Region::whole(tones.size());
        if (!may_be_margin || !sort_colours(find_outline(tones, dark, progress)))
            sort_colours(outline);
    }
    Inking inking{.outline = outline, .is_soft = shades.is_soft};
    inking.wall = stroke_width(tones, outline.ink,
                               outline.box.inset(-1).clipped(Region::whole(tones.size())));
    inking.passage = stroke_width(tones, outline.ink == dark ? light : dark, outline.box);
    inking.pixels = std::move(tones);
    grade_pixels(inking, raster, shades, hues, progress);
    find_spots(inking, hues, progress);
    rub_out_marks(inking, progress);
    return inking;
}

}  // namespace skerry::maze
