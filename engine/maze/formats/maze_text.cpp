#include "maze/formats/maze_text.hpp"

#include <algorithm>
#include <cstring>
#include <string>

namespace skerry {

void write_posts(const MazePicture& picture, const std::function<void(std::string_view)>& sink,
                 Progress& progress) {
    const auto [rows, cols] = picture.maze->size();
    const std::size_t width = 4 * static_cast<std::size_t>(cols) + 2;
    std::string lines(2 * width, '\n');
    char* const above = lines.data();
    char* const beside = above + width;
    above[width - 2] = '+';
    beside[width - 2] = '|';
    std::vector<Cell> goals(picture.goals.begin(), picture.goals.end());
    std::ranges::sort(goals);
    auto goal = goals.begin();

    progress.begin(rows);
    for (int row = 0; row < rows; ++row) {
        const std::span<const maze::CellBits> cells = picture.maze->row(row);
        for (std::size_t col = 0; col < cells.size(); ++col) {
            // Looked up, because a branch on a wall is as hard to predict as a coin.
            const maze::Sides open{cells[col]};
            const int inside = 2 * (cells[col] / maze::solid_bit) + (open.has(Side::West) ? 1 : 0);
            std::memcpy(above + 4 * col, &"+---+   "[open.has(Side::North) ? 4 : 0], 4);
            std::memcpy(beside + 4 * col, &"|       |###"[4 * inside], 4);
        }
        const auto middle_of = [&](int col) {
            return beside + 4 * static_cast<std::size_t>(col) + 2;
        };
        for (int col = 0; picture.route != nullptr && col < cols; ++col) {
            if (picture.route->at_level(0)[{row, col}] != 0) *middle_of(col) = '*';
        }
        if (picture.start && picture.start->row == row) *middle_of(picture.start->col) = 'S';
        for (; goal != goals.end() && goal->row == row; ++goal) {
            middle_of(goal->col)[*goal == picture.start ? 1 : 0] = 'G';
        }
        sink(lines);
        progress.advance();
    }
    for (std::size_t at = 0; at + 2 < width; ++at) above[at] = at % 4 == 0 ? '+' : '-';
    sink({above, width});
}

}  // namespace skerry
