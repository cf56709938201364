#include <fmt/format.h>

#include "core/text.hpp"
#include "maze/catalog.hpp"
#include "maze/formats/maze_file.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using maze::MazeFile;
using maze::parse_maze;

/// Format, rows, columns, start, goals and length, as in shared/mazes/expected.tsv.
std::string summary_of(const MazeFile& file, char gap = ' ') {
    const auto cells = [](const maze::ChosenCells& chosen) {
        std::string text;
        for (const Cell cell : chosen.cells) text += fmt::format(";{},{}", cell.row, cell.col);
        return text.substr(1);
    };
    Progress progress;
    const auto route = maze::solve(file.maze, maze::default_solver(), file.start.cells[0],
                                   file.goals.cells, progress)
                           .route;
    return fmt::format("{1}{0}{2}{0}{3}{0}{4}{0}{5}{0}{6}", gap, maze::name_of(file.format),
                       file.maze.size().rows, file.maze.size().cols, cells(file.start),
                       cells(file.goals), route ? std::to_string(route->length()) : "none");
}

std::string summary_of(std::string_view text) {
    return summary_of(parse_maze(text));
}

std::string replaced(std::string_view text, char old, std::string_view with) {
    std::string changed;
    for (const char c : text) changed += c == old ? with : std::string_view(&c, 1);
    return changed;
}

struct Sample {
    std::string text;
    std::string summary;
};

const std::vector<Sample> samples{
    {"+---+---+---+\n| S     | G |\n+---+   +   +\n|           |\n+---+---+---+\n",
     "posts 2 3 0,0 0,2 4"},
    {"o---o---o\n|       |\no   o---o\n|   |   |\no---o---o\n", "posts 2 2 1,0 0,0;0,1;1,0;1,1 0"},
    {"+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n", "posts 2 2 0,0 0,1 3"},
    {"+---+---+---+\n\n+   +   +   +\n  S       G\n+---+---+---+\n", "posts 2 3 1,0 1,2 2"},
    {"0 0 0 1 1 1\n0 1 0 0 0 1\n0 2 1 0 0 1\n1 0 0 1 1 0\n1 1 0 1 0 1\n1 2 1 1 0 0\n",
     "num 3 2 2,0 1,0;1,1 1"},
    {"type octile\nheight 3\nwidth 3\nmap\nT.G\n@@.\n.S.\n", "movingai 3 3 0,1 2,2 3"},
    {"#####\n#S#E#\n#...#\n#####\n", "blocks 4 5 1,1 1,3 4"},
    {"#####\n#S#G#\n#   #\n#####\n", "blocks 4 5 1,1 1,3 4"},
    {"##B\n#A\n###\n", "blocks 3 3 1,1 0,2 2"},
    {"%%%%%%\n%.PG.%\n%%%%%%\n", "blocks 3 6 1,2 1,1;1,4 1"},
    {"█████\n█S█E█\n█████\n", "blocks 3 5 1,1 1,3 none"},
    {"-@---\n-@-@-\n---@-\n", "blocks 3 5 0,0 2,4 10"},
    {"1 1 1 1 1 1\n0 0 0 1 0 1\n1 1 0 0 0 0\n1 1 1 1 1 1\n", "blocks 4 6 1,0 2,5 6"},
    {"### #\n# A #\n#####\n", "blocks 3 5 1,2 0,3 2"},
    {"  ## ##\n ##   ##\n##  #  ##\n## ### ##\n##     ##\n ### ###\n", "blocks 6 9 0,4 5,4 9"},
    {"type octile\nheight 2\nwidth 3\nmap\n.W.\n.W.\n", "movingai 2 3 0,0 1,2 none"},
};

TEST_CASE("each text format reads the same however it was saved") {
    for (const Sample& sample : samples) {
        INFO(sample.text);
        const auto& [text, summary] = sample;
        CHECK(summary_of(text) == summary);
        CHECK(summary_of("\uFEFF" + replaced(text, '\n', "\r\n")) == summary);
        CHECK(summary_of("\n\n" + text + "\n\n") == summary);
        CHECK(summary_of(text.substr(0, text.size() - 1)) == summary);
        CHECK(summary_of("Zoë's maze #3, 100% hard\n\n" + text) == summary);
        CHECK(summary_of("# A maze\n" + text) == summary);
        CHECK(summary_of(replaced(text, ' ', "\u00A0")) == summary);
        if (!text.starts_with("type")) CHECK(summary_of(lower_case(text)) == summary);
        CHECK(maze::looks_like_maze(text));
    }
    CHECK(parse_maze("# Zoë's maze\n" + samples[0].text).title == "Zoë's maze");
    CHECK(summary_of("  " + replaced(samples[0].text, '\n', " \n  ")) == samples[0].summary);
    CHECK(summary_of("4 5\n" + samples[6].text + "Made by me\n") == samples[6].summary);
}

TEST_CASE("a maze file with a mistake is refused with the cause") {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"", "empty"},
        {"Dear diary\n", "not a maze"},
        {"\xFF\xD8\xFF\xE0", "JPEG is damaged"},
        {"+---+---+\n|S# |   |\n+---+---+\n", "is in a wall"},
        {"#,#,#,#\n#,S,,#\n#,#,,#\n,,,\n#,E,,#\n#,#,#,#\n", "line 4 is empty"},
        {"%PDF-1.4", "PNG, JPEG, BMP and GIF"},
        {"PK\3\4", "CSV"},
        {"0 1 0 0\n0 0 0 1\n1 0 1 1\n1 0 0 1\n", "--wall"},
        {"1 1 1 1 1\n1 0 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n", "line 2 has 4 cells"},
        {"[[1,1,1,1],[1,0,1],[1,1,1,1]]", "row 2 of the list"},
        {"#####\n#S E#\n#####\n\n#####\n#   #\n#####\n", "more than one maze"},
        {"#####\n#SEG#\n#####\n", "which is the goal"},
        {"+---+---+\n| S | S |\n+---+---+\n", "one start"},
        {"+---+---+\n|  |    |\n+---+---+\n", "line 2: the | in column 4"},
        {"+---+---+\n|       |\n+---+---+\n|   ", "line 4: the maze has no bottom wall"},
        {"+---+---+\n|       |\n+---+", "cut off"},
        {"+---+\n|   |\n+   +\n|   |\n|   |\n+---+\n", "line 6"},
        {"0 0 1 1 1 1\n1 1 1 1 1 1\n", "no line for x 0 y 1"},
        {"0 0 1 1 1 1\n1 0 1 1\n", "line 2: expected six"},
        {"0 0 1 2 1 1\n", "0 or 1"},
        {"0 0 1 1 1 1\n0 0 1 0 1 1\n", "twice"},
        {"30000 30000 1 1 1 1\n", "almost none"},
        {"type octile\nheight 9000000\nwidth 9000000\nmap\n.\n", "at most"},
        {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "says 3 rows"},
        {"type octile\nheight 3\n", "missing"},
        {"###\n###\n", "every cell"},
        {"###\n#\t#\n###\n", "line 2: a tab"},
    };
    for (const auto& mistake : mistakes) {
        check_refused([&] { parse_maze(mistake.first); }, mistake.second);
    }
}

TEST_CASE("oceans are told from mazes, even with a slip in them") {
    for (const char* ocean : {"...\n.S.\n...\n", "Big bay\n..#\n.S#\n...\n", "..#\n.x#\n...\n", "",
                              "target: 5\n#####\n#...#\n###.#\n#...#\n#####\n", "\xFF\xFE",
                              "#####\n#S..#\n###.#\n#...#\n#####\n", ". . #\n. S #\n"}) {
        CHECK_FALSE_MESSAGE(maze::looks_like_maze(ocean), ocean);
    }
    CHECK(maze::looks_like_maze("#####\n#...#\n###.#\n#...#\n#####\n"));
    CHECK(maze::looks_like_maze("title: Mine\n####\n#S #\n####\n"));
}

TEST_CASE("a drawing of rooms in blocks becomes those rooms, and other blocks stay") {
    const auto thin = maze::with_thin_walls(parse_maze("#S###\n#   #\n### #\n#   E\n#####\n"));
    CHECK((thin && summary_of(*thin) == "blocks 2 2 0,0 1,1 2" && !thin->blocks));
    CHECK_FALSE(maze::with_thin_walls(parse_maze("#####\n#   #\n#   #\n#   #\n#####\n")));
}

TEST_CASE("in a Moving AI map, water is crossed from water") {
    MazeFile file = parse_maze("type octile\nheight 2\nwidth 3\nmap\n.WW\n.TW\n");
    file.start.cells = {{0, 1}};
    file.goals.cells = {{1, 2}};
    CHECK(summary_of(file) == "movingai 2 3 0,1 1,2 2");
}

TEST_CASE("other people's mazes give the expected answers") {
    const auto table = shared_file("mazes/expected.tsv");
    if (!table) return;
    const std::string text = contents_of(*table);
    const auto lines = text_lines(text);
    CHECK(lines.size() > 20);
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const std::string name(line.substr(0, line.find('\t')));
        const Path path = table->parent_path() / name;
        CHECK(name + '\t' + summary_of(parse_maze(contents_of(path)), '\t') == line);
        CHECK_MESSAGE(maze::looks_like_maze(contents_of(path)), name);
    }
}

}  // namespace
}  // namespace skerry::test
