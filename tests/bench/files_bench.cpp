#include "bench/bench.hpp"
#include "export/maze_export.hpp"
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

/// The slowest zoom, from the whole maze down to a few cells, on the board of a 1080p window.
double slowest_scene_ms(const MazePicture& picture) {
    const GridSize size = picture.maze->size();
    const Rect viewport{0, 0, 1300, 920};
    double slowest = 0;
    for (Camera camera; BoardView(size, viewport, camera).cell_size() < 40; camera.zoom *= 1.1F) {
        slowest = std::max(slowest, fastest_ms(5, [&] {
                               Scene scene{viewport};
                               draw_maze(scene, picture, {size, viewport, camera}, dark_palette);
                               keep(scene);
                           }));
    }
    return slowest;
}

void bench_maze_scenes() {
    Progress progress;
    const maze::Generator& generator = maze::default_generator();
    const maze::Maze large = maze::generate(GridSize{4000, 4000}, generator, 1, progress);
    const RouteMap route(maze::longest_path(large, progress).value_or(maze::Route{}), large.size());
    report_limit("Scene of a solved 4000×4000 maze, worst zoom",
                 slowest_scene_ms({.maze = &large, .route = &route}), "ms", 2);

    const auto carve = maze::record_generate(GridSize{200, 300}, generator, 1, 1'000'000, progress);
    Replay replay(carve.recording);
    replay.seek(carve.recording->size() / 2);
    const PlaybackClock clock{static_cast<double>(replay.position()), 5000};
    report_limit(
        "Scene of a 200×300 carve, worst zoom",
        slowest_scene_ms(
            {.maze = &carve.result, .replay = &replay, .carver = &generator, .clock = clock}),
        "ms", 2);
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
    bench_maze_scenes();
}

const Section files_section(40, "files", bench_files);

}  // namespace
}  // namespace skerry::bench
