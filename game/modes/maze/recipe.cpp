#include "modes/maze/recipe.hpp"

#include "core/text.hpp"
#include "maze/analysis.hpp"

namespace skerry::game::maze_mode {
namespace {

constexpr std::size_t most_gif_steps = 20'000'000;

[[noreturn]] void refuse_gif() {
    refuse("this is too long to replay: a GIF takes up to {} steps and {} rows or columns",
           with_commas(most_gif_steps), with_commas(Step::max_extent));
}

/// Calls `carve` with the recipe's mask, or else with its size.
template <class Carving>
auto in_shape_of(const Recipe& recipe, Carving carve) {
    if (!recipe.mask) return carve(recipe.size);
    if (recipe.mask->size() == recipe.size) return carve(*recipe.mask);
    return carve(stretched(*recipe.mask, recipe.size));
}

}  // namespace

maze::Maze make_maze(const Recipe& recipe, Progress& progress) {
    maze::Maze made = in_shape_of(recipe, [&](const auto& shape) {
        return maze::generate(shape, *recipe.generator, recipe.rng, progress);
    });
    if (recipe.braid > 0) maze::braid(made, recipe.braid, recipe.rng, progress);
    return made;
}

maze::Recorded<maze::Maze> record_carving(const Recipe& recipe, std::size_t step_budget,
                                          Progress& progress) {
    return in_shape_of(recipe, [&](const auto& shape) {
        return maze::record_generate(shape, *recipe.generator, recipe.rng, step_budget, progress);
    });
}

std::string recipe_text(const Recipe& recipe) {
    return fmt::format(
        "Skerry · {} · {}{} · random number {}", to_string(recipe.size), recipe.generator->name,
        recipe.braid > 0 ? fmt::format(" · braid {}%", recipe.braid) : "", recipe.rng);
}

maze::Mask stretched(const maze::Mask& mask, GridSize size) {
    const auto under_middle = [](std::int64_t index, int count, int source_count) {
        return static_cast<int>((2 * index + 1) * source_count / (2 * count));
    };
    std::vector<int> cols(size.cols);
    for (int col = 0; col < size.cols; ++col) {
        cols[col] = under_middle(col, size.cols, mask.size().cols);
    }
    maze::Mask result(size);
    for (int row = 0; row < size.rows; ++row) {
        const auto source = mask.row(under_middle(row, size.rows, mask.size().rows));
        std::ranges::transform(cols, result.row(row).begin(), [&](int col) { return source[col]; });
    }
    return result;
}

std::size_t count_ground(const maze::Maze& maze) {
    return std::ranges::count_if(maze.bits(),
                                 [](maze::CellBits bits) { return (bits & maze::solid_bit) == 0; });
}

std::shared_ptr<const Recording> carving_for_gif(const Recipe& recipe, Progress& progress) {
    // Every cell takes a step, so a larger maze need not be tried.
    if (recipe.size.cell_count() > most_gif_steps) refuse_gif();
    auto recording = record_carving(recipe, most_gif_steps, progress).recording;
    if (!recording) refuse_gif();
    return recording;
}

std::shared_ptr<const Recording> solving_for_gif(const maze::Maze& maze, const maze::Solver& solver,
                                                 const Ends& ends, Progress& progress) {
    auto recording = maze::record_solve(maze, solver, ends.start.cells.front(), ends.goals.cells,
                                        most_gif_steps, progress)
                         .recording;
    if (!recording) refuse_gif();
    return recording;
}

Ends ends_of_longest(const maze::Route& longest) {
    return {{{longest.start}, "one end of the longest path"}, {{longest.end}, "its other end"}};
}

Ends suggested_ends(const maze::Maze& maze, Progress& progress) {
    const auto longest = maze::longest_path(maze, progress);
    if (!longest) refuse("the maze has no open cell");
    return ends_of_longest(*longest);
}

Ends usual_ends(const maze::Maze& maze, Progress& progress) {
    const GridSize size = maze.size();
    if (count_ground(maze) < size.cell_count()) return suggested_ends(maze, progress);
    return {{{Cell{0, 0}}, "the top left cell"},
            {{Cell{size.rows - 1, size.cols - 1}}, "the bottom right cell"}};
}

}  // namespace skerry::game::maze_mode
