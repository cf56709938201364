#include <nlohmann/json.hpp>

#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

constexpr std::string_view corridor_level = "target: 5\nbudget: 2\n.....S.....#\n";

nlohmann::json challenge_json(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "challenge");
    arguments.emplace_back("--json");
    return nlohmann::json::parse(run_skerry(arguments).out);
}

TEST_CASE("challenge list and best agree on the first level") {
    const auto first = challenge_json({"list"}).at(0);
    for (const char* field : {"title", "rows", "cols", "seed", "target", "budget", "rocks"}) {
        CHECK(first.contains(field));
    }
    const auto best = challenge_json({"best", first["id"], "--threads", "3"});
    CHECK(best["backtracks"] == first["best_backtracks"]);
    CHECK(best["proven"] == true);
    check_mentions(run_skerry({"challenge", "list"}).out, first["teaser"].get<std::string>());
    check_mentions(run_skerry({"challenge", "score", best["code"]}).out, "perfect");
}

TEST_CASE("a layout's share code scores and grows the same") {
    const ScratchFolder scratch;
    const std::string file = scratch.file("level.txt", corridor_level);
    const auto scored = challenge_json({"score", file, "--pit", "0,1", "--pit", "0,10"});
    CHECK(scored["backtracks"] == 3);
    CHECK(challenge_json({"score", scored["code"]})["pits"] == scored["pits"]);
    const auto grown = nlohmann::json::parse(run_skerry({"grow", scored["code"], "--json"}).out);
    CHECK(grown["backtracks"] == 3);
    CHECK(challenge_json({"best", scored["code"]})["pits"] == nlohmann::json{{0, 1}});
    CHECK(challenge_json({"best", file, "--work", "1"})["proven"] == false);
    check_mentions(run_skerry({"challenge", "score", file, "--pit", "0,4", "--pit", "0,6"}).out,
                   "No score");
}

TEST_CASE("challenge names what is wrong with its input") {
    const ScratchFolder scratch;
    const auto refused = [](std::vector<std::string> arguments, std::string_view cause) {
        arguments.insert(arguments.begin(), "challenge");
        const Finished finished = run_skerry(arguments);
        CHECK(finished.exit_code == 2);
        CHECK(finished.out.empty());
        check_mentions(finished.err, cause);
    };
    refused({"score", "nowhere"}, "challenge list");
    refused({"best", scratch / "missing.txt"}, "cannot read");
    refused({"best", scratch.file("plain.txt", "S..")}, "budget");
    refused({"best", "skerry:1234567890"}, "mistyped");
    refused({"best", "harbour", "--threads", "0"}, "--threads");
    refused({"score", "harbour", "--pit", "0,0"}, "rock");
    refused({"score", "harbour", "--pit", "3"}, "ROW,COLUMN");
}

}  // namespace
}  // namespace skerry::test
