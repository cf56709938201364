#include "island/draw/island_scene.hpp"

#include "draw/marks.hpp"
#include "island/island_at.hpp"
#include "island/run.hpp"

namespace skerry {
namespace {

class IslandPainter {
public:
    IslandPainter(Scene& scene, const BoardView& view, const Palette& palette,
                  const IslandLook& look)
        : scene_(scene),
          view_(view),
          palette_(palette),
          look_(look),
          ocean_(look.board.ocean),
          visible_(view.visible_cells()),
          size_(view.cell_size()) {}

    void paint() {
        size_ < 8 ? paint_tiny_ocean() : paint_ocean();
        if (!ocean_.seed) return;
        const Replay* const replay = look_.replay;
        const std::vector<Cell> cells = replay != nullptr ? island::island_at(*replay, *ocean_.seed)
                                                          : std::vector{*ocean_.seed};
        const bool running = replay != nullptr && !replay->at_end();
        if (running) paint_candidates(cells);
        if (replay != nullptr && lacks_water(*replay)) paint_water_in_reach();
        paint_flashes(false);
        paint_land(cells, running);
        paint_flashes(true);
        paint_seed();
    }

private:
    bool is_land(Cell cell) const {
        if (cell == ocean_.seed) return true;
        return look_.replay != nullptr && ocean_.size().contains(cell) &&
               look_.replay->state_of(cell) == StepKind::Add;
    }

    bool lacks_water(const Replay& replay) const {
        return replay.at_end() && replay.recording().size() == 0 &&
               replay.recording().verdict().outcome == Outcome::Fail;
    }

    void paint_tiny_ocean() {
        const GridSize shown{visible_.end.row - visible_.first.row,
                             visible_.end.col - visible_.first.col};
        if (shown.cell_count() == 0) return;
        auto pixels = std::make_shared<Grid<std::uint32_t>>(shown);
        auto next = pixels->values().begin();
        const std::array colours{palette_.water.pixel(), palette_.pit.pixel()};
        visible_.for_each(
            [&](Cell cell) { *next++ = colours[static_cast<std::size_t>(ocean_.terrain[cell])]; });
        const Cell last{visible_.end.row - 1, visible_.end.col - 1};
        scene_.add(Image{view_.rect_of(visible_.first).joined(view_.rect_of(last)), pixels});
    }

    void paint_ocean() {
        const Rect sea = view_.board_rect();
        const float rim = std::min(std::round(size_ / 8), 6.F);
        scene_.add(Box{sea.inset(-rim), palette_.water, 2 * rim});
        for (int row = std::max(visible_.first.row, 1); row < visible_.end.row; ++row) {
            scene_.add(Box{{sea.x, view_.rect_of({row, 0}).y, sea.width, 1}, palette_.ripple});
        }
        for (int col = std::max(visible_.first.col, 1); col < visible_.end.col; ++col) {
            scene_.add(Box{{view_.rect_of({0, col}).x, sea.y, 1, sea.height}, palette_.ripple});
        }
        visible_.for_each([&](Cell cell) {
            if (!ocean_.is_water(cell)) paint_pit(cell);
        });
    }

    void paint_pit(Cell cell) {
        scene_.add(cell_tile(view_, cell, 0.05F, palette_.pit));
        if (size_ < 12) return;
        // Strata, so that a pit is more than a colour.
        const Rect rect = view_.rect_of(cell);
        const float thickness = std::max(1.F, std::round(size_ / 16));
        for (const Point start : {Point{0.24F, 0.36F}, Point{0.42F, 0.6F}}) {
            const Point corner = rect.top_left() + start * size_;
            scene_.add(Box{{corner.x, std::round(corner.y), size_ * 0.34F, thickness},
                           palette_.pit_texture});
        }
    }

    void paint_candidates(std::span<const Cell> cells) {
        for (const Cell cell : island::candidates_beside(cells, look_.board)) {
            if (!visible_.contains(cell)) continue;
            scene_.add(cell_tile(view_, cell, 0.08F, palette_.candidate));
            if (size_ >= 14) scene_.add(disc(view_.centre_of(cell), size_ / 11, palette_.trail));
        }
    }

    void paint_water_in_reach() {
        int count = 1;
        for (const Cell cell : island::water_in_reach(ocean_)) {
            ++count;
            if (!visible_.contains(cell)) continue;
            scene_.add(cell_tile(view_, cell, 0.05F, palette_.highlight));
            if (size_ >= 16) label_cell(scene_, view_, cell, std::to_string(count), palette_.ink);
        }
    }

    void paint_flashes(bool glowing) {
        for (const Flash& flash : look_.flashes) {
            if (flash.glow != glowing || !visible_.contains(flash.cell)) continue;
            const float strength = std::min(1.F, 1.25F * flash.strength);
            const Colour red = mix(palette_.water, palette_.flash, strength);
            scene_.add(cell_tile(view_, flash.cell, 0.05F, red));
            if (size_ < 12) continue;
            scene_.add(Text{"✗", view_.centre_of(flash.cell), std::round(size_ * 0.7F),
                            palette_.paper.faded(strength), Align::Centre, Font::Bold});
        }
    }

    /// The strip that joins the tiles of two cells into one piece.
    void join(Cell a, Cell b, float inset, Colour colour) {
        if (!visible_.contains(a) && !visible_.contains(b)) return;
        const Box first = cell_tile(view_, a, inset, colour);
        Rect strip = first.rect.joined(cell_tile(view_, b, inset, colour).rect);
        const float clear = first.rect.width - first.radius;
        if (a.col != b.col)
            strip = {strip.x + clear, strip.y, strip.width - 2 * clear, strip.height};
        if (a.row != b.row)
            strip = {strip.x, strip.y + clear, strip.width, strip.height - 2 * clear};
        if (!strip.empty()) scene_.add(Box{strip, colour});
    }

    /// Tiles that run together wherever they touch.
    void paint_mass(std::span<const Cell> cells, float inset, Colour colour) {
        for (const Cell cell : cells) {
            if (visible_.contains(cell)) scene_.add(cell_tile(view_, cell, inset, colour));
            const Cell east = neighbour(cell, Side::East);
            const Cell south = neighbour(cell, Side::South);
            const Cell across = neighbour(east, Side::South);
            if (is_land(east)) join(cell, east, inset, colour);
            if (is_land(south)) join(cell, south, inset, colour);
            if (is_land(east) && is_land(south) && is_land(across))
                join(cell, across, inset, colour);
        }
    }

    /// Tiles joined only in the order they were added, and paler the newer they are.
    void paint_spit(std::span<const Cell> cells, float inset) {
        const auto target = static_cast<float>(look_.board.settings.target);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const float age = static_cast<float>(index) / target;
            const Colour green = mix(palette_.land, palette_.candidate, 0.45F * age);
            if (visible_.contains(cells[index])) {
                scene_.add(cell_tile(view_, cells[index], inset, green));
            }
            if (index > 0) join(cells[index - 1], cells[index], inset, green);
        }
    }

    void paint_land(std::span<const Cell> cells, bool running) {
        constexpr float beach = 0.11F;
        const bool tip = look_.board.settings.rule == island::Rule::Tip;
        if (size_ >= 8) paint_mass(cells, 0, palette_.sand);
        tip ? paint_spit(cells, beach) : paint_mass(cells, beach, palette_.land);
        if (running && cells.size() > 1) {
            const float inset = 0.04F + 0.3F * (1 - look_.sprout);
            Box head = cell_tile(view_, cells.back(), inset, palette_.trying);
            scene_.add(head);
            head.colour = palette_.trail;
            head.outline = std::round(size_ / 18);
            if (head.outline > 0) scene_.add(head);
        }
        if (!tip || !look_.numbered || size_ < 20) return;
        for (std::size_t index = 1; index < cells.size(); ++index) {
            if (!visible_.contains(cells[index])) continue;
            label_cell(scene_, view_, cells[index], std::to_string(index + 1),
                       mix(palette_.trail, palette_.ink, 0.6F));
        }
    }

    void paint_seed() {
        const Point centre = view_.centre_of(*ocean_.seed);
        const float radius = std::max(size_ * 0.44F, 4.F);
        scene_.add(disc(centre, radius, palette_.seed));
        scene_.add(ring(centre, radius * 0.62F, std::max(1.F, radius * 0.22F), palette_.paper));
    }

    Scene& scene_;
    const BoardView& view_;
    const Palette& palette_;
    const IslandLook& look_;
    const island::Ocean& ocean_;
    CellRange visible_;
    float size_;
};

}  // namespace

void draw_island(Scene& scene, const BoardView& view, const Palette& palette,
                 const IslandLook& look) {
    IslandPainter(scene, view, palette, look).paint();
}

}  // namespace skerry
