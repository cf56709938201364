#include <algorithm>

#include "maze/formats/ends.hpp"
#include "maze/formats/picture_note.hpp"
#include "maze/formats/pictures/picture.hpp"

namespace skerry::maze {
namespace {

constexpr int darkest_floor = 128;

/// The first pixel of each row or column of blocks, and then the end. Nothing if they do not fit.
std::vector<int> noted_cuts(const PictureNote& note, int length) {
    std::vector<int> cuts{0};
    while (cuts.back() < length)
        cuts.push_back(cuts.back() + (cuts.size() % 2 == 1 ? note.wall : note.passage));
    return cuts.back() == length ? cuts : std::vector<int>{};
}

/// Whether every block is all wall or all floor.
bool keeps_to(const Raster& raster, const std::vector<int>& rows, const std::vector<int>& cols,
              Progress& progress) {
    const auto alike = [](std::uint8_t a, std::uint8_t b) {
        return (a < darkest_floor) == (b < darkest_floor);
    };
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const auto first = raster.brightness.row(rows[row - 1]);
        for (int other = rows[row - 1] + 1; other < rows[row]; ++other) {
            if (!std::ranges::equal(first, raster.brightness.row(other), alike)) return false;
        }
        for (std::size_t col = 1; col < cols.size() && cols.size() <= first.size(); ++col) {
            for (int other = cols[col - 1] + 1; other < cols[col]; ++other) {
                if (!alike(first[other - 1], first[other])) return false;
            }
        }
        progress.advance(0);
    }
    return true;
}

ChosenCells noted_cells(std::vector<Cell> noted, const Maze& maze) {
    const auto is_open = [&](Cell cell) { return maze.contains(cell) && !maze.is_solid(cell); };
    if (!std::ranges::all_of(noted, is_open)) return {};
    std::ranges::sort(noted);
    return {std::move(noted), "saved with the picture"};
}

}  // namespace

std::optional<MazeFile> read_own_picture(const Raster& raster, Progress& progress) {
    const auto text = raster.notes.find(PictureNote::keyword);
    const auto note = text != raster.notes.end() ? parse_note(text->second) : std::nullopt;
    if (!note) return std::nullopt;
    const std::vector<int> rows = noted_cuts(*note, raster.size().rows);
    const std::vector<int> cols = noted_cuts(*note, raster.size().cols);
    if (rows.empty() || cols.empty() || !keeps_to(raster, rows, cols, progress))
        return std::nullopt;

    MazeFile file{
        .format = Format::Picture, .blocks = true, .reading = "a picture that Skerry saved"};
    const GridSize size{static_cast<int>(rows.size()) - 1, static_cast<int>(cols.size()) - 1};
    file.maze = Maze::from_blocks(size, [&](int row, std::span<std::uint8_t> open) {
        const std::uint8_t* const shades = raster.brightness.row(rows[row]).data();
        std::ranges::transform(std::span(cols).first(open.size()), open.begin(),
                               [shades](int col) { return shades[col] >= darkest_floor; });
        progress.advance(0);
    });
    file.start = noted_cells(note->start, file.maze);
    file.goals = noted_cells(note->goals, file.maze);
    if (const auto title = raster.notes.find("Title"); title != raster.notes.end())
        file.title = title->second;
    if (auto thin = note->blocks ? std::nullopt : with_thin_walls(file)) file = std::move(*thin);
    choose_ends(file, {}, Custom::FirstAndLast);
    return file;
}

}  // namespace skerry::maze
