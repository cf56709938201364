#include "cli/maze_commands.hpp"

#include "cli/maze_report.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/stopwatch.hpp"
#include "core/text.hpp"
#include "maze/formats/mask_picture.hpp"
#include "maze/formats/maze_export.hpp"
#include "modes/maze/recipe.hpp"

namespace skerry::cli {
namespace {

using game::maze_mode::Recipe;

/// What --out and the options that go with it ask for.
struct MazeOutput {
    std::optional<Path> path;
    MazeExport options;

    bool is(std::string_view extension) const { return path && extension_of(*path) == extension; }
    bool is_print() const { return is(".svg") || is(".pdf"); }
};

MazeOutput maze_output(const Arguments& arguments) {
    MazeOutput output{arguments.text("--out")};
    output.options = {arguments.parsed("--cell", parse_int, 1, max_cell_pixels),
                      {arguments.parsed("--paper", parse_paper).value_or(Paper::A4),
                       arguments.parsed("--title", parse_title).value_or("")}};
    if (arguments.has("--paper") && (!output.is_print() || output.options.cell)) {
        refuse("--paper needs --out with a .pdf or .svg file, and no --cell");
    }
    if (output.path) {
        check_maze_export(*output.path, {1, 1}, false, output.options);
        const AtomicFile can_be_written(*output.path);
    }
    return output;
}

void solve_run(MazeRun& run, const maze::Solver& solver) {
    run.solver = &solver;
    with_progress_bar("Solving", [&](Progress& progress) {
        const Stopwatch stopwatch;
        run.solution =
            maze::solve(run.file.maze, solver, run.start(), run.file.goals.cells, progress);
        run.solve_ms = stopwatch.milliseconds();
    });
}

/// A GIF plays `recording`.
void write_maze(const MazeOutput& output, const MazeRun& run, const maze::Generator* carver,
                const std::shared_ptr<const Recording>& recording) {
    if (!output.path) return;
    with_progress_bar("Writing", [&](Progress& progress) {
        const std::optional<RouteMap> route = run.route_map();
        MazePicture picture = run.picture(route);
        if (!output.is(".gif")) return save_maze(*output.path, picture, output.options, progress);
        picture.carver = carver;
        save_maze_gif(*output.path, picture, recording, output.options, light_palette, progress);
    });
}

void read_input(const Path& path, const std::function<void(std::string_view, Progress&)>& parse) {
    const std::string bytes = read_file(path, maze::max_maze_file_bytes);
    with_progress_bar("Reading", [&](Progress& progress) {
        at_place(input_name(path), [&] { parse(bytes, progress); });
    });
}

/// What --from and --to say.
struct GivenEnds {
    std::optional<Cell> from;
    std::optional<Cell> to;

    explicit GivenEnds(const Arguments& arguments)
        : from(arguments.parsed("--from", parse_cell)), to(arguments.parsed("--to", parse_cell)) {}

    void put_into(maze::MazeFile& file) const {
        const auto chosen = [&](Cell given, std::string_view what, std::string_view option) {
            const Cell cell = maze::meant_cell(file.maze, file.original.get(), given);
            maze::check_walkable(file.maze, cell, what);
            return maze::ChosenCells{
                {cell},
                fmt::format("{} {}", cell == given ? "given by" : "the floor nearest to", option)};
        };
        // A picture's only end goes with whichever end is given.
        if (from && !to && file.goals.cells.empty()) file.goals = file.start;
        if (from) file.start = chosen(*from, "the start", "--from");
        if (to) file.goals = chosen(*to, "the goal", "--to");
    }
};

Recipe recipe_from(const Arguments& arguments) {
    const GridSize usual = arguments.has("--mask") ? GridSize{40, 40} : GridSize{12, 19};
    Recipe recipe{
        {arguments.parsed("--rows", parse_int, 1, maze::max_extent).value_or(usual.rows),
         arguments.parsed("--cols", parse_int, 1, maze::max_extent).value_or(usual.cols)}};
    const auto algorithm = arguments.text("--algorithm");
    recipe.generator = algorithm ? &maze::generator_named(*algorithm) : &maze::default_generator();
    recipe.rng = arguments.parsed("--rng", parse_rng).value_or(fresh_rng_number());
    recipe.braid = arguments.parsed("--braid", parse_percent).value_or(0);
    maze::check_size(recipe.size, recipe.generator->bytes_per_cell);
    if (const auto mask = arguments.text("--mask")) {
        read_input(*mask, [&](std::string_view bytes, Progress& progress) {
            recipe.mask =
                std::make_shared<const maze::Mask>(maze::parse_mask(bytes, recipe.size, progress));
        });
    }
    return recipe;
}

MazeRun carve(Recipe recipe, RngNumber rng, const GivenEnds& given, bool with_ends) {
    MazeRun run;
    recipe.rng = rng;
    with_progress_bar("Carving", [&](Progress& progress) {
        const Stopwatch stopwatch;
        run.file.maze = make_maze(recipe, progress);
        run.generate_ms = stopwatch.milliseconds();
        if (!with_ends || (given.from && given.to)) return;
        const auto ends = game::maze_mode::usual_ends(run.file.maze, progress);
        run.file.start = ends.start;
        run.file.goals = ends.goals;
    });
    given.put_into(run.file);
    return run;
}

/// Maze n has the random number plus n − 1, so that any one of them can be made again alone.
void make_worksheet(const Recipe& recipe, int count, const GivenEnds& given,
                    const MazeOutput& output, bool as_json) {
    if (!output.path || !output.is_print() || output.options.cell) {
        refuse("--worksheet needs --out with a .pdf or .svg file, and no --cell");
    }
    check_printable(2 * recipe.size.cell_count() * count);
    std::vector<MazeRun> runs;
    std::vector<std::optional<RouteMap>> routes;
    for (int index = 0; index < count; ++index) {
        solve_run(runs.emplace_back(carve(recipe, recipe.rng + index, given, true)),
                  maze::default_solver());
        routes.push_back(runs.back().route_map());
    }
    std::vector<MazePicture> pictures;
    pictures.reserve(count);
    for (int index = 0; index < count; ++index)
        pictures.push_back(runs[index].picture(routes[index]));
    with_progress_bar("Writing", [&](Progress& progress) {
        save_worksheet(*output.path, pictures, output.options.page, progress);
    });
    report_worksheet(runs, recipe.rng, as_json);
}

void run_maze_generate(const Arguments& arguments) {
    MazeOutput output = maze_output(arguments);
    const Recipe recipe = recipe_from(arguments);
    const GivenEnds given(arguments);
    for (const auto& cell : {given.from, given.to}) {
        if (!cell || recipe.size.contains(*cell)) continue;
        refuse("{} is outside the {} maze; rows and columns count from 0", to_string(*cell),
               to_string(recipe.size));
    }
    output.options.page.footer =
        output.is(".gif") ? std::string(recipe.generator->title) : recipe_text(recipe);
    if (const auto count = arguments.parsed("--worksheet", parse_int, 1, max_worksheet_mazes)) {
        return make_worksheet(recipe, *count, given, output, arguments.has("--json"));
    }
    const bool solve = arguments.has("--solve");
    const maze::Solver& solver = maze::default_solver();
    if (solve) maze::check_size(recipe.size, solver.bytes_per_cell + (output.path ? 1 : 0));
    if (output.path) check_maze_export(*output.path, recipe.size, false, output.options);

    std::shared_ptr<const Recording> recording;
    if (output.is(".gif")) {
        with_progress_bar("Recording", [&](Progress& progress) {
            recording = carving_for_gif(recipe, progress);
        });
    }
    // A picture of a rectangle opens again with its corners as the ends, so it needs no marks.
    const bool stays_plain = (output.is(".gif") || (output.is(".png") && !recipe.mask)) && !solve &&
                             !given.from && !given.to;
    MazeRun run = carve(recipe, recipe.rng, given, !stays_plain);
    if (solve) solve_run(run, solver);
    write_maze(output, run, recipe.generator, recording);
    report_generated(run, *recipe.generator, recipe.rng, arguments.has("--json"));
}

void run_maze_solve(const Arguments& arguments) {
    MazeOutput output = maze_output(arguments);
    const auto name = arguments.text("--solver");
    const maze::Solver& solver = name ? maze::solver_named(*name) : maze::default_solver();
    const GivenEnds given(arguments);

    MazeRun run;
    maze::MazeFile& file = run.file;
    read_input(arguments.text("FILE").value_or(""),
               [&](std::string_view bytes, Progress& progress) {
                   file = maze::parse_maze(bytes, arguments.text("--wall").value_or(""), progress);
               });
    given.put_into(file);
    if (file.start.cells.empty() || file.goals.cells.empty()) {
        const std::string_view cell = file.original ? "pixel" : "block";
        if (file.start.cells.empty()) {
            refuse(
                "this picture has {}. Give the ends with --from and --to, each as the ROW,COLUMN "
                "of a {}",
                file.reading, cell);
        }
        refuse(
            "this picture shows only one end, {} at {}. Give the other with --to, as the "
            "ROW,COLUMN of a {}",
            file.start.reason, to_string(run.start()), cell);
    }
    output.options.page.footer = solver.title;
    if (!arguments.has("--title")) output.options.page.title = file.title;
    if (output.path) check_maze_export(*output.path, file.maze.size(), file.blocks, output.options);

    solve_run(run, solver);
    if (file.original && run.solution.ending == maze::Ending::NoWayThrough) {
        refuse(
            "no way was found between these ends, but a picture with no grid may have been "
            "misread: check the ends, or use a sharper copy");
    }
    std::shared_ptr<const Recording> recording;
    if (output.is(".gif")) {
        with_progress_bar("Recording", [&](Progress& progress) {
            recording = game::maze_mode::solving_for_gif(file.maze, solver,
                                                         {file.start, file.goals}, progress);
        });
    }
    write_maze(output, run, nullptr, recording);
    report_solved(run, arguments.has("--json"));
}

std::vector<Option> with_maze_output(std::vector<Option> options) {
    options.insert(
        options.end(),
        {{"--json", "", "Print the figures as JSON"},
         {"--out", "FILE", "Write the maze (.txt, .png), a page (.pdf, .svg) or the replay (.gif)"},
         {"--cell", "PIXELS", "The width of a passage in a picture; 1 gives one-pixel walls too"},
         {"--paper", "SIZE", "A4 (default) or Letter"},
         {"--title", "TEXT", "A heading for a page or a GIF"}});
    return options;
}

}  // namespace

Subcommand maze_commands() {
    const Subcommand generate{
        .name = "generate",
        .summary = "Carve a maze",
        .example = "skerry maze generate --rows 30 --cols 20 --rng 7 --out maze.pdf",
        .options = with_maze_output({
            {"--rows", "N", "Rows of cells (default 12, or 40 with --mask)"},
            {"--cols", "N", "Columns of cells (default 19, or 40 with --mask)"},
            {"--algorithm", "NAME", names_in(maze::generators()) + " (default backtracker)"},
            {"--rng", "N", "The random number; the same one gives the same maze"},
            {"--braid", "PERCENT", "Add loops by opening this share of the dead ends"},
            {"--mask", "FILE", "Carve in the dark shape of this picture"},
            {"--from", "R,C", "The start, counted from 0 (default: top left)"},
            {"--to", "R,C", "The goal (default: bottom right)"},
            {"--solve", "", "Solve it"},
            {"--worksheet", "N", "Print N mazes and their answers"},
        }),
        .run = run_maze_generate};
    const Subcommand solve{
        .name = "solve",
        .summary = "Solve a maze from a text file or a picture",
        .example = "skerry maze solve maze.txt --solver a-star --out solved.png",
        .options = with_maze_output({
            {.name = "FILE",
             .help =
                 "Text, CSV, a list, a micromouse file, a map or a picture; - is standard input",
             .required = true},
            {"--wall", "SYMBOLS",
             "What is wall in a text grid, all else being floor; in a picture, dark or light"},
            {"--solver", "NAME", names_in(maze::solvers()) + " (default bfs)"},
            {"--from", "R,C", "The start, counted from 0 (default: the file's)"},
            {"--to", "R,C", "The goal (default: the file's)"},
        }),
        .run = run_maze_solve};
    return {.name = "maze",
            .summary = "Carve, solve and print mazes",
            .example = "skerry maze generate --solve",
            .subcommands = {generate, solve}};
}

}  // namespace skerry::cli
