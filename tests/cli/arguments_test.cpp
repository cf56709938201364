#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

TEST_CASE("no command writes over its input, by any name or link") {
    const ScratchFolder scratch;
    const std::string ocean = scratch.file("cove.txt", "target: 3\n\n.S..\n....\n");
    const std::string picture = scratch / "maze.png";
    REQUIRE(run_skerry({"maze", "generate", "--out", picture}).exit_code == 0);
    struct Case {
        std::vector<std::string> words;  // the input and the output's option follow
        Path input;
        std::string output_option = "--out";
    };
    for (const auto& [words, input, output_option] : std::vector<Case>{
             {{"grow", "--sprinkle", "50"}, ocean},
             {{"sweep", "--runs", "1"}, ocean},
             {{"maze", "solve"}, picture},
             {{"maze", "generate", "--mask"}, picture},
             {{}, picture, "--screenshot"},
             {{"show"}, picture, "--screenshot"},
         }) {
        const std::string before = contents_of(input);
        const ScratchFolder links;
        std::filesystem::create_symlink(input, links / "soft.png");
        std::filesystem::create_hard_link(input, links / "hard.png");
        std::filesystem::create_directory_symlink(scratch.path(), links / "folder");
        for (const Path& output : std::vector<Path>{input, links / "soft.png", links / "hard.png",
                                                    links / "folder" / input.filename()}) {
            std::vector<std::string> arguments = words;
            arguments.insert(arguments.end(), {input.string(), output_option, output.string()});
            const Finished run = run_skerry(arguments);
            CHECK(run.exit_code == 2);
            check_mentions(run.err, output_option + ' ' + output.string() + " is the same file as");
            CHECK(contents_of(input) == before);
        }
    }
}

TEST_CASE("a copy of the input may be replaced, and a title may be the output's name") {
    const ScratchFolder scratch;
    const std::string ocean = scratch.file("cove.txt", ".S..\n");
    const std::string copy = scratch.file("copy.txt", ".S..\n");
    CHECK(run_skerry({"grow", ocean, "--title", copy, "--out", copy}).exit_code == 0);
    check_mentions(contents_of(copy), "title: " + copy);
}

TEST_CASE("an option never takes the next option for its value") {
    const auto json_of = [](const std::vector<std::string>& arguments) {
        return nlohmann::json::parse(run_skerry(arguments).out);
    };
    CHECK(json_of({"grow", "--title=", "--json"})["adds"] == 49);
    CHECK(json_of({"grow", "--json", "--title="})["adds"] == 49);
    CHECK(json_of({"maze", "generate", "--title=", "--json", "--rows=3"})["rows"] == 3);
    check_mentions(run_skerry({"grow", "--rows=", "--json"}).err, "--rows must be");
    check_mentions(run_skerry({"grow", "--title", "--json"}).err,
                   "--title needs a value before --json");

    const ScratchFolder scratch;
    for (const std::string title : {"--json", "--rows=", "a="}) {
        run_skerry({"grow", "--title=" + title, "--out", scratch / "a.txt"});
        check_mentions(contents_of(scratch / "a.txt"), "title: " + title + '\n');
    }
}

}  // namespace
}  // namespace skerry::test
