#include "modes/challenge/saves.hpp"

#include "challenge/best.hpp"
#include "challenge/catalog.hpp"
#include "island/ocean_file.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using namespace challenge;

// Players have files like this one. It must load in every later version.
constexpr std::string_view version_1_file = R"({
  "version": 1,
  "layout": "skerry:1hj2ymrhpakb9dsjm817tz9ma",
  "hints": "region",
  "answer": "skerry:1hj2ymrhpakb9dsjm4131ktn1",
  "proven": true
}
)";

Level home_made() {
    return make_level(island::parse_ocean("title: Mine\ntarget: 5\nbudget: 2\n.....S.....#"));
}

/// A data folder that starts with one progress file.
struct DataFolder : ScratchFolder {
    explicit DataFolder(std::string_view text) {
        std::filesystem::create_directory(path() / "progress");
        first = file("progress/first.json", text);
    }
    std::vector<Path> files() const {
        return {std::filesystem::directory_iterator(path() / "progress"), {}};
    }
    Path first;
};

TEST_CASE("a version 1 progress file loads, and its scores are worked out again") {
    CHECK(save_file_text(parse_save_file(version_1_file).value()) == version_1_file);
    const DataFolder folder(version_1_file);
    Saves saves(folder.path());
    const Standing standing = saves.standing(home_made());
    CHECK(standing.pits == PitLayout{{0, 2}});
    CHECK(standing.points == 2);
    CHECK(standing.medal == Medal::Bronze);
    CHECK(standing.hints == HintStage::Region);
    CHECK(saves.known_best(home_made()) == find_best(home_made()));
    CHECK(saves.take_messages().empty());
}

TEST_CASE("only gains are saved, and other levels' records stay") {
    const DataFolder folder(version_1_file);
    const Level& level = shipped_levels().front();
    {
        Saves saves(folder.path());
        CHECK_FALSE(saves.record(level, {}, {HintStage::OnePit}));
        CHECK(saves.record(level, level.best->pits));
        CHECK_FALSE(saves.record(level, {}));
    }
    const Saves again(folder.path());
    CHECK(again.standing(level).medal == Medal::Perfect);
    CHECK(again.standing(level).hints == HintStage::OnePit);
    CHECK(again.boards().size() == 2);
    CHECK(folder.files().size() == 2);
    CHECK(contents_of(folder.first) == version_1_file);
}

TEST_CASE("notes are saved, and between two windows the furthest of each wins") {
    const DataFolder folder(version_1_file);
    Saves stale(folder.path());
    Level renamed = home_made();
    renamed.board.title = "Ours";
    Saves(folder.path()).record(renamed, {}, {.tries = {Medal::None, Medal::Gold}, .renames = 1});
    stale.record(home_made(), {}, {.tries = {Medal::Bronze}, .mark = 3});
    const SavedLevel saved = Saves(folder.path()).levels().at(0);
    CHECK(saved.board.title == "Ours");
    CHECK(saved.notes == Notes{HintStage::Region, {Medal::None, Medal::Gold}, 3, 1});
}

TEST_CASE("only a goal that the earlier releases lack makes a file of version 2") {
    SavedLevel calm{home_made().board};
    calm.board.goal = Goal::Calm;
    check_mentions(save_file_text(calm), R"("version": 2)");
    CHECK(parse_save_file(save_file_text(calm)) == calm);
}

TEST_CASE("a damaged progress file is set aside whole") {
    std::string mistyped(version_1_file);
    mistyped[45] = mistyped[45] == 'x' ? 'y' : 'x';
    for (const std::string& text : {std::string(), std::string(version_1_file.substr(0, 60)),
                                    mistyped, std::string("[1]"), std::string(100'000, '[')}) {
        const DataFolder folder(text);
        Saves saves(folder.path());
        check_mentions(saves.take_messages().at(0), "damaged");
        const Path aside = folder.files().at(0);
        CHECK(saves.record(home_made(), PitLayout{{0, 1}}));
        CHECK(Saves(folder.path()).take_messages().empty());
        CHECK(contents_of(aside) == text);
    }
}

TEST_CASE("a newer version's progress file is left alone") {
    constexpr std::string_view newer = R"({"version": 3, "layout": {"shape": [1]}})";
    const DataFolder folder(newer);
    Saves saves(folder.path());
    CHECK(saves.record(home_made(), PitLayout{{0, 1}}));
    check_mentions(saves.take_messages().at(0), "newer");
    CHECK(contents_of(folder.first) == newer);
    CHECK(Saves(folder.path()).standing(home_made()).points == 3);
}

TEST_CASE("windows that save at the same instant lose nothing") {
    const ScratchFolder folder;
    parallel_for(4, 4, [&](std::size_t window) {
        Saves saves(folder.path());
        for (const Level& level : shipped_levels()) {
            saves.record(level, window == 0 ? level.best->pits : PitLayout{},
                         {static_cast<HintStage>(window)});
        }
        CHECK(saves.take_messages().empty());
    });
    const Saves after(folder.path());
    for (const Level& level : shipped_levels()) {
        CHECK(after.standing(level).medal == Medal::Perfect);
        CHECK(after.standing(level).hints == HintStage::Answer);
    }
}

TEST_CASE("play goes on where nothing can be saved, and is saved once it can be") {
    // Permissions do not stop the root user, but a file in the folder's place stops anyone.
    const ScratchFolder folder;
    const Path obstacle = folder.file("progress", "");
    Saves saves(folder.path());
    CHECK_FALSE(saves.is_saving());
    check_mentions(saves.take_messages().at(0), "Nothing is being saved");
    CHECK(saves.record(home_made(), PitLayout{{0, 1}}));
    CHECK(saves.standing(home_made()).points == 3);
    CHECK(saves.take_messages().empty());

    std::filesystem::remove(obstacle);
    saves.record(shipped_levels().front(), {}, {HintStage::Region});
    CHECK(saves.is_saving());
    CHECK(Saves(folder.path()).standing(home_made()).points == 3);
}

}  // namespace
}  // namespace skerry::test
