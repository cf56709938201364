#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

Finished small_sweep(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"sweep", "--runs", "51", "--limit", "2000", "--rng", "3"});
    return run_skerry(arguments);
}

TEST_CASE("sweep gives one JSON entry a density, the same on any number of threads") {
    const std::string out = small_sweep({"--json", "--densities", "30, 0%,100"}).out;
    CHECK(small_sweep({"--json", "--densities", "30,0,100", "--threads", "5"}).out == out);
    const auto json = nlohmann::json::parse(out);
    REQUIRE(json.size() == 3);
    CHECK(json[0]["density"] == 30);
    CHECK(json[0]["runs"] == 51);
    CHECK(int{json[0]["success"]} + int{json[0]["fail"]} + int{json[0]["too_complex"]} == 51);
    CHECK(json[0]["median_ratio"] > 0);
    CHECK(json[1]["median_backtracks"] == 0);
    CHECK(json[2]["fail"] == 51);
    CHECK(nlohmann::json::parse(small_sweep({"--json", "--sprinkle", "30"}).out)[0] == json[0]);
    check_mentions(small_sweep({}).out, "Random number 3");
    CHECK(std::ranges::count(small_sweep({"--log", "--densities", "0,10"}).out, '\n') == 102);
}

TEST_CASE("a sweep's run can be grown on its own") {
    const ScratchFolder scratch;
    const auto point =
        nlohmann::json::parse(small_sweep({"--json", "--sprinkle", "25", "--randomize"}).out)[0];
    const std::string board =
        small_sweep({"--sprinkle", "25", "--randomize", "--board", point["typical_run"].dump()})
            .out;
    const auto run =
        nlohmann::json::parse(run_skerry({"grow", scratch.file("run.txt", board), "--json"}).out);
    CHECK(run["ratio"] == point["median_ratio"]);
}

TEST_CASE("a sweep keeps a file's pits, and moves the seed unless --seed holds it") {
    const ScratchFolder scratch;
    const std::string file = scratch.file("two pools.txt", "target: 3\n\nS#...\n");
    const auto failures = [&](std::vector<std::string> more) {
        more.insert(more.end(), {file, "--json", "--densities", "0"});
        return int{nlohmann::json::parse(small_sweep(more).out)[0]["fail"]};
    };
    CHECK(failures({}) > 0);
    CHECK(failures({}) < 51);
    CHECK(failures({"--seed", "0,0"}) == 51);
    CHECK(failures({"--seed", "0,2"}) == 0);
}

TEST_CASE("sweep writes its table and its plot") {
    const ScratchFolder scratch;
    for (const char* const name : {"t.CSV", "p.png", "p.svg", "p.pdf"}) {
        CHECK(small_sweep({"--densities", "0,20", "--title", "A <b> & c", "--out", scratch / name})
                  .exit_code == 0);
    }
    const std::string csv = contents_of(scratch / "t.CSV");
    CHECK(csv.starts_with("density,runs,success,fail,too_complex,median_ratio,median_backtracks,"));
    check_mentions(csv, "\n20,51,");
    check_mentions(contents_of(scratch / "p.svg"), "A &lt;b&gt; &amp; c");
    CHECK(contents_of(scratch / "p.pdf").starts_with("%PDF"));
    CHECK(contents_of(scratch / "p.png").substr(1, 3) == "PNG");
}

TEST_CASE("sweep refuses bad input before it starts, and writes nothing") {
    const ScratchFolder scratch;
    const auto check_refusal = [&](std::vector<std::string> arguments, std::string_view cause) {
        arguments.insert(arguments.begin(), {"sweep", "--out", scratch / "table.csv"});
        const Finished finished = run_skerry(arguments);
        CHECK(finished.exit_code == 2);
        check_mentions(finished.err, cause);
        CHECK(scratch.file_count() == 0);
    };
    check_refusal({"--densities", "0,,10"}, "--densities");
    check_refusal({"--densities", "101"}, "from 0 to 100");
    check_refusal({"--densities", "10", "--sprinkle", "5"}, "choose");
    check_refusal({"--runs", "0"}, "--runs");
    check_refusal({"--threads", "0"}, "--threads");
    check_refusal({"--board", "1"}, "--rng");
    check_refusal({"--runs", "1000000", "--out", scratch / "plot.gif"}, ".csv");
    check_refusal({"--runs", "1000000", "--out", scratch / "nowhere/plot.png"}, "cannot write");
    check_refusal({"--rows", "256", "--cols", "256", "--target", "6000"}, "too deep");
}

}  // namespace
}  // namespace skerry::test
