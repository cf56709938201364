#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"
#include "support/scoped_variable.hpp"

namespace skerry::test {
namespace {

Finished run_maze(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "maze");
    return run_skerry(arguments);
}

nlohmann::json maze_json(std::vector<std::string> arguments) {
    arguments.emplace_back("--json");
    return nlohmann::json::parse(run_maze(arguments).out);
}

TEST_CASE("a title in any script is printed, with a warning if no font has one of its characters") {
    const ScratchFolder scratch;
    const ScopedVariable no_fonts("FONTCONFIG_FILE", scratch.file("fonts.conf", "<fontconfig/>"));
    const auto printed = [&](const std::string& title, const std::string& name) {
        const Finished run = run_maze({"generate", "--title", title, "--out", scratch / name});
        CHECK(run.exit_code == 0);
        return run.err;
    };
    CHECK(printed("Insulița ★ остров €", "a.pdf").empty());
    const std::string warning =
        "skerry: no font here has the character U+05D0 or 1 other, so they are drawn as "
        "boxes\n";
    CHECK(printed("אי", "a.pdf") == warning);
    CHECK(printed("אי", "a.svg") == warning);
    CHECK(contents_of(scratch / "a.svg").find(R"(direction="rtl")") != std::string::npos);
}

TEST_CASE("a generated maze solves to the same length from its text and its picture") {
    const ScratchFolder scratch;
    for (const std::string name : {"m.txt", "m é.png"}) {
        const auto made = maze_json({"generate", "--rows", "9", "--cols", "14", "--algorithm",
                                     "wilson", "--rng", "5", "--solve", "--out", scratch / name});
        CHECK(made["dead_ends"] > 0);
        CHECK((made["generate_ms"].is_number() && made["solve_ms"].is_number()));
        const auto read = maze_json({"solve", scratch / name, "--solver", "a-star"});
        CHECK(read["rows"] == 9);
        CHECK(read["length"] == made["length"]);
    }
}

TEST_CASE("an unsolved maze keeps its ends in any file") {
    const ScratchFolder scratch;
    for (const bool has_own_ends : {false, true}) {
        std::vector<std::string> recipe{"generate", "--rng", "1"};
        if (has_own_ends) recipe.insert(recipe.end(), {"--from", "3,4", "--to", "9,0"});
        const auto with = [&](std::vector<std::string> more) {
            more.insert(more.begin(), recipe.begin(), recipe.end());
            return maze_json(more);
        };
        const auto solved = with({"--solve"});
        CHECK(solved["start"] == (has_own_ends ? nlohmann::json{3, 4} : nlohmann::json{0, 0}));
        for (const std::string name : {"m.txt", "m.png"}) {
            with({"--out", scratch / name});
            CHECK(maze_json({"solve", scratch / name})["length"] == solved["length"]);
        }
    }
}

TEST_CASE("a maze comes through a pipe") {
    const Finished piped = run_program(
        {"sh", "-c", R"("$0" maze generate --rng 1 | "$0" maze solve - --json)", skerry_binary()});
    CHECK(nlohmann::json::parse(piped.out)["length"] ==
          maze_json({"generate", "--rng", "1", "--solve"})["length"]);
    check_mentions(
        run_program({"sh", "-c", R"(echo Hello | "$0" maze solve -)", skerry_binary()}).err,
        "standard input: ");
}

TEST_CASE("mazes as people write and draw them have the right lengths") {
    const auto table = shared_file("mazes/everyday/expected.tsv");
    if (!table) return;
    const std::string text = contents_of(*table);
    const auto lines = text_lines(text);
    CHECK(lines.size() > 30);
    for (const std::string_view line : std::span(lines).subspan(1)) {
        INFO(std::string(line));
        const auto fields = split(line, '\t');
        std::vector<std::string> arguments{"solve", (table->parent_path() / fields[0]).string()};
        const int length = parse_int(fields[1], "the length", 0, 1'000'000);
        if (fields.size() > 2 && !fields[2].empty()) {
            CHECK((run_maze(arguments).exit_code == 2 || maze_json(arguments)["length"] == length));
            for (const std::string_view flag : split(fields[2], ' ')) arguments.emplace_back(flag);
        }
        CHECK(maze_json(arguments)["length"] == length);
    }
}

TEST_CASE("maze commands say which ends and which random number they used") {
    const ScratchFolder scratch;
    const std::string file = scratch.file("shut.txt", "#####\n#S#E#\n#####\n");
    const Finished shut = run_maze({"solve", file});
    CHECK(shut.exit_code == 0);
    check_mentions(shut.out, "(1, 1): marked S");
    check_mentions(shut.out, "none");
    CHECK(maze_json({"solve", file})["length"].is_null());
    CHECK(maze_json({"solve", file, "--to", "1,1"})["length"] == 0);
    check_mentions(run_maze({"generate"}).out, "Random number");
    CHECK(run_maze({"generate", "--rows", "500", "--cols", "500"}).out.size() < 500);
}

TEST_CASE("mazes print, singly or as a worksheet, and replay as GIFs") {
    const ScratchFolder scratch;
    const auto written = [&](const std::string& name, std::vector<std::string> arguments) {
        arguments.insert(arguments.end(), {"--out", scratch / name});
        CHECK(run_maze(arguments).exit_code == 0);
        return contents_of(scratch / name);
    };
    check_mentions(written("a.svg", {"generate", "--paper", "letter", "--title", "A & B"}),
                   ">A &amp; B</text>");
    CHECK(written("a.pdf", {"generate", "--worksheet", "4"}).starts_with("%PDF"));
    written("a.txt", {"generate", "--rows", "2", "--cols", "2"});
    CHECK(written("a.gif", {"generate", "--rows", "2", "--cols", "2"}).starts_with("GIF89a"));
    CHECK(written("b.gif", {"solve", scratch / "a.txt"}).starts_with("GIF89a"));
}

TEST_CASE("bad maze options are refused before any work, and nothing is written") {
    const ScratchFolder scratch;
    const std::string file = scratch.file("m.txt", "#####\n#S E#\n#####\n");
    const auto huge_to = [&](const std::string& name) {
        return std::vector<std::string>{"generate", "--rows", "9000",  "--cols",      "9000",
                                        "--cell",   "9",      "--out", scratch / name};
    };
    const std::vector<std::pair<std::vector<std::string>, std::string>> mistakes{
        {{"generate", "--rows", "0"}, "--rows"},
        {{"generate", "--rows", "900000", "--cols", "900000"}, "at most"},
        {{"generate", "--to", "12,0"}, "outside"},
        {{"solve", file, "--wall", "x"}, "no cell"},
        {{"generate", "--algorithm", "magic"}, "kruskal"},
        {{"generate", "--worksheet", "4"}, "--worksheet needs"},
        {{"generate", "--paper", "A9", "--out", scratch / "a.pdf"}, "A4 or Letter"},
        {{"generate", "--mask", file}, "not a PNG, JPEG"},
        {huge_to("a.jpg"), "must end in"},
        {huge_to("a.png"), "smaller cells"},
        {huge_to("a.pdf"), "at most"},
        {huge_to("a.gif"), "GIF"},
        {huge_to("nowhere/a.txt"), "cannot write"},
        {{"solve", scratch / "missing.txt"}, "cannot read"},
        {{"solve", file, "--from", "0,0", "--out", scratch / "a.png"}, "(0, 0)"},
        {{"solve", file, "--to", "7,7"}, "(7, 7)"},
    };
    for (const auto& [arguments, cause] : mistakes) {
        const Finished refused = run_maze(arguments);
        CHECK(refused.exit_code == 2);
        check_mentions(refused.err, cause);
    }
    CHECK(scratch.file_count() == 1);
}

TEST_CASE("a GIF too large for the memory is refused, and keeps the old file") {
    const ScratchFolder scratch;
    const std::string gif = scratch.file("a.gif", "old");
    for (const char* const kilobytes : {"110000", "130000", "150000"}) {
        const Finished run = run_program({"sh", "-c", R"(ulimit -v "$0" && exec "$@")", kilobytes,
                                          skerry_binary(), "maze", "generate", "--rows", "12",
                                          "--cols", "12", "--cell", "200", "--out", gif});
        CHECK(run.exit_code == 2);
        check_mentions(run.err, "not enough memory");
        CHECK(contents_of(gif) == "old");
        CHECK(scratch.file_count() == 1);
    }
}

}  // namespace
}  // namespace skerry::test
