#include "cli/maze_report.hpp"

#include <fmt/format.h>

#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "maze/formats/maze_text.hpp"

namespace skerry::cli {
namespace {

std::string blocks_text(const MazePicture& picture) {
    const GridSize size = picture.maze->size();
    std::string text;
    for_each_cell(size, [&](Cell cell) {
        const bool on_route = picture.route != nullptr && picture.route->at_level(0)[cell] != 0;
        text += picture.maze->is_solid(cell) ? '#' : on_route ? '*' : ' ';
        if (cell.col == size.cols - 1) text += '\n';
    });
    const auto place_of = [&](Cell cell) { return cell.row * (size.cols + 1) + cell.col; };
    for (const Cell goal : picture.goals) text[place_of(goal)] = 'G';
    if (picture.start) text[place_of(*picture.start)] = 'S';
    return text;
}

std::string with_coloured_marks(std::string_view plain) {
    std::string text;
    for (const char c : plain) {
        const int colour = c == '*' ? 35 : c == 'S' ? 33 : c == 'G' ? 32 : 0;
        text += colour == 0 ? std::string(1, c) : fmt::format("\033[1;{}m{}\033[0m", colour, c);
    }
    return text;
}

std::string maze_board_text(const MazeRun& run) {
    constexpr int most_characters = 250;  // across, and lines down
    const auto [rows, cols] = run.file.maze.size();
    const bool blocks = run.file.blocks;
    if (run.file.original) return "--out solved.png draws the route over the picture.\n\n";
    if (std::max(blocks ? rows : 2 * rows, blocks ? cols : 4 * cols) > most_characters) {
        return "The maze is too large to show here; --out writes it to a file.\n\n";
    }
    const std::optional<RouteMap> route = run.route_map();
    std::string text;
    if (blocks) {
        text = blocks_text(run.picture(route));
    } else {
        Progress unwatched;
        write_posts(
            run.picture(route), [&](std::string_view lines) { text += lines; }, unwatched);
    }
    return (wants_colour() ? with_coloured_marks(text) : text) + '\n';
}

std::string maze_figure(std::string_view name, std::string_view value) {
    return fmt::format("{:<17}{}\n", name, value);
}

std::string chosen_text(const maze::ChosenCells& chosen) {
    constexpr std::size_t most_listed = 4;
    if (chosen.cells.size() > most_listed) {
        return fmt::format("any of {} {}", counted(chosen.cells.size(), "cell"), chosen.reason);
    }
    std::vector<std::string> names(chosen.cells.size());
    std::ranges::transform(chosen.cells, names.begin(), [](Cell cell) { return to_string(cell); });
    return fmt::format("{}: {}", fmt::join(names, " or "), chosen.reason);
}

std::string solving_text(const MazeRun& run) {
    if (run.file.start.cells.empty()) return "";
    std::string text = maze_figure("Start", chosen_text(run.file.start)) +
                       maze_figure("Goal", chosen_text(run.file.goals));
    if (run.solver == nullptr) return text;
    text += maze_figure("Solver", fmt::format("{}, {:.1f} ms", run.solver->name, run.solve_ms));
    const auto& route = run.solution.route;
    if (!route) return text + maze_figure("Length", fmt::format("none. {}", run.solution.reason()));
    const std::string where =
        run.file.goals.cells.size() > 1 ? ", to " + to_string(route->end) : "";
    return text +
           maze_figure("Length",
                       counted(route->length(), run.file.original ? "pixel" : "move") + where);
}

Json maze_json(const MazeRun& run) {
    Json json{{"rows", run.file.maze.size().rows}, {"cols", run.file.maze.size().cols}};
    if (run.solver == nullptr) return json;
    const auto& route = run.solution.route;
    json["length"] = route ? Json(route->length()) : Json(nullptr);
    if (!route) json["reason"] = run.solution.reason();
    json["solve_ms"] = run.solve_ms;
    json["solver"] = run.solver->name;
    json["start"] = cells_json(run.file.start.cells).front();
    json["goals"] = cells_json(run.file.goals.cells);
    json["start_reason"] = run.file.start.reason;
    json["goal_reason"] = run.file.goals.reason;
    return json;
}

Json generated_json(const MazeRun& run, RngNumber rng) {
    Json json = maze_json(run);
    json["dead_ends"] = maze::count_dead_ends(run.file.maze);
    json["generate_ms"] = run.generate_ms;
    json["rng"] = rng;
    return json;
}

}  // namespace

std::optional<RouteMap> MazeRun::route_map() const {
    if (!solution.route) return std::nullopt;
    return RouteMap(*solution.route, file.maze.size());
}

MazePicture MazeRun::picture(const std::optional<RouteMap>& route) const {
    return {.maze = &file.maze,
            .blocks = file.blocks,
            .start = file.start.cells.empty() ? std::nullopt : std::optional(start()),
            .goals = file.goals.cells,
            .route = route ? &*route : nullptr,
            .original = file.original.get()};
}

void report_generated(const MazeRun& run, const maze::Generator& generator, RngNumber rng,
                      bool as_json) {
    if (as_json) return print_json(generated_json(run, rng));
    print(maze_board_text(run) + maze_figure("Size", to_string(run.file.maze.size())) +
          maze_figure("Algorithm", fmt::format("{}, {:.1f} ms", generator.name, run.generate_ms)) +
          maze_figure("Dead ends", with_commas(maze::count_dead_ends(run.file.maze))) +
          solving_text(run) + maze_figure("Random number", std::to_string(rng)));
}

void report_solved(const MazeRun& run, bool as_json) {
    const std::string_view format = maze::name_of(run.file.format);
    if (as_json) {
        Json json = maze_json(run);
        json["format"] = format;
        json["reading"] = run.file.reading;
        json["unit"] = run.file.original ? "pixels" : "moves";
        return print_json(json);
    }
    print(maze_board_text(run) + maze_figure("Format", format) +
          maze_figure("Read as", run.file.reading) +
          maze_figure("Size", to_string(run.file.maze.size())) + solving_text(run));
}

void report_worksheet(std::span<const MazeRun> runs, RngNumber rng, bool as_json) {
    if (as_json) {
        Json list = Json::array();
        for (const MazeRun& run : runs) list.push_back(generated_json(run, rng++));
        return print_json(list);
    }
    print(maze_figure("Worksheet",
                      fmt::format("{} of {}, and the answers", counted(runs.size(), "maze"),
                                  to_string(runs.front().file.maze.size()))) +
          maze_figure("Random number", std::to_string(rng)));
}

}  // namespace skerry::cli
