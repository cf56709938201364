#include "bench/bench.hpp"
#include "maze/catalog.hpp"
#include "maze/formats/maze_file.hpp"
#include "support/encoders.hpp"
#include "support/process.hpp"

namespace skerry::bench {
namespace {

double maze_command_ms(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "maze");
    return fastest_ms(3, [&] { test::run_skerry(arguments); });
}

double maze_file_ms(const std::string& rows, const std::string& cols, const std::string& cell,
                    const std::string& path) {
    return maze_command_ms(
        {"generate", "--rows", rows, "--cols", cols, "--rng", "1", "--cell", cell, "--out", path});
}

/// A maze as blocks, which are `wall` and `passage` pixels wide in turn.
maze::Raster drawn_maze(GridSize size, int wall, int passage) {
    Progress progress;
    const maze::Maze carved = maze::generate(size, maze::default_generator(), 1, progress);
    const int pitch = wall + passage;
    maze::Raster raster{Grid<std::uint8_t>({size.rows * pitch + wall, size.cols * pitch + wall})};
    for_each_cell({size.rows * pitch, size.cols * pitch}, [&](Cell pixel) {
        const Cell room{pixel.row / pitch, pixel.col / pitch};
        const bool is_top = pixel.row % pitch < wall;
        const bool is_left = pixel.col % pitch < wall;
        const bool is_open = is_top ? !is_left && carved.is_open(room, Side::North)
                                    : !is_left || carved.is_open(room, Side::West);
        raster.brightness[pixel] = is_open ? 255 : 0;
    });
    return raster;
}

void bench_reading(const test::ScratchFolder& scratch) {
    const auto solve_ms = [&](std::string_view bytes) {
        return maze_command_ms({"solve", scratch.file("maze", bytes)});
    };
    const auto read_ms = [](std::string_view text) {
        return fastest_ms(3, [&] { keep(maze::parse_maze(text)); });
    };
    const maze::Raster bitmap = drawn_maze({1000, 1000}, 1, 1);
    report_limit("The same from another program, in full colour", solve_ms(test::as_png(bitmap)),
                 "ms", 100);
    report_limit("Read and solve a 12-megapixel JPEG, whole process",
                 solve_ms(test::as_jpeg(drawn_maze({75, 100}, 5, 35), 85)), "ms", 1000);

    std::string blocks;
    for_each_cell(bitmap.size(), [&](Cell cell) {
        blocks += bitmap.brightness[cell] == 0 ? '#' : ' ';
        if (cell.col == bitmap.size().cols - 1) blocks += '\n';
    });
    report_limit("Read a 2001×2001 text maze of blocks", read_ms(blocks), "ms", 95);
    const std::string posts = scratch / "maze.txt";
    test::run_skerry(
        {"maze", "generate", "--rows", "2000", "--cols", "2000", "--rng", "1", "--out", posts});
    report_limit("Read a 2000×2000 text maze of posts", read_ms(test::contents_of(posts)), "ms",
                 95);
}

void bench_files() {
    const test::ScratchFolder scratch;
    const std::string png = scratch / "maze.png";
    maze_file_ms("1000", "1000", "1", png);
    report_limit("Read and solve a 2001×2001 picture, whole process",
                 maze_command_ms({"solve", png}), "ms", 100);
    bench_reading(scratch);
    report_limit("A 1080p PNG of a maze, whole process", maze_file_ms("27", "48", "34", png), "ms",
                 150);
    const std::string gif = scratch / "maze.gif";
    report_limit("A ten-second GIF of a 20×30 carve", maze_file_ms("20", "30", "26", gif), "ms",
                 2000);
    report_limit("The size of that GIF", static_cast<double>(std::filesystem::file_size(gif)) / 1e6,
                 "MB", 2);
}

const Section files_section(40, "files", bench_files);

}  // namespace
}  // namespace skerry::bench
