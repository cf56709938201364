#include "ui/board.hpp"

#include "draw/marks.hpp"
#include "replay/calls.hpp"
#include "shared/effects.hpp"
#include "shared/mode_rules.hpp"
#include "ui/mode_panels.hpp"
#include "ui/views/views.hpp"

namespace skerry::window {

BoardView board_view(const ScreenLayout& layout, const game::World& world) {
    Rect room = layout.board.inset(std::round(space::tight * layout.scale));
    if (world.stage().has_cells && world.shows_grid()) {
        const float labels =
            std::max(std::round(16 * layout.scale), std::round(0.7F * layout.text_size));
        room.cut_left(labels);
        room.cut_top(labels);
    }
    if (world.stage().has_cells) {
        const GridSize cells = world.stage().board;
        const float shore = panels_of(world.mode).shore;
        const float cell = std::min(room.width / (static_cast<float>(cells.cols) + 2 * shore),
                                    room.height / (static_cast<float>(cells.rows) + 2 * shore));
        room = room.inset(std::floor(shore * cell));
    }
    BoardView view(world.stage().board, room, world.stage().camera);
    view.smallest_label = std::max(view.smallest_label, layout.text_size);
    return view;
}

Scene board_scene(const ScreenLayout& layout, const game::World& world,
                  std::span<const PointedCell> pointed) {
    const game::Stage& stage = world.stage();
    const Palette& palette = world.palette();
    const BoardView view = board_view(layout, world);
    Scene scene{stage.camera.zoom > 1 ? view.viewport() : layout.window};
    game::rules_of(world.mode).draw(scene, view, world);

    if (shows_heat(world)) {
        draw_heat(scene, view, undo_counts(*stage.replay()), 1, palette);
        if (const auto choice = costliest_choice(*stage.replay(), *stage.narrator)) {
            const Cell cell = stage.replay()->recording()[choice->add].cell();
            const float size = std::max(view.cell_size(), 14 * layout.scale);
            frame_cell(scene, view, cell, palette.route, palette);
            scene.add(Text{"▼", view.centre_of(cell) - Point{0, size}, size, palette.route,
                           Align::Centre});
        }
    }
    for (const auto [cell, colour] : pointed) frame_cell(scene, view, cell, colour, palette);
    if (stage.cursor) {
        frame_cell(scene, view, *stage.cursor, palette.highlight, palette);
    } else if (const auto cell = stage.pointed_cell();
               cell && view.cell_size() >= 6 && !world.presenter) {
        const bool pale_water = world.preferences.theme == Theme::HighContrast;
        scene.add(Box{view.rect_of(*cell), (pale_water ? palette.ink : palette.paper).faded(0.6F),
                      view.cell_size() / 4, 2 * layout.scale});
    }
    game::draw_effects(scene, view, palette, stage.entities);
    return scene;
}

std::vector<Scene> spotlight_scenes(Rect window, Point centre, const Palette& palette) {
    const Colour shade = palette.ink.faded(0.7F);
    const float radius = std::round(window.height / 7);
    const Rect square = Rect::around({std::round(centre.x), std::round(centre.y)}, radius);
    Scene outside{window};
    outside.add(Box{{window.x, window.y, window.width, square.y - window.y}, shade});
    outside.add(Box{{window.x, square.bottom(), window.width, window.height}, shade});
    outside.add(Box{{window.x, square.y, square.x - window.x, square.height}, shade});
    outside.add(Box{{square.right(), square.y, window.width, square.height}, shade});
    const float to_corners = std::ceil(radius / 2);
    Scene corners{square.clipped(window)};
    corners.add(ring(square.centre(), radius + to_corners, to_corners, shade));
    return {outside, corners};
}

}  // namespace skerry::window
