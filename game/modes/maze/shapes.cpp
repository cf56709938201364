#include "modes/maze/shapes.hpp"

#include "core/error.hpp"
#include "island/island_at.hpp"
#include "modes/island/state.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/runs.hpp"
#include "shared/strokes.hpp"

namespace skerry::game::maze_mode {
namespace {

/// With fewer cells along it, a shape is hard to recognise.
constexpr int handy_shape_side = 42;

int longer_side(GridSize size) {
    return std::max(size.rows, size.cols);
}

/// The smallest mask that holds `cells`.
std::shared_ptr<const maze::Mask> mask_round(std::span<const Cell> cells) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::col);
    maze::Mask mask({bottom.row - top.row + 1, right.col - left.col + 1});
    for (const Cell cell : cells) mask[{cell.row - top.row, cell.col - left.col}] = 1;
    return std::make_shared<const maze::Mask>(std::move(mask));
}

/// The points near the origin that pass `holds(x, y)`, with y upwards.
std::shared_ptr<const maze::Mask> mask_where(bool (*holds)(double x, double y)) {
    constexpr int radius = 250;
    constexpr double reach = 1.3;
    std::vector<Cell> cells;
    for_each_cell({2 * radius + 1, 2 * radius + 1}, [&](Cell cell) {
        if (holds(reach * (cell.col - radius) / radius, reach * (radius - cell.row) / radius)) {
            cells.push_back(cell);
        }
    });
    return mask_round(cells);
}

bool in_heart(double x, double y) {
    const double round = x * x + y * y - 1;
    return round * round * round < x * x * y * y * y;
}

bool in_ring(double x, double y) {
    const double square = x * x + y * y;
    return square > 0.25 && square < 1.5;
}

void carve_island(World& world) {
    const Replay* const replay = world.stage(Mode::Island).replay();
    const auto seed = island_of(world).board.ocean.seed;
    if (replay == nullptr || !seed || replay->recording().verdict().outcome == Outcome::Fail) {
        refuse("There is no island yet. Grow one in Island mode, and then choose this again.");
    }
    Replay grown = *replay;
    grown.seek(grown.recording().size());
    Recipe recipe = maze_of(world).recipe;
    recipe.mask = mask_round(island::island_at(grown, *seed));
    // Every cell of the island becomes the same square of cells, with room for a fork.
    const GridSize size = recipe.mask->size();
    const int factor = std::max(3, handy_shape_side / longer_side(size));
    recipe.size = {size.rows * factor, size.cols * factor};
    carve(world, recipe);
}

void begin_painting(World& world) {
    const Recipe& recipe = maze_of(world).recipe;
    MazeDocument document = maze_of(world).document;
    if (document.draft) return;
    maze_of(world).erases = false;
    const GridSize size = scaled_to(recipe, handy_shape_side);
    document.draft = std::make_shared<const maze::Mask>(recipe.mask ? stretched(*recipe.mask, size)
                                                                    : maze::Mask(size));
    change_document(world, std::move(document), world.gesture);
}

}  // namespace

void choose_shape(World& world, Outline shape) {
    switch (shape) {
        case Outline::Heart: return carve_in(world, mask_where(in_heart));
        case Outline::Ring: return carve_in(world, mask_where(in_ring));
        case Outline::Island: return carve_island(world);
        case Outline::Painted: return begin_painting(world);
        case Outline::Rectangle: break;
    }
    Recipe recipe = maze_of(world).recipe;
    recipe.mask.reset();
    recipe.size = scaled_to(recipe, longer_side(recipe.size));
    carve(world, recipe);
}

void carve_in(World& world, std::shared_ptr<const maze::Mask> mask) {
    Recipe recipe = maze_of(world).recipe;
    recipe.mask = std::move(mask);
    recipe.size = scaled_to(recipe, std::max(handy_shape_side, longer_side(recipe.size)));
    carve(world, recipe);
}

void paint_draft(World& world, Cell from, Cell to, bool inside) {
    MazeDocument document = maze_of(world).document;
    maze::Mask draft = *document.draft;
    for (const Cell middle : cells_between(from, to, draft.size())) {
        for_each_cell({3, 3}, [&](Cell bristle) {
            const Cell cell{middle.row + bristle.row - 1, middle.col + bristle.col - 1};
            if (draft.contains(cell)) draft[cell] = inside ? 1 : 0;
        });
    }
    if (draft == *document.draft) return;
    document.draft = std::make_shared<const maze::Mask>(std::move(draft));
    change_document(world, std::move(document), world.gesture);
}

Recipe with_draft(const MazeDocument& document, Recipe recipe) {
    if (!document.draft) return recipe;
    if (std::ranges::count(document.draft->values(), 1) == 0) {
        refuse("Paint a shape first: drag on the water. Or choose Rectangle under Shape.");
    }
    recipe.mask = document.draft;
    recipe.size = scaled_to(recipe, std::max(handy_shape_side, longer_side(recipe.size)));
    return recipe;
}

GridSize scaled_to(const Recipe& recipe, int side) {
    GridSize model = Recipe{}.size;
    if (recipe.size.rows > recipe.size.cols) std::swap(model.rows, model.cols);
    if (recipe.mask) model = recipe.mask->size();
    const double scale = 1.0 * side / longer_side(model);
    const auto scaled = [&](int count) {
        return std::max(1, static_cast<int>(std::lround(count * scale)));
    };
    return {scaled(model.rows), scaled(model.cols)};
}

}  // namespace skerry::game::maze_mode
