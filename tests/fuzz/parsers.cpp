// libFuzzer's way into every parser. SKERRY_FUZZ names the one to try; `./run fuzz` sets it.
// A parser may refuse its input. Anything else that it throws, and any sanitizer report, is a find.

#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"
#include "island/ocean_file.hpp"
#include "island/run.hpp"
#include "island/share_code.hpp"
#include "maze/catalog.hpp"
#include "maze/formats/maze_file.hpp"
#include "modes/challenge/save_file.hpp"
#include "modes/island/examples.hpp"
#include "modes/show/script.hpp"

namespace skerry::fuzz {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

/// Whatever was accepted must survive being saved, and be fit to run.
void check_board(island::Board board) {
    try {
        require(island::parse_ocean(island::ocean_text(board)) == board);
    } catch (const InputError&) {
        require(false);
    }
    board.settings.step_limit = std::min(board.settings.step_limit, 200);
    if (board.ocean.seed) island::measure(board);
}

void try_maze(std::string_view bytes) {
    maze::looks_like_maze(bytes);
    // The length decides whether the wall is named, so that both ways are tried.
    const maze::MazeFile file = maze::parse_maze(bytes, bytes.size() % 8 == 7 ? "#,1" : "");
    const bool awaits_ends = file.format == maze::Format::Picture &&
                             (file.start.cells.empty() || file.goals.cells.empty());
    if (file.maze.size().cell_count() > 100'000 || awaits_ends) return;
    Progress unwatched;
    try {
        maze::solve(file.maze, maze::default_solver(), file.start.cells.at(0), file.goals.cells,
                    unwatched);
    } catch (const InputError&) {
        require(false);
    }
    maze::with_thin_walls(file);
}

/// Chance never gets past a checksum, so anything that is not a code yet is given one.
void try_code(std::string_view bytes) {
    const std::string code =
        island::looks_like_share_code(bytes) ? std::string(bytes) : island::sealed_code(bytes);
    check_board(island::parse_share_code(code).board);
}

using Samples = std::vector<std::string>;

/// A maze whose passages are so many pixels wide, as a BMP, in which a changed byte is a changed
/// pixel.
std::string sample_bmp(int passage) {
    constexpr std::array<std::string_view, 7> blocks{"# #####", "#   # #", "### # #", "#     #",
                                                     "# ### #", "#   # #", "##### #"};
    const int side = 3 * passage + 4;
    const auto block_at = [&](int pixel) {
        return pixel / (passage + 1) * 2 + (pixel % (passage + 1) > 0 ? 1 : 0);
    };
    std::string bytes = "BM";
    // The sizes of the file and its headers, then its width, its height and 24 bits a pixel.
    for (const int field : {0, 0, 54, 40, side, side, 24 << 16 | 1, 0, 0, 0, 0, 0, 0}) {
        for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(field >> shift);
    }
    for_each_cell({side, side}, [&](Cell at) {
        bytes.append(3, blocks[block_at(at.row)][block_at(at.col)] == '#' ? '\0' : '\xFF');
        if (at.col == side - 1) bytes.append(side % 4, '\0');
    });
    return bytes;
}

Samples sample_codes() {
    Samples codes;
    for (const auto& example : game::island_mode::examples()) {
        const std::string code = island::share_code(example.board);
        codes.insert(codes.end(), {code, code.substr(code.find(':') + 1)});
    }
    return codes;
}

Samples sample_saves() {
    island::Board board = game::island_mode::examples()[2].board;
    board.budget = 2;
    const challenge::PitLayout answer{Cell{1, 1}, Cell{2, 2}};
    return {challenge::save_file_text({board, {Cell{0, 0}}, {}, answer, true})};
}

struct Parser {
    std::string_view name;
    void (*parse)(std::string_view bytes);
    Samples (*samples)();
};

constexpr std::array parsers{
    Parser{"ocean", [](std::string_view bytes) { check_board(island::parse_ocean(bytes)); },
           [] {
               return Samples{
                   "A title\ntarget: 1,200\nrule: coast\nrandomize: on\nrng: 5\nlimit: "
                   "90\nlook-ahead: on\n"
                   "fewest exits: on\nprecheck: off\nbudget: 2\n\n..#.\n.S#.\n"};
           }},
    Parser{"maze", try_maze,
           [] {
               return Samples{"+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n",
                              "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
                              "0 0 0 1 1 1\n0 1 1 1 0 1\n",
                              "#####\n#S#E#\n#   #\n#####\n",
                              "%%%%\n%P.%\n%%%%\n",
                              "-@-\n---\n",
                              "1 0 1 1\n1 0 0 1\n1 1 0 1\n",
                              "x,x,,x\nx,,,x\nx,,x,x\n",
                              "m = [[1, 0, 1], [1, 0, 1], [1, 0, 1]]",
                              "[\"# ##\",\n\"#  #\",\n\"## #\"]",
                              " _ _\n|_  |\n|_ _|\n",
                              "┌─┬─┐\n│ ╵ │\n└───┘\n",
                              std::string(256, '\x0F'),
                              sample_bmp(1),
                              sample_bmp(5)};
           }},
    Parser{"code", try_code, sample_codes},
    Parser{"show", [](std::string_view bytes) { game::show::parse_show(bytes); },
           [] {
               return Samples{
                   "// note\nscene: One\nsay: Hello\nview: code\nspeed: 3\nfrom: 2\nuntil: "
                   "backtrack\n.S.\n..#\n"
                   "scene: Two\nexample: ring\nseed: 0,0\ntarget: 9\nfrom: end\n"
                   "scene: Three\nmaze: 4x5\nalgorithm: prim\nsolve: bfs\nrng: 3\n",
                   "scene: Code\ncode: " + sample_codes().front()};
           }},
    Parser{"saves", [](std::string_view bytes) { challenge::parse_save_file(bytes); },
           sample_saves},
    Parser{"settings", [](std::string_view bytes) { game::parse_preferences(bytes); },
           [] {
               return Samples{
                   R"({"version":1,"theme":"light","sound":true,"speed":4,"display":1})"};
           }},
};

const Parser* chosen = nullptr;

}  // namespace
}  // namespace skerry::fuzz

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    using namespace skerry;
    fuzz::chosen = &row_named(fuzz::parsers, std::getenv("SKERRY_FUZZ"), "the parser");
    const Path corpus = std::getenv("SKERRY_CORPUS");
    std::filesystem::create_directories(corpus);
    for (int number = 0; const std::string& sample : fuzz::chosen->samples()) {
        write_file(corpus / fmt::format("sample-{}", number++), sample);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        skerry::fuzz::chosen->parse({bytes, size});
    } catch (const skerry::InputError&) {
        return 0;
    }
    return 0;
}
