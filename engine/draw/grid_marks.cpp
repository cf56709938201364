#include "draw/grid_marks.hpp"

#include <string>

namespace skerry {
namespace {

/// Every label, or every 2nd, 5th, 10th and so on, so that each has `room` pixels.
int label_stride(float cell_size, float room) {
    for (const int stride : {1, 2, 5, 10, 20, 50}) {
        if (static_cast<float>(stride) * cell_size >= room) return stride;
    }
    return 100;
}

}  // namespace

void draw_grid_lines(Scene& scene, const BoardView& view, Colour colour) {
    const Rect shown = view.board_rect().clipped(scene.bounds);
    const CellRange cells = view.visible_cells();
    for (int row = std::max(cells.first.row, 1); row < cells.end.row; ++row) {
        scene.add(Box{{shown.x, view.rect_of({row, 0}).y, shown.width, 1}, colour});
    }
    for (int col = std::max(cells.first.col, 1); col < cells.end.col; ++col) {
        scene.add(Box{{view.rect_of({0, col}).x, shown.y, 1, shown.height}, colour});
    }
}

void draw_grid_labels(Scene& scene, const BoardView& view, const Palette& palette) {
    const Rect board = view.board_rect();
    const Rect shown = board.clipped(scene.bounds);
    const CellRange cells = view.visible_cells();
    const float em = std::max(11.F, std::round(0.85F * view.smallest_label));
    const auto width_of = [&](int last) {
        return std::round(em * (0.62F * static_cast<float>(std::to_string(last).size()) + 0.4F));
    };
    const float height = std::round(1.3F * em);
    const float width = width_of(cells.end.row - 1);
    const float gap = std::round(em / 3);
    const Rect top{shown.x, std::max(board.y - height - gap, scene.bounds.y), shown.width, height};
    const Rect left{std::max(board.x - width - gap, scene.bounds.x), shown.y, width, shown.height};
    // The strips are the colour of the sea, so they show only where they lie over the board.
    scene.add(Box{top, palette.sea});
    scene.add(Box{left, palette.sea});

    const auto label = [&](int number, Point at) {
        scene.add(Text{std::to_string(number), at, em, palette.on_sea, Align::Centre});
    };
    const int across = label_stride(view.cell_size(), width_of(cells.end.col - 1) + gap);
    for (int col = cells.first.col; col < cells.end.col; ++col) {
        const float x = view.centre_of({0, col}).x;
        if (col % across == 0 && x > left.right()) label(col, {x, top.centre().y});
    }
    const int down = label_stride(view.cell_size(), height);
    for (int row = cells.first.row; row < cells.end.row; ++row) {
        const float y = view.centre_of({row, 0}).y;
        if (row % down == 0 && y > top.bottom()) label(row, {left.centre().x, y});
    }
}

}  // namespace skerry
