#include "draw/palette.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "draw/board_view.hpp"
#include "support/contrast.hpp"

namespace skerry {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, Triple vector) {
    Triple result{};
    std::ranges::transform(matrix, result.begin(), [&](Triple row) {
        return std::inner_product(row.begin(), row.end(), vector.begin(), 0.0);
    });
    return result;
}

/// The distance in CIELAB between two colours, for an eye that mixes linear RGB by `eye`.
double difference(Colour a, Colour b, const Matrix& eye) {
    const auto lab = [&](Colour colour) {
        constexpr Matrix to_white_relative_xyz{
            {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0178, 0.1095, 0.8727}}};
        Triple xyz =
            times(to_white_relative_xyz,
                  times(eye, {linear(colour.red), linear(colour.green), linear(colour.blue)}));
        for (double& part : xyz) part = part > 0.008856 ? std::cbrt(part) : 7.787 * part + 0.1379;
        return Triple{116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
    };
    const Triple one = lab(a);
    const Triple other = lab(b);
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

TEST_CASE("the board's meanings stay apart without red or green cones, in every theme") {
    constexpr Matrix usual{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    constexpr Matrix protan{{{0.112, 0.888, 0}, {0.112, 0.888, 0}, {0.004, -0.004, 1}}};
    constexpr Matrix deutan{{{0.293, 0.707, 0}, {0.293, 0.707, 0}, {-0.022, 0.022, 1}}};
    for (const Theme theme : {Theme::Dark, Theme::Light, Theme::HighContrast}) {
        const Palette& palette = palette_of(theme);
        const std::array meanings{palette.water,  palette.pit,       palette.land,  palette.seed,
                                  palette.trying, palette.candidate, palette.flash, palette.rock};
        for (const Matrix& eye : {usual, protan, deutan}) {
            for (std::size_t one = 0; one < meanings.size(); ++one) {
                for (std::size_t other = 0; other < one; ++other) {
                    INFO("theme ", static_cast<int>(theme), ", colours ", one, " and ", other);
                    CHECK(difference(meanings[one], meanings[other], eye) >= 15);
                }
            }
        }
    }
}

TEST_CASE("text has a contrast of 4.5:1 in every theme") {
    CHECK(contrast(rgb(0x000000), rgb(0xFFFFFF)) == doctest::Approx(21));
    for (const Theme theme : {Theme::Dark, Theme::Light, Theme::HighContrast}) {
        const Palette& palette = palette_of(theme);
        for (const Colour ink : {palette.text, palette.quiet_text, palette.accent, palette.good,
                                 palette.warning, palette.bad}) {
            for (const Colour surface : {palette.backdrop, palette.panel, palette.control})
                CHECK(contrast(ink, surface) >= 4.5);
        }
        CHECK(contrast(palette.text, palette.edge) >= 4.5);
        for (const Colour fill : {palette.accent, palette.good, palette.warning, palette.bad}) {
            CHECK(contrast(palette.on_accent, fill) >= 4.5);
        }
        CHECK(contrast(palette.on_sea, palette.sea) >= 4.5);
        CHECK(contrast(palette.on_water, palette.water) >= 4.5);
        for (const Colour tile : {palette.footpath, palette.land, palette.trying, palette.candidate,
                                  palette.highlight, palette.seed}) {
            CHECK(contrast(palette.ink, tile) >= 4.5);
        }
        for (const Colour tile : {palette.pit, palette.flash, palette.route})
            CHECK(contrast(palette.paper, tile) >= 4.5);
    }
}

TEST_CASE("cells are whole pixels, and zooming keeps the point under the mouse") {
    const GridSize board{256, 256};
    const Rect viewport{100, 50, 1000, 1000};
    const Point mouse{400, 700};
    const BoardPoint fixed = BoardView(board, viewport).board_point_at(mouse);
    const BoardView view(board, viewport, zoomed({}, board, 8.2F, fixed));
    CHECK(view.cell_size() == 32);
    CHECK(view.board_point_at(mouse).cell() == fixed.cell());
    CHECK(view.visible_cells().contains(fixed.cell()));
}

}  // namespace
}  // namespace skerry
