// One line of JSON, and then a line for each of: the maze, the maze before it was braided, the
// recipe's shape and the shape being painted. Such a line is "ROWSxCOLS " and a digit a cell, or
// empty if there is no such thing.

#include "modes/maze/keeping.hpp"

#include "core/text.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/opening.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/state.hpp"
#include "shared/work_json.hpp"

namespace skerry::game::maze_mode {
namespace {

// The parts of a maze's digit.
constexpr int opens_east = 1;
constexpr int opens_south = 2;
constexpr int is_solid = 4;

int digit_at(const maze::Maze& maze, Cell cell) {
    return (maze.is_open(cell, Side::East) ? opens_east : 0) |
           (maze.is_open(cell, Side::South) ? opens_south : 0) |
           (maze.is_solid(cell) ? is_solid : 0);
}

int digit_at(const maze::Mask& mask, Cell cell) {
    return mask[cell] != 0 ? 1 : 0;
}

template <class Cells>
void append_grid(std::string& text, const Cells* cells) {
    text += '\n';
    if (cells == nullptr) return;
    text += fmt::format("{}x{} ", cells->size().rows, cells->size().cols);
    for_each_cell(cells->size(),
                  [&](Cell cell) { text += static_cast<char>('0' + digit_at(*cells, cell)); });
}

/// Null for an empty line.
std::shared_ptr<const Grid<std::uint8_t>> digits_in(std::string_view line) {
    if (line.empty()) return nullptr;
    const std::size_t space = line.find(' ');
    const auto [rows, cols] = parse_pair(line.substr(0, space), "a size", 1, longest_opened_side);
    line.remove_prefix(space + 1);
    if (line.size() != GridSize{rows, cols}.cell_count()) refuse("a grid has the wrong length");
    auto digits = std::make_shared<Grid<std::uint8_t>>(GridSize{rows, cols});
    std::ranges::transform(line, digits->values().begin(),
                           [](char digit) { return static_cast<std::uint8_t>(digit - '0'); });
    return digits;
}

std::shared_ptr<const maze::Maze> maze_in(std::string_view line) {
    const auto digits = digits_in(line);
    if (!digits) return nullptr;
    auto maze = std::make_shared<maze::Maze>(digits->size());
    for_each_cell(maze->size(), [&](Cell cell) {
        const int digit = (*digits)[cell];
        if ((digit & is_solid) != 0) maze->set_solid(cell);
        if ((digit & opens_east) != 0) maze->set_open(cell, Side::East);
        if ((digit & opens_south) != 0) maze->set_open(cell, Side::South);
    });
    return maze;
}

WorkJson json_of(const maze::ChosenCells& chosen) {
    return {{"cells", cells_json(chosen.cells)}, {"reason", chosen.reason}};
}

maze::ChosenCells chosen_in(const WorkJson& json, const maze::Maze& maze) {
    maze::ChosenCells chosen{cells_in(json.at("cells")), json.at("reason").get<std::string>()};
    for (const Cell cell : chosen.cells) maze::check_walkable(maze, cell, "an end");
    return chosen;
}

MazeDocument document_in(const WorkJson& json, std::span<const std::string_view> grids) {
    MazeDocument document{.maze = maze_in(grids[0]), .unbraided = maze_in(grids[1])};
    if (!document.unbraided) document.unbraided = document.maze;
    if (!document.maze || document.maze->size() != document.unbraided->size() ||
        count_ground(*document.maze) == 0) {
        refuse("its maze is missing");
    }
    const auto [rows, cols] =
        parse_pair(json.at("size").get<std::string>(), "size", 1, longest_side);
    document.recipe = {
        {rows, cols},
        &row_named(maze::generators(), json.at("algorithm").get<std::string>(), "algorithm"),
        json.at("rng").get<RngNumber>(),
        std::clamp(json.at("braid").get<double>(), 0.0, 100.0),
        digits_in(grids[2])};
    document.draft = digits_in(grids[3]);
    document.ends = {chosen_in(json.at("start"), *document.maze),
                     chosen_in(json.at("goals"), *document.maze)};
    json.at("blocks").get_to(document.blocks);
    json.at("suggested").get_to(document.suggested);
    json.at("file").get_to(document.file_name);
    json.at("edited").get_to(document.edited);
    return document;
}

}  // namespace

std::optional<KeptWork> maze_work(const World& world) {
    const MazeDocument& document = maze_of(world).document;
    if (!document.maze) return std::nullopt;
    const Recipe& recipe = document.recipe;
    const Ends ends = document.suggested ? Ends{} : document.ends;  // those are worked out again
    return KeptWork{json_line({{"size", fmt::format("{}x{}", recipe.size.rows, recipe.size.cols)},
                               {"algorithm", recipe.generator->name},
                               {"rng", recipe.rng},
                               {"braid", recipe.braid},
                               {"start", json_of(ends.start)},
                               {"goals", json_of(ends.goals)},
                               {"blocks", document.blocks},
                               {"suggested", document.suggested},
                               {"file", document.file_name},
                               {"edited", document.edited}}),
                    {document.maze, document.unbraided, recipe.mask, document.draft},
                    [document](std::string& text) {
                        append_grid(text, document.maze.get());
                        append_grid(text, document.unbraided == document.maze
                                              ? nullptr
                                              : document.unbraided.get());
                        append_grid(text, document.recipe.mask.get());
                        append_grid(text, document.draft.get());
                    }};
}

Finish read_maze_work(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    if (lines.size() != 5) refuse("it is not a whole maze");
    const MazeDocument document = read_json_line(lines[0], [&](const WorkJson& json) {
        return document_in(json, std::span(lines).subspan(1));
    });
    return [document](World& world) {
        MazeDocument numbered = document;
        numbered.number = ++maze_of(world).documents_made;
        change_document(world, std::move(numbered), std::nullopt);
    };
}

}  // namespace skerry::game::maze_mode
