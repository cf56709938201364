#pragma once

#include "draw/palette_cache.hpp"
#include "island/draw/island_art.hpp"
#include "island/draw/island_moment.hpp"

// The parts of draw_island(), which share one IslandPainter.

namespace skerry {

/// As cells shrink, scenery goes first and then the shapes of the coast.
enum class Detail : std::uint8_t { Plain, Simple, Full };

Detail detail_of(const BoardView& view);

struct IslandPainter {
    Scene& scene;
    const BoardView& view;
    const Palette& palette;
    const IslandLook& look;
    const IslandMoment moment{look};
    const IslandArt& art = made_for<IslandArt>(palette);
    const float size = view.cell_size();
    const Detail detail = detail_of(view);
    /// Every step of a zoom rasterises the tiles anew, and a vast ocean is zoomed a long way.
    const IslandTiles& tiles =
        detail == Detail::Full && view.board().cell_count() <= 10'000 ? art.rough : art.smooth;
    /// What is in view, and the cells next to it, whose shores and trees may reach in.
    const CellRange visible =
        view.visible_cells().grown(1).clipped({{}, {view.board().rows, view.board().cols}});

    /// Lays `mass` over the cells of `range` that are in view.
    template <class Has>
    void lay(const CornerTiles& mass, CellRange range, Has has) const {
        Mosaic mosaic = mass.lay(view, range.clipped(visible), has);
        if (!mosaic.pieces.empty()) scene.add(std::move(mosaic));
    }
    /// Stamps a sprite on a cell, if that is in view.
    void mark(const Sprite& sprite, Cell cell, float scale = 1, float opacity = 1) const {
        if (visible.contains(cell))
            scene.add(Stamp{sprite, view.centre_of(cell), size * scale, opacity});
    }
    bool is_rock(Cell cell) const {
        return look.rocks != nullptr && view.board().contains(cell) && !look.rocks->is_water(cell);
    }
    bool is_pit(Cell cell) const {
        return view.board().contains(cell) && !look.board.ocean.is_water(cell) && !is_rock(cell);
    }
    int times_undone(Cell cell) const {
        return look.replay != nullptr ? look.replay->undo_counts()[cell] : 0;
    }
    /// Water with nothing on it, now or before.
    bool is_open_water(Cell cell) const {
        return look.board.ocean.is_water(cell) && cell != look.board.ocean.seed &&
               (look.replay == nullptr || !look.replay->state_of(cell));
    }
    /// The lighthouse and the puffin stay large enough to find.
    float figure_size() const { return std::max(size, 16.F); }
};

// sea.cpp
Colour water_colour(const IslandPainter& painter);
void paint_water(const IslandPainter& painter);
void paint_waves(const IslandPainter& painter);
void paint_pits_and_rocks(const IslandPainter& painter);
void paint_sandbars(const IslandPainter& painter);

// land.cpp
void paint_shallows(const IslandPainter& painter);
void paint_land(const IslandPainter& painter);
void paint_footpath(const IslandPainter& painter);
void paint_path_numbers(const IslandPainter& painter);

// scenery.cpp
void paint_scenery(const IslandPainter& painter);
void paint_boats(const IslandPainter& painter);

// search_marks.cpp
void paint_candidates(const IslandPainter& painter);
void paint_backtracks(const IslandPainter& painter);

// running_call.cpp
void paint_lighthouse_and_puffin(const IslandPainter& painter);

// endings.cpp
void paint_lagoon(const IslandPainter& painter);
void paint_beam(const IslandPainter& painter);
/// Returns the bounds of the trap, once the storm has ringed it.
std::optional<Rect> paint_storm(const IslandPainter& painter);

// plain_board.cpp
void paint_plain_board(const IslandPainter& painter);

}  // namespace skerry
