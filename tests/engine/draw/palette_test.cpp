#include "draw/palette.hpp"

#include <doctest/doctest.h>

#include "draw/board_view.hpp"
#include "support/contrast.hpp"

namespace skerry {
namespace {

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
