#include "maze/formats/mask_picture.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

#include "maze/formats/pictures/raster.hpp"
#include "maze/formats/region.hpp"

namespace skerry::maze {
namespace {

/// The pixels under each of `cells` when `shape` lies in their middle. Cells beyond it get none.
std::vector<Span> spans_under(int cells, Span shape, double pixels_a_cell) {
    const int used =
        std::clamp(static_cast<int>(std::lround(shape.length() / pixels_a_cell)), 1, cells);
    const auto edge = [&](std::int64_t cell) {
        return shape.first + static_cast<int>(cell * shape.length() / used);
    };
    std::vector<Span> spans(cells);
    for (int cell = 0; cell < used; ++cell) {
        spans[(cells - used) / 2 + cell] = {edge(cell), std::max(edge(cell) + 1, edge(cell + 1))};
    }
    return spans;
}

}  // namespace

Mask parse_mask(std::string_view picture, GridSize size, Progress& progress) {
    check_size(size, 2);
    const Grid<std::uint8_t> brightness = read_raster(picture, progress).brightness;
    const auto [darkest, lightest] = std::ranges::minmax(brightness.values());
    constexpr int least_contrast = 16;
    if (lightest - darkest < least_contrast) {
        refuse("this picture is all one shade; a mask is a dark shape on a light ground");
    }
    const auto is_dark = [limit = (darkest + lightest) / 2](std::uint8_t value) {
        return value <= limit;
    };
    Span rows{brightness.size().rows, 0};
    Span cols{brightness.size().cols, 0};
    for_each_cell(brightness.size(), [&](Cell pixel) {
        if (!is_dark(brightness[pixel])) return;
        rows = {std::min(rows.first, pixel.row), pixel.row + 1};
        cols = {std::min(cols.first, pixel.col), std::max(cols.end, pixel.col + 1)};
    });
    const double pixels_a_cell = std::max(static_cast<double>(rows.length()) / size.rows,
                                          static_cast<double>(cols.length()) / size.cols);
    const std::vector<Span> down = spans_under(size.rows, rows, pixels_a_cell);
    const std::vector<Span> across = spans_under(size.cols, cols, pixels_a_cell);

    Mask mask(size);
    for_each_cell(size, [&](Cell cell) {
        const Span width = across[cell.col];
        std::int64_t dark = 0;
        for (int row = down[cell.row].first; row < down[cell.row].end; ++row) {
            dark += std::ranges::count_if(brightness.row(row).subspan(width.first, width.length()),
                                          is_dark);
        }
        mask[cell] = 2 * dark > std::int64_t{down[cell.row].length()} * width.length() ? 1 : 0;
    });
    if (std::ranges::count(mask.values(), 1) == 0) {
        refuse("this shape is too thin to cover any cell of a {} maze", to_string(size));
    }
    return mask;
}

}  // namespace skerry::maze
