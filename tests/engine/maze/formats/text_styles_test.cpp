// Seeded mazes, written in each style that people use, must read back as themselves.

#include <fmt/format.h>

#include "engine/maze/formats/seeded_maze.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using Rows = std::vector<std::string>;
using Words = std::string_view;

struct Symbols {
    Words wall;
    Words floor;
};

struct RowStyle {
    Words between;
    Words before;
    Words after;
    Words quote;
};

Rows grid_rows(const SeededMaze& seeded, Symbols symbols, RowStyle style, Random& random) {
    const auto marks = any_of<Words>(random, {"SE", "SG", "SF", "AB", "se", "ab"});
    Rows rows(seeded.blocks.size().rows, std::string(style.before));
    for_each_cell(seeded.blocks.size(), [&](Cell cell) {
        Words symbol = seeded.blocks.is_solid(cell) ? symbols.wall : symbols.floor;
        if (seeded.ends == SeededMaze::Ends::Marks && cell == seeded.start)
            symbol = marks.substr(0, 1);
        if (seeded.ends == SeededMaze::Ends::Marks && cell == seeded.goal) symbol = marks.substr(1);
        const bool is_last = cell.col + 1 == seeded.blocks.size().cols;
        rows[cell.row] +=
            fmt::format("{0}{1}{0}{2}", style.quote, symbol, is_last ? style.after : style.between);
    });
    return rows;
}

/// With what people and their editors put round a maze.
std::string as_saved(const Rows& rows, Random& random, bool may_indent = true) {
    const auto line_end = any_of<Words>(random, {"\n", "\n", "\r\n"});
    const auto indent = may_indent ? any_of<Words>(random, {"", "", " ", "    "}) : "";
    const auto trailing = may_indent ? any_of<Words>(random, {"", "", " ", "   "}) : "";
    const bool is_stripped = may_indent && random.below(3) == 0;
    std::string text(any_of<Words>(random, {"", "", "\uFEFF"}));
    text += any_of<Words>(random, {"", "", "\n", "My maze\n", "Level #3 (100% hard)\n\n", "23 17\n",
                                   "Лабиринт\n=====\n"});
    for (const std::string& row : rows) {
        const Words kept =
            Words(row).substr(0, is_stripped ? row.find_last_not_of(' ') + 1 : row.size());
        text += fmt::format("{}{}{}{}", indent, kept, trailing, line_end);
    }
    return text.append(any_of<Words>(random, {"", "", "\n\n", "  \n", "\nMade by Sam\n"}));
}

Symbols any_symbols(Random& random) {
    return any_of<Symbols>(random, {{"#", " "},
                                    {"#", "."},
                                    {"#", "-"},
                                    {"X", "."},
                                    {"x", " "},
                                    {"X", "O"},
                                    {"*", " "},
                                    {"1", "0"},
                                    {"0", "1"},
                                    {"█", " "},
                                    {"@", "-"},
                                    {"⬛", "⬜"},
                                    {"W", "_"},
                                    {"+", " "}});
}

TEST_CASE("a grid of characters reads back, whatever its symbols, spacing and margins") {
    for (RngNumber seed = 0; seed < 400; ++seed) {
        Random random(seed);
        const SeededMaze seeded(random, any_ends(random));
        const Symbols symbols = any_symbols(random);
        const RowStyle style{any_of<Words>(random, {"", "", " ", "  "})};
        const std::string text = as_saved(grid_rows(seeded, symbols, style, random), random);
        INFO("seed ", seed, "\n", text);
        CHECK_NOTHROW(seeded.check_blocks(maze::parse_maze(text)));
    }
}

TEST_CASE("captions beside a grid, and a frame round it, are no part of it") {
    for (RngNumber seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const SeededMaze seeded(random, SeededMaze::Ends::Gaps);
        const Symbols symbols{any_of<Words>(random, {"#", "X"}), any_of<Words>(random, {" ", "."})};
        Rows rows = grid_rows(seeded, symbols, {any_of<Words>(random, {"", " "})}, random);
        if (seed % 2 == 0) {
            rows[seeded.start.row] += "  <- way in";
            rows[seeded.goal.row] += " <- Exit here";
        } else if (rows[0].size() == static_cast<std::size_t>(seeded.blocks.size().cols)) {
            const char frame = any_of(random, {symbols.wall[0], '~'});
            const std::string blank(rows[0].size(), ' ');
            rows.insert(rows.begin(), blank);
            rows.push_back(blank);
            for (std::string& row : rows) row = fmt::format("{0}  {1}  {0}", frame, row);
            rows.insert(rows.begin(), std::string(rows[0].size(), frame));
            rows.push_back(rows[0]);
        }
        const std::string text = as_saved(rows, random);
        INFO("seed ", seed, "\n", text);
        CHECK_NOTHROW(seeded.check_blocks(maze::parse_maze(text)));
    }
}

TEST_CASE("a spreadsheet reads back, with headings, quotes or empty cells") {
    for (RngNumber seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const SeededMaze seeded(random, any_ends(random));
        const auto symbols = any_of<Symbols>(random, {{"1", "0"},
                                                      {"0", "1"},
                                                      {"#", ""},
                                                      {"x", ""},
                                                      {"#", " "},
                                                      {"-1", "0"},
                                                      {"1.0", "0.0"},
                                                      {"TRUE", "FALSE"},
                                                      {"wall", "path"}});
        const auto between = any_of<Words>(random, {",", ";", "\t", ", "});
        const RowStyle style{between, "", any_of<Words>(random, {"", "", between}),
                             any_of<Words>(random, {"", "", "\""})};
        Rows rows = grid_rows(seeded, symbols, style, random);
        const bool is_numbered = random.below(4) == 0;
        if (is_numbered) {
            std::string heading;
            for (int col = 0; col < seeded.blocks.size().cols; ++col)
                heading += fmt::format("{}{}", between, col);
            for (int row = 0; std::string & cells : rows)
                cells = fmt::format("{}{}{}", row++, between, cells);
            rows.insert(rows.begin(), heading);
        } else if (random.below(3) == 0) {
            const std::string empty = fmt::format("{0}{0}{0}{0}{0}{0}", between);
            rows.insert(rows.begin(), {"Our maze" + empty, empty});
        }
        const std::string text = as_saved(rows, random, false);
        INFO("seed ", seed, "\n", text);
        CHECK_NOTHROW(seeded.check_blocks(maze::parse_maze(text)));
    }
}

TEST_CASE("a list from a program reads back") {
    struct ListStyle {
        Words opening;
        RowStyle row;
        Words closing;
    };
    for (RngNumber seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const SeededMaze seeded(random, any_ends(random));
        const auto style = any_of<ListStyle>(
            random, {{"maze = [\n", {", ", "    [", "],\n"}, "]\nstart = (0, 1)\n"},
                     {"int[][] maze = {\n", {",", "{", "}, // a row\n"}, "};\n"},
                     {"char m[N][N] = {", {", ", "{", "},\n", "'"}, "};"},
                     {"[", {",", "[", "],"}, "]"},
                     {"{\"name\": \"Mine\", \"size\": [9, 9], \"maze\": [",
                      {",\n  ", "[\n  ", "\n],", "\""},
                      "]}"},
                     {"[", {" ", " [", "]\n"}, "]"},
                     {"M = [", {" ", "", ";\n"}, "];"},
                     {"maze = (\n", {", ", "(", "),\n"}, ")"},
                     {"MAZE = [\n", {"", "  \"", "\",\n"}, "]"},
                     {"maze = [\n", {"", "list('", "'),\n"}, "]"},
                     {"maze = \"\"\"\\\n", {"", "", "\n"}, "\"\"\""}});
        const bool are_strings = style.row.between.empty() || !style.row.quote.empty();
        const auto symbols =
            are_strings ? any_of<Symbols>(random, {{"#", " "}, {"X", "."}, {"1", "0"}})
                        : any_of<Symbols>(random, {{"1", "0"}, {"0", "1"}, {"True", "False"}});
        const std::string text = fmt::format(
            "{}{}{}", style.opening, fmt::join(grid_rows(seeded, symbols, style.row, random), ""),
            style.closing);
        INFO("seed ", seed, "\n", text);
        CHECK_NOTHROW(seeded.check_blocks(maze::parse_maze(text)));
        CHECK(maze::looks_like_maze(text));
    }
}

std::string repeated(Words text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

/// `draw` gives the text of a block; rows of rooms are `height` lines tall.
template <class Draw>
Rows drawn_rows(const SeededMaze& seeded, int height, Draw draw) {
    Rows rows;
    for (int row = 0; row < seeded.blocks.size().rows; ++row) {
        std::string line;
        for (int col = 0; col < seeded.blocks.size().cols; ++col)
            line += draw(Cell{row, col}, seeded.blocks.is_solid({row, col}));
        rows.insert(rows.end(), row % 2 == 0 ? 1 : height, line);
    }
    return rows;
}

Rows post_rows(const SeededMaze& seeded, Random& random) {
    const auto post = any_of<Words>(random, {"+", "+", "o", "."});
    const auto level = any_of<Words>(random, {"-", "-", "_", "="});
    const auto upright = any_of<Words>(random, {"|", "|", "!"});
    const int width = any_of(random, {1, 2, 3, 3, 5});
    const bool has_marks = seeded.ends == SeededMaze::Ends::Marks;
    return drawn_rows(seeded, any_of(random, {1, 1, 2}), [&](Cell block, bool wall) {
        if (block.col % 2 == 0)
            return std::string(block.row % 2 == 0 ? post : wall ? upright : " ");
        std::string text = repeated(wall ? level : " ", width);
        if (has_marks && (block == seeded.start || block == seeded.goal))
            text[width / 2] = block == seeded.start ? 'S' : 'G';
        return text;
    });
}

Rows box_rows(const SeededMaze& seeded, Random& random) {
    constexpr std::array<Words, 16> corners{" ", "╵", "╴", "┘", "╶", "└", "─", "┴",
                                            "╷", "│", "┐", "┤", "┌", "├", "┬", "┼"};
    const int height = any_of(random, {0, 1});
    const int width = any_of(random, {height, 1, 2, 3});
    return drawn_rows(seeded, height, [&](Cell block, bool wall) {
        if (block.col % 2 == 1) return repeated(wall ? "─" : " ", width);
        if (block.row % 2 == 1) return std::string(wall ? "│" : " ");
        std::size_t arms = 0;
        for (const Side side : all_sides) {
            const Cell next = neighbour(block, side);
            if (seeded.blocks.contains(next) && seeded.blocks.is_solid(next))
                arms |= maze::bit_of(side);
        }
        return std::string(corners[arms]);
    });
}

Rows underscore_rows(const SeededMaze& seeded, Random& random) {
    const auto filler = any_of<Words>(random, {" ", "_", "."});
    const int width = any_of(random, {1, 1, 2});
    return drawn_rows(seeded, 0, [&](Cell block, bool wall) {
        if (block.col % 2 == 1) return repeated(wall ? "_" : " ", width);
        const bool has_upright =
            block.row > 0 && seeded.blocks.is_solid(neighbour(block, Side::North));
        return std::string(has_upright ? "|" : filler);
    });
}

TEST_CASE("thin walls read back, as posts, box lines or underscores") {
    for (RngNumber seed = 0; seed < 450; ++seed) {
        Random random(seed);
        const auto others = seed % 3 == 0 ? SeededMaze::Ends::Marks : SeededMaze::Ends::Neither;
        const SeededMaze seeded(random, any_of(random, {SeededMaze::Ends::Gaps, others}));
        const std::string text = as_saved(
            std::array{post_rows, box_rows, underscore_rows}[seed % 3](seeded, random), random);
        INFO("seed ", seed, "\n", text);
        CHECK_NOTHROW(seeded.check_rooms(maze::parse_maze(text)));
        CHECK(maze::looks_like_maze(text));
    }
}

TEST_CASE("a micromouse's 256 bytes read back") {
    Progress progress;
    const maze::Maze carved = maze::generate({16, 16}, maze::default_generator(), 5, progress);
    std::string bytes;
    for_each_cell({16, 16}, [&](Cell at) {
        const auto wall = [&](Side side) {
            return carved.is_open({15 - at.col, at.row}, side) ? 0 : 1;
        };
        bytes += static_cast<char>(wall(Side::North) + 2 * wall(Side::East) +
                                   4 * wall(Side::South) + 8 * wall(Side::West));
    });
    const maze::MazeFile file = maze::parse_maze(bytes);
    CHECK(file.maze == carved);
    CHECK(file.start.cells == std::vector{Cell{15, 0}});
    CHECK(file.goals.cells.size() == 4);
}

TEST_CASE("a symbol that nothing explains is never taken for floor, until the wall is named") {
    for (RngNumber seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const SeededMaze seeded(random, SeededMaze::Ends::Gaps);
        Rows rows = grid_rows(seeded, {"#", "."}, {}, random);
        const char odd = any_of(random, {'~', '2', 'T', '*'});
        for (int row = 1; row <= 1 + static_cast<int>(seed % 4) * 2; row += 2)
            rows[row][1] = rows[row][3] = odd;
        const std::string text = as_saved(rows, random);
        INFO(text);
        check_refused([&] { maze::parse_maze(text); }, "--wall");
        seeded.check_blocks(maze::parse_maze(text, "#"));
        CHECK(maze::parse_maze(text, std::string{'#', odd}).maze.is_solid({1, 1}));
    }
}

TEST_CASE("a field of 0s with 1s scattered on it is not taken for a maze with walls of 0") {
    for (RngNumber seed = 0; seed < 100; ++seed) {
        Random random(seed);
        std::string text;
        for_each_cell({9, 12}, [&](Cell at) {
            const bool is_inner = at.row % 8 != 0 && at.col % 11 != 0;
            text += is_inner && random.below(4) == 0 ? '1' : '0';
            text += at.col == 11 ? '\n' : ' ';
        });
        INFO(text);
        check_refused([&] { maze::parse_maze(text); }, "--wall");
    }
}

}  // namespace
}  // namespace skerry::test
