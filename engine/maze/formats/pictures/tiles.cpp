#include "maze/formats/pictures/tiles.hpp"

#include <array>
#include <cmath>

#include "maze/formats/pictures/comb.hpp"

namespace skerry::maze {
namespace {

/// Lines of one tone cut all that has the other into equal squares. Nothing if they do not.
std::vector<Region> equal_squares(const Bytes& tones, std::uint8_t tone, Progress& progress) {
    constexpr std::size_t fewest = 9;
    const Region whole = Region::whole(tones.size());
    const int side = stroke_width(tones, tone, whole);
    if (side < 3) return {};
    const Pieces pieces(tones, tone, whole, Touch::Sides, progress);
    std::vector<Region> squares;
    Region field;
    std::int64_t held = 0;
    for (const Pieces::Piece& piece : pieces.all()) {
        if (5 * piece.box.shorter_side() < 4 * side || 2 * piece.box.longer_side() > 3 * side + 1)
            continue;
        squares.push_back(piece.box);
        field = field.joined(piece.box);
        held += piece.cells;
    }
    if (squares.size() < fewest) return {};
    std::int64_t among_them = 0;
    field.inset(side / 2).for_each([&](Cell pixel) { among_them += tones[pixel] == tone ? 1 : 0; });
    return 10 * held >= 9 * among_them ? squares : std::vector<Region>{};
}

/// The middle of every tile along one axis, from one edge of the picture to the other.
std::vector<int> tile_middles(std::span<const Region> squares, Span Region::*axis, int length) {
    Sightings seen;
    for (const Region& square : squares) ++seen[(square.*axis).first + (square.*axis).end];
    const double side = (squares[squares.size() / 2].*axis).length();
    const auto comb =
        fit_comb(seen, seen.begin()->first / 2.0, seen.rbegin()->first / 2.0, 1.5 * side, side);
    if (!comb || comb->pitch() > 1.6 * side) return {};
    std::vector<int> middles;
    for (int tile = -static_cast<int>(comb->first / comb->pitch()); comb->tooth(tile) < length;
         ++tile) {
        middles.push_back(static_cast<int>(comb->tooth(tile)));
    }
    return middles;
}

/// A coloured spot in its middle, or else its usual colour: a tile may have a number written on it.
Rgb colour_of_tile(const Raster& raster, Cell middle, int side) {
    const Rgb spot = raster.colour_at(middle);
    const auto [least, most] = std::minmax({spot.red, spot.green, spot.blue});
    if (most - least >= 80) return spot;
    std::array<Rgb, 9> samples;
    for_each_cell({3, 3}, [&](Cell at) {
        const int reach = side / 3;
        samples[3 * at.row + at.col] = raster.colour_at(
            {std::clamp(middle.row + (at.row - 1) * reach, 0, raster.size().rows - 1),
             std::clamp(middle.col + (at.col - 1) * reach, 0, raster.size().cols - 1)});
    });
    std::ranges::stable_sort(samples, {}, [](Rgb colour) { return colour.brightness(); });
    return samples[4];
}

}  // namespace

std::optional<Raster> without_tile_lines(const Raster& raster, const Tones& shades,
                                         Progress& progress) {
    for (const std::uint8_t tone : {dark, light}) {
        // A thin line comes out faint when a picture is scaled, so a tile must be well within its
        // tone.
        Tones strict = shades;
        strict.threshold =
            (shades.threshold + (tone == dark ? shades.dark_shade + 2 : shades.light_shade)) / 2;
        const Bytes tones = two_toned(raster.brightness, strict, progress);
        const std::vector<Region> squares = equal_squares(tones, tone, progress);
        if (squares.empty()) continue;
        const std::vector<int> rows = tile_middles(squares, &Region::rows, tones.size().rows);
        const std::vector<int> cols = tile_middles(squares, &Region::cols, tones.size().cols);
        if (rows.empty() || cols.empty()) continue;
        const GridSize size{static_cast<int>(rows.size()), static_cast<int>(cols.size())};
        const int side = squares[squares.size() / 2].shorter_side();
        Raster small{Bytes(size), Grid<Rgb>(size)};
        for_each_cell(size, [&](Cell tile) {
            small.colours[tile] = colour_of_tile(raster, {rows[tile.row], cols[tile.col]}, side);
            small.brightness[tile] = small.colours[tile].brightness();
            if (tile.col == 0) progress.advance(0);
        });
        // Thin walls on squared paper cut the floor into squares too, but leave them all alike.
        const auto darks = std::ranges::count_if(
            small.brightness.values(), [&](int shade) { return shade < shades.threshold; });
        if (5 * darks >= std::ssize(squares)) return small;
    }
    return std::nullopt;
}

}  // namespace skerry::maze
