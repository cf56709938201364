#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/ends.hpp"
#include "maze/formats/text/readers.hpp"

namespace skerry::maze {
namespace {

/// Reads `height` and `width` up to the line `map`, and leaves `line` just after that.
GridSize read_map_header(const Lines& lines, int& line) {
    GridSize size;
    for (; line < lines.count() && !same_name(trimmed(lines[line]), "map"); ++line) {
        const std::string_view text = trimmed(lines[line]);
        if (text.empty()) continue;
        const std::size_t gap = std::min(text.find_first_of(" \t"), text.size());
        const std::string key = lower_case(text.substr(0, gap));
        at_place(lines.name(line), [&] {
            if (key != "height" && key != "width") {
                refuse("expected height, width or map, not {}", in_quotes(text));
            }
            (key == "height" ? size.rows : size.cols) =
                parse_int(text.substr(gap), "the " + key, 1, max_extent);
        });
    }
    if (line++ == lines.count() || size.cell_count() == 0) {
        refuse("a Moving AI map starts with type, height, width and map, and one is missing");
    }
    return size;
}

/// Water can be crossed from water, but not entered from the land.
void add_water(MazeFile& file, std::span<const std::string_view> rows) {
    bool found = false;
    for (int row = 0; const std::string_view text : rows) {
        for (auto at = text.find('W'); at != text.npos; at = text.find('W', at + 1)) {
            const Cell cell{row, static_cast<int>(at)};
            file.maze.set_solid(cell, false);
            if (symbol_at(text, cell.col - 1) == 'W') file.maze.set_open(cell, Side::West);
            if (row > 0 && symbol_at(rows[row - 1], cell.col) == 'W')
                file.maze.set_open(cell, Side::North);
            found = true;
        }
        ++row;
    }
    if (!found) return;
    file.blocks = false;  // a shore is a thin wall
    file.reading += ", and water that is reached only from water";
}

}  // namespace

std::optional<int> moving_ai_header(const Lines& lines) {
    for (int line = 0; line < lines.heading_limit(); ++line) {
        const std::string_view text = trimmed(lines[line]);
        if (text.size() < 40 && same_name(text, "type octile")) return line;
    }
    return std::nullopt;
}

std::optional<MazeFile> read_moving_ai(const Lines& lines, Progress& progress) {
    const auto header = moving_ai_header(lines);
    if (!header) return std::nullopt;
    int line = *header + 1;
    const GridSize size = read_map_header(lines, line);
    check_size(size);

    std::vector<std::string_view> rows;
    std::size_t widest = 0;
    for (; line < lines.count(); ++line) {
        std::string_view row = lines[line];
        // Spaces are wall, so only those past the width are surplus.
        while (std::ssize(row) > size.cols && (row.ends_with(' ') || row.ends_with('\t'))) {
            row.remove_suffix(1);
        }
        if (row.empty() || (std::ssize(rows) >= size.rows && trimmed(row).empty())) continue;
        rows.push_back(row);
        widest = std::max(widest, row.size());
    }
    if (std::ssize(rows) != size.rows || widest != static_cast<std::size_t>(size.cols)) {
        refuse("the header says {} of {}, but the map has {} of up to {}",
               counted(size.rows, "row"), counted(size.cols, "cell"), counted(rows.size(), "row"),
               with_commas(widest));
    }
    if (rows.back().size() < widest) refuse("the last row is short: the file may be cut off");
    lines.check_drawable(size);

    MazeFile file{.format = Format::MovingAi, .blocks = true, .title = lines.title_above(*header)};
    file.maze = Maze::from_blocks(size, [&](int row, std::span<std::uint8_t> ground) {
        std::ranges::fill(ground, 0);
        std::ranges::transform(rows[row], ground.begin(),
                               [](char c) { return c == '.' || c == 'G' || c == 'S'; });
        progress.advance(0);
    });
    file.reading = "open ground of \".\", \"G\" and \"S\"";
    const auto has_ground = [](std::string_view row) {
        return row.find_first_of(".GS") != row.npos;
    };
    const bool is_all_water = std::ranges::none_of(rows, has_ground);
    if (is_all_water) add_water(file, rows);
    choose_ends(file, {}, Custom::FirstAndLast);
    if (!is_all_water) add_water(file, rows);
    return file;
}

}  // namespace skerry::maze
