#include "modes/maze/saving.hpp"

#include "modes/maze/document.hpp"
#include "modes/maze/draw.hpp"
#include "modes/maze/survey.hpp"

namespace skerry::game::maze_mode {
namespace {

bool follows_recipe(const MazeDocument& document) {
    return document.file_name.empty() && !document.edited;
}

MazeExport export_options(const MazeDocument& document, Printing printing) {
    return {
        .page = {printing.paper, "", follows_recipe(document) ? recipe_text(document.recipe) : ""}};
}

Way way_through(const MazeDocument& document, const maze::Solver& solver, Progress& progress) {
    return way_of(maze::solve(*document.maze, solver, document.ends.start.cells.front(),
                              document.ends.goals.cells, progress),
                  document.maze->size());
}

/// The first maze is the one on the board, and each of the others has the next random number.
void print_worksheet(const Path& path, const MazeDocument& first, Printing printing,
                     Progress& progress) {
    const int count = first.file_name.empty() ? printing.worksheet_mazes : 1;
    check_printable(2 * first.maze->size().cell_count() * count);
    std::vector<MazeDocument> documents(count, first);
    std::vector<Way> ways;
    std::vector<MazePicture> pictures;
    for (int index = 0; MazeDocument & document : documents) {
        if (index > 0) {
            document.recipe.rng += index;
            document.maze =
                std::make_shared<const maze::Maze>(make_maze(document.recipe, progress));
            document.ends = {};
        }
        document.ends = completed_ends(document, progress);
        ways.push_back(way_through(document, maze::default_solver(), progress));
        pictures.push_back(picture_of(document));
        pictures.back().route = ways.back().map.get();
        ++index;
    }
    save_worksheet(path, pictures, export_options(first, printing).page, progress);
}

/// A copy of all that decides a file.
struct Saver {
    Path path;
    MazeDocument document;
    Printing printing;
    const maze::Solver* solver;
    bool solver_ran;
    bool route_shown;
    const Palette* palette;

    void operator()(Progress& progress) {
        const std::string extension = extension_of(path);
        const bool prints = extension == ".pdf" || extension == ".svg";
        if (prints && printing.contents == Printing::Contents::Worksheet) {
            return print_worksheet(path, document, printing, progress);
        }
        MazeExport options = export_options(document, printing);
        check_maze_export(path, document.maze->size(), document.blocks, options);
        const bool plays_solver = extension == ".gif" && (solver_ran || !follows_recipe(document));
        const bool with_route = prints ? printing.contents == Printing::Contents::Solution
                                       : route_shown || plays_solver;
        // Text with no marks would open with a micromouse's ends, and a shape with its corners.
        const bool needs_ends =
            extension == ".txt" ||
            (extension == ".png" && document.recipe.mask && document.file_name.empty());
        if (prints || with_route || needs_ends) document.ends = completed_ends(document, progress);

        const maze::Solver& finder = solver_ran || plays_solver ? *solver : maze::default_solver();
        const Way way = with_route ? way_through(document, finder, progress) : Way{};
        MazePicture picture = picture_of(document);
        picture.route = way.map.get();
        if (extension != ".gif") return save_maze(path, picture, options, progress);
        if (!plays_solver) picture.carver = document.recipe.generator;
        options.page.footer = plays_solver ? solver->title : picture.carver->title;
        const auto recording =
            plays_solver ? solving_for_gif(*document.maze, *solver, document.ends, progress)
                         : carving_for_gif(document.recipe, progress);
        save_maze_gif(path, picture, recording, options, *palette, progress);
    }
};

}  // namespace

std::function<void(Progress&)> saving_work(const World& world, const Path& path) {
    const State& state = maze_of(world);
    if (state.document.draft) refuse("Carve the shape first, and then save its maze.");
    return Saver{path,
                 state.document,
                 state.printing,
                 state.solver,
                 state.attempt.has_value(),
                 shown_way(world) != nullptr,
                 &world.palette()};
}

}  // namespace skerry::game::maze_mode
