#include <nlohmann/json.hpp>

#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

constexpr std::string_view ring_with_gap =
    "title: Ring with a gap\ntarget: 12\n\n..........\n..###.##..\n..#.S..#..\n..######..\n";

nlohmann::json grow_json(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"grow", "--json"});
    nlohmann::json json = nlohmann::json::parse(run_skerry(arguments).out);
    json.erase("grow_ms");
    return json;
}

TEST_CASE("grow reports a run as JSON, as a log and for people") {
    const ScratchFolder scratch;
    const std::string file = scratch.file("ring é.txt", ring_with_gap);
    const auto json = grow_json({file});
    CHECK(json["outcome"] == "success");
    CHECK(json["reachable"] == 27);
    CHECK(json["island"].size() == 12);
    CHECK(json["island"][0] == nlohmann::json{2, 4});
    CHECK(run_skerry({"grow", file, "--log", "--target", "3"}).out ==
          "▶ ADD (2, 3)\n✗ BACKTRACK (2, 3)\n▶ ADD (2, 5)\n▶ ADD (1, 5)\n✓ SUCCESS\n");
    check_mentions(run_skerry({"grow", file}).out, "Backtrack ratio");
}

TEST_CASE("a saved ocean grows the same island again") {
    const ScratchFolder scratch;
    const auto first =
        grow_json({"--sprinkle", "20", "--randomize", "--look-ahead", "--limit", "900", "--title",
                   "Two\nlines: <&> {}", "--out", scratch / "saved.txt"});
    CHECK(grow_json({scratch / "saved.txt"}) == first);
}

TEST_CASE("grow writes its steps as CSV") {
    const ScratchFolder scratch;
    run_skerry({"grow", "--rows", "1", "--cols", "4", "--seed", "0,1", "--target", "3", "--out",
                scratch / "steps.CSV"});
    CHECK(contents_of(scratch / "steps.CSV") ==
          "step,action,row,col,adds,backtracks\n1,ADD,0,0,1,0\n2,BACKTRACK,0,0,1,1\n"
          "3,ADD,0,2,2,1\n4,ADD,0,3,3,1\n");
}

TEST_CASE("bad input exits 2 with one message, and writes nothing") {
    const ScratchFolder scratch;
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--rows", "257"}, "--rows"},
        {{"--target", "0"}, "--target"},
        {{"--seed", "20,0"}, "outside"},
        {{"--rule", "tips"}, "tip or coast"},
        {{"--sprinkle", "nan"}, "--sprinkle"},
        {{"--rng", "-1"}, "--rng"},
        {{"--title", "caf\xE9"}, "UTF-8"},
        {{"--tagret", "5"}, "--tagret"},
        {{scratch / "missing.txt"}, "No such file"},
        {{"--out", scratch / "island.doc"}, ".txt"},
    };
    for (const auto& [arguments, cause] : cases) {
        std::vector<std::string> command{"grow", "--out", scratch / "out.txt"};
        command.insert(command.end(), arguments.begin(), arguments.end());
        const Finished finished = run_skerry(command);
        CHECK(finished.exit_code == 2);
        CHECK(finished.out.empty());
        CHECK(std::ranges::count(finished.err, '\n') == 1);
        check_mentions(finished.err, cause);
    }
    CHECK(scratch.file_count() == 0);
}

TEST_CASE("with no display, the window's commands say so, and nothing else") {
    const auto without_display = [](std::vector<std::string> words) {
        words.insert(words.begin(), {"env", "-i", skerry_binary()});
        return run_program(words);
    };
    const Finished plain = without_display({});
    CHECK(plain.exit_code == 0);
    check_mentions(plain.err, "no display");
    check_mentions(plain.out, "SUCCESS");
    for (const std::string word : {"show", "missing.txt"}) {
        const Finished refused = without_display({word});
        CHECK(refused.exit_code == 2);
        CHECK(std::ranges::count(refused.err, '\n') == 1);
    }
}

TEST_CASE("the window's file is read once, so it may be a pipe") {
    const Finished piped = run_program(
        {"sh", "-c", R"(printf 'A cove\n.S.\n' | env -i "$0" /dev/stdin)", skerry_binary()});
    CHECK(piped.exit_code == 0);
    check_mentions(piped.out, "A cove");
}

TEST_CASE("the deepest recursion fits a stack of one megabyte") {
    for (const std::string rule : {"tip", "coast"}) {
        const Finished finished = run_program(
            {"sh", "-c", "ulimit -s 1024; exec \"$@\"", "sh", skerry_binary(), "grow", "--rows",
             "256", "--cols", "256", "--seed", "0,0", "--target", "5000", "--rule", rule});
        check_mentions(finished.out, "SUCCESS");
    }
}

}  // namespace
}  // namespace skerry::test
