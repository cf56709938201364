#include "bench/bench.hpp"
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

void bench_files() {
    const test::ScratchFolder scratch;
    const std::string png = scratch / "maze.png";
    maze_file_ms("1000", "1000", "1", png);
    report_limit("Read and solve a 2001×2001 picture, whole process",
                 maze_command_ms({"solve", png}), "ms", 100);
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
