#include <map>
#include <nlohmann/json.hpp>

#include "support/process.hpp"
#include "support/refusal.hpp"
#include "support/scoped_variable.hpp"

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

TEST_CASE("challenge list, best and score know every goal") {
    std::map<std::string, nlohmann::json> by_goal;
    int experts = 0;
    for (const auto& level : challenge_json({"list"})) {
        by_goal.emplace(level.at("goal"), level);
        experts += level.at("expert").get<bool>();
        CHECK(level.contains("finish") == (level["goal"] == "landfall"));
    }
    CHECK(experts > 0);
    for (const char* goal : {"calm", "landfall"}) {
        const auto best = challenge_json({"best", by_goal.at(goal)["id"]});
        CHECK(best["solved"] == true);
        CHECK(best["backtracks"] == by_goal[goal]["best_backtracks"]);
        CHECK(challenge_json({"score", best["code"]})["medal"] == "perfect");
        CHECK(challenge_json({"score", by_goal[goal]["code"]})["medal"] == "none");
    }
    const ScratchFolder scratch;
    const std::string hopeless =
        scratch.file("far.txt", "target: 2\nbudget: 1\ngoal: landfall\nS..F");
    check_mentions(run_skerry({"challenge", "best", hopeless}).out, "no layout meets the goal");
}

TEST_CASE("challenge score finds a code in a message, a file or standard input") {
    const std::string code = challenge_json({"best", "harbour"})["code"];
    const std::string message = "I got 19! " + code + " beat that";
    const ScratchFolder scratch;
    CHECK(challenge_json({"score", message})["trap"]["holds"] == 7);
    CHECK(challenge_json({"score", scratch.file("mail.txt", message)})["backtracks"] == 19);
    const Finished piped = run_program(
        {"sh", "-c", R"(echo "$1" | "$0" challenge score -)", skerry_binary().string(), message});
    check_mentions(piped.out, "perfect");
}

TEST_CASE("a text full of codes gives a row for each") {
    const ScratchFolder scratch;
    const std::string best = challenge_json({"best", "harbour"})["code"];
    const std::string own = challenge_json(
        {"score", scratch.file("level.txt", corridor_level), "--pit", "0,2"})["code"];
    const std::string file = scratch.file(
        "class.txt", "Ada: " + best + "\n@Bo \"B\" Li: " + own + "\nCy " + best.substr(0, 30));
    const auto rows = challenge_json({"score", file, "--out", scratch / "class.csv"});
    REQUIRE(rows.size() == 3);
    CHECK(rows[1]["medal"] == "bronze");
    const std::string csv = contents_of(scratch / "class.csv");
    CHECK(
        csv.starts_with("line,from,level,goal,pits,outcome,backtracks,medal,mark,code,error\n"
                        "1,Ada,harbour,struggle,\"[[1,4]]\",success,19,perfect,," +
                        best +
                        ",\n"
                        R"(2,"'@Bo ""B"" Li",)"));
    check_mentions(csv, "3,Cy,,,,,,,,,this share code is mistyped or cut short");
    check_mentions(run_skerry({"challenge", "score", file}).out, "Ada");
    check_mentions(run_skerry({"challenge", "score", file, "--pit", "1,1"}).err, "one level");
    check_mentions(run_skerry({"challenge", "score", "harbour", "--out", scratch / "a.csv"}).err,
                   "there is none");
}

TEST_CASE("challenge progress lists what was saved, by an earlier release too") {
    const ScratchFolder scratch;
    const ScopedVariable home("XDG_DATA_HOME", scratch.path().string());
    CHECK(challenge_json({"progress"}).empty());
    const auto save = [&](const std::string& name, const nlohmann::json& record) {
        std::filesystem::create_directories(scratch / "skerry/progress");
        scratch.file("skerry/progress/" + name + ".json", record.dump());
    };
    const std::string old_daily =
        "skerry:12rzj3k94jrtgvaze9zzbh79ntd1nhcvf4k630hj0h8hgpjv3s40s30chq5mr32b9g68hhrd5g17zj66b";
    save("1", {{"version", 1},
               {"layout", old_daily},
               {"hints", "none"},
               {"answer", old_daily},
               {"proven", true}});
    save("2", {{"version", 1},
               {"layout", challenge_json({"score", "harbour", "--pit", "1,3"})["code"]},
               {"hints", "pit"}});
    const auto played = challenge_json({"progress"});
    REQUIRE(played.size() == 2);
    CHECK(played[0]["id"] == "harbour");
    CHECK(played[0]["backtracks"] == challenge_json({"score", played[0]["code"]})["backtracks"]);
    CHECK(played[0]["medal"] == "bronze");
    CHECK(played[1]["id"] == "daily-2027-01-02");
    CHECK(played[1]["medal"] == "perfect");
    check_mentions(run_skerry({"challenge", "progress"}).out, "Medals on 1 of");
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
