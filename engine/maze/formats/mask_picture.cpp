#include "maze/formats/mask_picture.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/maze_file.hpp"
#include "maze/formats/png_reader.hpp"

namespace skerry::maze {
namespace {

/// The pixels from `first` up to, but not including, `end`.
struct PixelSpan {
    int first = 0;
    int end = 0;

    int length() const { return end - first; }
};

/// The pixels under each of `cells` when `shape` lies in their middle. Cells beyond it get none.
std::vector<PixelSpan> spans_under(int cells, PixelSpan shape, double pixels_a_cell) {
    const int used =
        std::clamp(static_cast<int>(std::lround(shape.length() / pixels_a_cell)), 1, cells);
    const auto edge = [&](std::int64_t cell) {
        return shape.first + static_cast<int>(cell * shape.length() / used);
    };
    std::vector<PixelSpan> spans(cells);
    for (int cell = 0; cell < used; ++cell) {
        spans[(cells - used) / 2 + cell] = {edge(cell), std::max(edge(cell) + 1, edge(cell + 1))};
    }
    return spans;
}

}  // namespace

Mask parse_mask(std::string_view png, GridSize size) {
    check_size(size, 2);
    const Grid<std::uint8_t> brightness = read_png(png).brightness;
    const auto [darkest, lightest] = std::ranges::minmax(brightness.values());
    constexpr int least_contrast = 16;
    if (lightest - darkest < least_contrast) {
        refuse("this picture is all one shade; a mask is a dark shape on a light ground");
    }
    const auto is_dark = [limit = (darkest + lightest) / 2](std::uint8_t value) {
        return value <= limit;
    };
    PixelSpan rows{brightness.size().rows, 0};
    PixelSpan cols{brightness.size().cols, 0};
    for_each_cell(brightness.size(), [&](Cell pixel) {
        if (!is_dark(brightness[pixel])) return;
        rows = {std::min(rows.first, pixel.row), pixel.row + 1};
        cols = {std::min(cols.first, pixel.col), std::max(cols.end, pixel.col + 1)};
    });
    const double pixels_a_cell = std::max(static_cast<double>(rows.length()) / size.rows,
                                          static_cast<double>(cols.length()) / size.cols);
    const std::vector<PixelSpan> down = spans_under(size.rows, rows, pixels_a_cell);
    const std::vector<PixelSpan> across = spans_under(size.cols, cols, pixels_a_cell);

    Mask mask(size);
    for_each_cell(size, [&](Cell cell) {
        const PixelSpan width = across[cell.col];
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

Mask open_mask(const Path& path, GridSize size) {
    const std::string bytes = read_file(path, max_maze_file_bytes);
    return at_place(input_name(path), [&] { return parse_mask(bytes, size); });
}

}  // namespace skerry::maze
