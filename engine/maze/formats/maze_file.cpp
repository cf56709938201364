#include "maze/formats/maze_file.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <limits>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/pictures/picture.hpp"
#include "maze/formats/text/readers.hpp"

namespace skerry::maze {
namespace {

/// What to do with a file that is no text and no picture that can be read, if it is a known kind.
std::optional<std::string_view> advice_for(std::string_view bytes) {
    using namespace std::string_view_literals;
    const auto starts = [&](std::string_view start) { return bytes.starts_with(start); };
    if (starts("PK\3\4") || starts("\xD0\xCF\x11\xE0")) {
        return "this is a workbook or an archive: export the sheet as CSV, or unpack the maze";
    }
    const bool is_video_still = bytes.size() > 8 && bytes.substr(4, 4) == "ftyp";  // HEIC, AVIF
    if (is_video_still ||
        std::ranges::any_of(
            std::array{"%PDF-"sv, "<?xml"sv, "<svg"sv, "RIFF"sv, "II*\0"sv, "MM\0*"sv}, starts)) {
        return "of pictures, PNG, JPEG, BMP and GIF can be read: save this as one of those";
    }
    return std::nullopt;
}

std::optional<MazeFile> read_text(std::string_view text, std::string_view wall, bool is_list,
                                  Progress& progress) {
    const Lines lines(text);
    if (lines.count() == 0) refuse("the file is empty");
    if (!is_list) {
        if (const auto rows = rows_of_list(text, progress))
            return read_text(*rows, wall, true, progress);
    }
    if (wall.empty()) {
        for (const auto read : {read_moving_ai, read_num, read_thin_walls}) {
            if (auto file = read(lines, progress)) return file;
        }
    }
    auto file = read_text_grid(lines, wall, progress);
    if (file && is_list) {
        // The tabs were not the user's.
        constexpr std::string_view tabs = ", parted by tabs";
        if (const auto at = file->reading.find(tabs); at != tabs.npos)
            file->reading.erase(at, tabs.size());
        file->reading.insert(0, "a list with ");
    }
    return file;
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
    constexpr std::array names{"picture", "movingai",    "num",       "maz",
                               "posts",   "underscores", "box-lines", "blocks"};
    return names[static_cast<std::size_t>(format)];
}

WallUnknown::WallUnknown(const std::string& why, std::vector<std::string> likely)
    : InputError(
          fmt::format("{}. Name the wall, as in --wall='{}', and all else is floor", why,
                      fmt::join(std::span(likely).first(std::min<std::size_t>(2, likely.size())),
                                "' or --wall='"))),
      cause(why),
      choices(std::move(likely)) {}

MazeFile parse_maze(std::string_view bytes, std::string_view wall, Progress& progress) {
    if (is_raster(bytes)) return read_picture(bytes, wall, progress);
    if (const auto advice = advice_for(bytes)) refuse("{}", *advice);
    if (auto file = read_maz(bytes)) return std::move(*file);
    if (auto file = read_text(bytes, wall, false, progress)) return std::move(*file);
    refuse(
        "this is not a maze that Skerry knows: it reads grids of any symbols, thin walls such as "
        "+---+, micromouse files, Moving AI maps and pictures");
}

bool looks_like_maze(std::string_view bytes) {
    if (is_raster(bytes) || advice_for(bytes) || is_maz(bytes)) return true;
    try {
        const Lines lines(bytes);
        Progress unwatched;
        return moving_ai_header(lines) || first_num_line(lines) || top_thin_wall(lines) ||
               rows_of_list(bytes, unwatched) || grid_rather_than_ocean(lines);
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
    MazeFile thin{
        file.format, Maze({rows / 2, cols / 2}), false, file.start, file.goals, file.title,
        file.reading};
    for (int row = 0; row < rows / 2; ++row) {
        const CellBits* const drawn = blocks.row(2 * row + 1).data();
        CellBits* const rooms = &thin.maze.bits()[thin.maze.grid().index({row, 0})];
        for (int col = 0; col < cols / 2; ++col) rooms[col] = drawn[2 * col + 1] & solid_bit;
    }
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

Cell meant_cell(const Maze& maze, const Original* original, Cell cell) {
    if (original == nullptr || !maze.contains(cell)) return cell;
    Cell nearest = cell;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    const Region near = Region::of(cell).inset(-2 * original->passage);
    near.clipped(Region::whole(maze.size())).for_each([&](Cell other) {
        const std::int64_t down = other.row - cell.row;
        const std::int64_t across = other.col - cell.col;
        if (maze.is_solid(other) || down * down + across * across >= least) return;
        least = down * down + across * across;
        nearest = other;
    });
    return nearest;
}

}  // namespace skerry::maze
