#include "island/draw/trap_marks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "draw/corner_tiles.hpp"
#include "draw/palette_cache.hpp"
#include "draw/text/shaping.hpp"
#include "draw/text/wrapping.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {
namespace {

struct PocketTiles {
    explicit PocketTiles(const Palette& palette)
        : shade({{palette.pit.faded(palette.night ? 0.55F : 0.36F), 0.03F}}),
          trap({{palette.ink, -0.11F, 0, 0.15F}, {palette.highlight, -0.08F, 0, 0.09F}}),
          near_miss({{palette.paper.faded(0.24F), 0},
                     {palette.ink.faded(0.75F), -0.08F, 0, 0.11F},
                     {palette.paper, -0.055F, 0, 0.06F}}) {}

    CornerTiles shade;
    CornerTiles trap;
    CornerTiles near_miss;
};

CellRange range_holding(std::span<const Cell> cells) {
    CellRange range = CellRange::of(cells.front());
    for (const Cell cell : cells) range = range.joined(CellRange::of(cell));
    return range;
}

Rect rect_holding(const BoardView& view, std::span<const Cell> cells) {
    const CellRange range = range_holding(cells);
    return view.rect_of(range.first).joined(view.rect_of({range.end.row - 1, range.end.col - 1}));
}

void lay_over(Scene& scene, const BoardView& view, const CornerTiles& tiles,
              std::span<const Cell> cells) {
    Grid<std::uint8_t> marked(view.board());
    for (const Cell cell : cells) marked[cell] = 1;
    scene.add(tiles.lay(view, range_holding(cells).clipped(view.visible_cells().grown(1)),
                        [&](Cell cell) { return marked.contains(cell) && marked[cell] != 0; }));
}

Point nearest_in(Rect rect, Point to) {
    return {std::clamp(to.x, rect.x, rect.right()), std::clamp(to.y, rect.y, rect.bottom())};
}

/// The shortest line from a plate to any of `cells`.
struct Pin {
    Point on_plate;
    Point on_cell;
    float length = std::numeric_limits<float>::infinity();
};

Pin pin_between(const BoardView& view, Rect plate, std::span<const Cell> cells) {
    // Any one of a few hundred cells is near enough to the nearest.
    const std::size_t stride = cells.size() / 200 + 1;
    const Rect spine = plate.inset(plate.height / 2);
    Pin best;
    for (std::size_t index = 0; index < cells.size(); index += stride) {
        const Point from = nearest_in(spine, view.centre_of(cells[index]));
        const Point to = nearest_in(view.rect_of(cells[index]), from);
        const float length = std::hypot(to.x - from.x, to.y - from.y);
        if (length < best.length) best = {from, to, length};
    }
    return best;
}

/// The worth of the cells under `plate`, each by the share of it that is covered.
float worth_hidden(const BoardView& view, Rect plate, const Grid<float>& worth) {
    float hidden = 0;
    CellRange::of(view.board_point_at(plate.top_left()).cell())
        .joined(CellRange::of(view.board_point_at({plate.right(), plate.bottom()}).cell()))
        .clipped(view.visible_cells())
        .for_each([&](Cell cell) {
            const Rect covered = view.rect_of(cell).clipped(plate);
            hidden += worth[cell] * covered.width * covered.height;
        });
    return hidden / (plate.width * plate.height);
}

}  // namespace

void draw_pocket(Scene& scene, const BoardView& view, const Palette& palette,
                 std::span<const Cell> cells, PocketLine line) {
    if (cells.empty()) return;
    const bool is_trap = line == PocketLine::Trap;
    if (detail_of(view) == Detail::Plain) {
        return scene.add(Box{rect_holding(view, cells).inset(-4),
                             is_trap ? palette.highlight : palette.paper, 6, 3});
    }
    const auto& tiles = made_for<PocketTiles>(palette);
    lay_over(scene, view, is_trap ? tiles.trap : tiles.near_miss, cells);
}

void draw_shade(Scene& scene, const BoardView& view, const Palette& palette,
                std::span<const Cell> cells) {
    if (cells.empty() || detail_of(view) == Detail::Plain) return;
    lay_over(scene, view, made_for<PocketTiles>(palette).shade, cells);
}

void draw_crossing(Scene& scene, const BoardView& view, const Palette& palette, Cell from, Cell to,
                   Colour colour) {
    const Point step = view.centre_of(to) - view.centre_of(from);
    const Point middle = view.centre_of(from) + step * 0.5F;
    const auto at = [&](float along, float across) {
        return middle + step * along + Point{-step.y, step.x} * across;
    };
    const Contour arrow = polygon({at(0.3F, 0), at(0.01F, 0.25F), at(0.01F, 0.1F), at(-0.26F, 0.1F),
                                   at(-0.26F, -0.1F), at(0.01F, -0.1F), at(0.01F, -0.25F)});
    scene.add(Figure{arrow, palette.ink, std::max(2.F, view.cell_size() / 12)});
    scene.add(Figure{arrow, colour});
}

void draw_finish(Scene& scene, Point centre, float size, const Palette& palette) {
    const auto at = [&](float x, float y) { return centre + Point{x, y} * size; };
    scene.add(ring(centre, 0.5F * size, 0.15F * size, palette.paper));
    scene.add(ring(centre, 0.47F * size, 0.09F * size, palette.route));
    scene.add(Line{{at(0.3F, 0.2F), at(0.3F, -0.72F)}, palette.ink, 0.06F * size});
    // The cloth flies outwards, where a puffin that has arrived does not hide it.
    constexpr float square = 0.12F;
    Contour dark;
    for_each_cell({3, 4}, [&](Cell cell) {
        if ((cell.row + cell.col) % 2 != 0) return;
        const float x = 0.3F + square * static_cast<float>(cell.col);
        const float y = -0.72F + square * static_cast<float>(cell.row);
        dark.add_polygon(
            {at(x, y), at(x + square, y), at(x + square, y + square), at(x, y + square)});
    });
    const Contour cloth =
        polygon({at(0.3F, -0.72F), at(0.78F, -0.72F), at(0.78F, -0.36F), at(0.3F, -0.36F)});
    scene.add(Figure{cloth, palette.ink, 0.05F * size});
    scene.add(Figure{cloth, palette.paper});
    scene.add(Figure{dark, palette.ink});
}

Rect draw_pinned_label(Scene& scene, const BoardView& view, const Palette& palette,
                       const PinnedLabel& label, const Grid<float>& worth,
                       std::span<const Rect> taken) {
    const Rect room = view.viewport();
    if (label.subject.empty()) return {};
    const Rect subject = rect_holding(view, label.subject).clipped(room);
    const float wanted =
        std::max({13.F, view.smallest_label, std::min(room.width, room.height) / 30});
    const float em =
        size_to_fit(label.text, room.width - 2 * wanted, std::floor(wanted), Font::Bold);
    if (subject.empty() || em < 8 || room.height < 4 * em) return {};
    const Point size{std::round(text_width(label.text, em, Font::Bold) + 1.3F * em),
                     std::round(1.8F * em)};

    // Places on a lattice round the subject, out to a plate's length from it.
    constexpr int steps = 12;
    const float gap = 0.6F * em;
    const Point first{subject.x - size.x - gap, subject.y - 2 * size.y - gap};
    const Point last{subject.right() + gap, subject.bottom() + size.y + gap};
    Rect plate;
    float least = std::numeric_limits<float>::infinity();
    for_each_cell({2 * steps + 1, steps + 1}, [&](Cell place) {
        const float x = std::lerp(first.x, last.x, static_cast<float>(place.col) / steps);
        const float y = std::lerp(first.y, last.y, static_cast<float>(place.row) / (2 * steps));
        const Rect tried{std::round(std::max(room.x, std::min(x, room.right() - size.x))),
                         std::round(std::max(room.y, std::min(y, room.bottom() - size.y))), size.x,
                         size.y};
        const bool collides = std::ranges::any_of(
            taken, [&](Rect other) { return !other.clipped(tried.inset(-2)).empty(); });
        float cost = (collides ? 1000.F : 0) + worth_hidden(view, tried, worth) +
                     0.1F * std::abs(tried.centre().x - subject.centre().x) / size.x;
        if (cost >= least) return;
        cost += 0.3F * std::abs(pin_between(view, tried, label.subject).length / size.y - 0.9F);
        if (cost < least) least = cost, plate = tried;
    });

    const Pin pin = pin_between(view, plate, label.subject);
    const float rim = std::max(1.5F, em / 10);
    scene.add(Line{{pin.on_plate, pin.on_cell}, palette.ink, 4 * rim});
    scene.add(Box{plate.inset(-rim), palette.ink, size.y});
    scene.add(Line{{pin.on_plate, pin.on_cell}, label.fill, 2 * rim});
    scene.add(Box{plate, label.fill, size.y});
    scene.add(Text{label.text, plate.centre(), em, palette.ink, Align::Centre, Font::Bold});
    return plate;
}

}  // namespace skerry
