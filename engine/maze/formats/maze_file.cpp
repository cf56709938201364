#include "maze/formats/maze_file.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "maze/formats/png_reader.hpp"
#include "maze/formats/readers.hpp"

namespace skerry::maze {
namespace {

bool is_other_picture(std::string_view bytes) {
    using namespace std::string_view_literals;
    return std::ranges::any_of(std::array{"\xFF\xD8\xFF"sv, "GIF87a"sv, "GIF89a"sv, "%PDF-"sv,
                                          "<?xml"sv, "<svg"sv, "RIFF"sv},
                               [&](std::string_view start) { return bytes.starts_with(start); });
}

/// Nothing if the cell is a doorway that has no room beside it.
std::optional<Cell> room_at(const Maze& rooms, Cell block) {
    const Cell room{std::max(0, block.row - 1) / 2, std::max(0, block.col - 1) / 2};
    if (rooms.is_solid(room)) return std::nullopt;
    return room;
}

bool move_into_rooms(ChosenCells& chosen, const Maze& rooms) {
    for (Cell& cell : chosen.cells) {
        const auto room = room_at(rooms, cell);
        if (!room) return false;
        cell = *room;
    }
    std::ranges::sort(chosen.cells);
    chosen.cells.erase(std::unique(chosen.cells.begin(), chosen.cells.end()), chosen.cells.end());
    return true;
}

}  // namespace

std::string_view name_of(Format format) {
    constexpr std::array names{"picture", "movingai", "num", "posts", "blocks"};
    return names[static_cast<std::size_t>(format)];
}

MazeFile parse_maze(std::string_view bytes) {
    if (is_png(bytes)) return read_picture(bytes);
    if (is_other_picture(bytes)) refuse("of pictures, only PNG can be read: save this as a PNG");
    const Lines lines(bytes);
    if (lines.count() == 0) refuse("the file is empty");
    for (const auto read : {read_moving_ai, read_num, read_posts, read_blocks}) {
        if (auto file = read(lines)) return std::move(*file);
    }
    refuse(
        "this is not a maze that Skerry knows: it reads posts and walls (+---+), blocks (#, % or "
        "@), num files, Moving AI maps and PNG pictures");
}

MazeFile open_maze(const Path& path) {
    const std::string bytes = read_file(path, max_maze_file_bytes);
    return at_place(input_name(path), [&] { return parse_maze(bytes); });
}

bool looks_like_maze(std::string_view bytes) {
    if (is_png(bytes) || is_other_picture(bytes)) return true;
    try {
        const Lines lines(bytes);
        return moving_ai_header(lines) || first_num_line(lines) || first_posts_line(lines) ||
               blocks_rather_than_ocean(lines);
    } catch (const InputError&) {
        return false;  // whichever reader gets it will say what is wrong
    }
}

std::optional<MazeFile> with_thin_walls(const MazeFile& file) {
    const Maze& blocks = file.maze;
    const auto [rows, cols] = blocks.size();
    if (!file.blocks || rows < 3 || cols < 3 || rows % 2 == 0 || cols % 2 == 0) return std::nullopt;
    for (int row = 0; row < rows; row += 2) {
        for (int col = 0; col < cols; col += 2) {
            if (!blocks.is_solid({row, col})) return std::nullopt;
        }
    }
    MazeFile thin{file.format, Maze({rows / 2, cols / 2}), false, file.start, file.goals,
                  file.title};
    const std::span<CellBits> rooms = thin.maze.bits();
    for_each_cell(thin.maze.size(), [&](Cell room) {
        if (blocks.is_solid({2 * room.row + 1, 2 * room.col + 1})) {
            rooms[thin.maze.grid().index(room)] = solid_bit;
        }
    });
    for_each_cell(thin.maze.size(), [&](Cell room) {
        for (const Side side : {Side::East, Side::South}) {
            thin.maze.set_open(room, side,
                               blocks.is_open({2 * room.row + 1, 2 * room.col + 1}, side));
        }
    });
    if (move_into_rooms(thin.start, thin.maze) && move_into_rooms(thin.goals, thin.maze)) {
        return thin;
    }
    return std::nullopt;
}

}  // namespace skerry::maze
