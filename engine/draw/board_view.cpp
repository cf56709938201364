#include "draw/board_view.hpp"

namespace skerry {
namespace {

BoardPoint extent_of(GridSize board) {
    return {static_cast<float>(board.rows), static_cast<float>(board.cols)};
}

}  // namespace

BoardView::BoardView(GridSize board, Rect viewport, Camera camera)
    : board_(board), viewport_(viewport) {
    const BoardPoint extent = extent_of(board);
    const float fitted = std::min(viewport.width / extent.col, viewport.height / extent.row);
    cell_size_ = std::max(fitted * camera.zoom, 1e-3F);
    if (cell_size_ >= 4) cell_size_ = std::floor(cell_size_);
    const Point focus{extent.col / 2 + camera.pan.col, extent.row / 2 + camera.pan.row};
    const Point origin = viewport.centre() - focus * cell_size_;
    origin_ = {std::round(origin.x), std::round(origin.y)};
}

Rect BoardView::board_rect() const {
    const BoardPoint extent = extent_of(board_);
    return {origin_.x, origin_.y, extent.col * cell_size_, extent.row * cell_size_};
}

CellRange BoardView::visible_cells() const {
    const auto on_board = [this](Cell cell) {
        return Cell{std::clamp(cell.row, 0, board_.rows), std::clamp(cell.col, 0, board_.cols)};
    };
    const Cell last = board_point_at({viewport_.right(), viewport_.bottom()}).cell();
    return {on_board(board_point_at(viewport_.top_left()).cell()),
            on_board({last.row + 1, last.col + 1})};
}

Camera zoomed(Camera camera, GridSize board, float factor, BoardPoint fixed) {
    constexpr float fewest_cells_in_view = 5;
    const BoardPoint extent = extent_of(board);
    const float closest = std::max(1.F, std::max(extent.row, extent.col) / fewest_cells_in_view);
    const float zoom = std::clamp(camera.zoom * factor, 1.F, closest);
    const float pull = 1 - camera.zoom / zoom;
    return panned({zoom, camera.pan}, board,
                  {(fixed.row - extent.row / 2 - camera.pan.row) * pull,
                   (fixed.col - extent.col / 2 - camera.pan.col) * pull});
}

Camera panned(Camera camera, GridSize board, BoardPoint cells) {
    const BoardPoint extent = extent_of(board);
    const float reach = (1 - 1 / camera.zoom) / 2;
    camera.pan = {std::clamp(camera.pan.row + cells.row, -extent.row * reach, extent.row * reach),
                  std::clamp(camera.pan.col + cells.col, -extent.col * reach, extent.col * reach)};
    return camera;
}

}  // namespace skerry
