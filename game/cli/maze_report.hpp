#pragma once

#include "maze/draw/maze_scene.hpp"
#include "maze/formats/maze_file.hpp"

namespace skerry::cli {

/// A maze that a command made or opened, and what became of it.
struct MazeRun {
    maze::MazeFile file;  // a new maze has no start or goal until it needs them
    double generate_ms = 0;
    const maze::Solver* solver = nullptr;  // set once it has been solved
    maze::Solution solution;
    double solve_ms = 0;

    Cell start() const { return file.start.cells.front(); }
    std::optional<RouteMap> route_map() const;
    MazePicture picture(const std::optional<RouteMap>& route) const;
};

// Each prints JSON, or else the maze (if it is small) and its figures.
void report_generated(const MazeRun& run, const maze::Generator& generator, RngNumber rng,
                      bool as_json);
void report_solved(const MazeRun& run, bool as_json);
void report_worksheet(std::span<const MazeRun> runs, RngNumber rng, bool as_json);

}  // namespace skerry::cli
