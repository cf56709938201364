#include "challenge/best.hpp"
#include "game/challenge_mode/any_command.hpp"

#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/records.hpp"
#include "modes/challenge/state.hpp"

#include "game/challenge_mode/player.hpp"
#include "support/process.hpp"
#include "systems.hpp"

namespace skerry::game::challenge_mode {
namespace {

TEST_CASE("challenge mode: a click digs a pit, scores it at once, and another takes it back") {
    Player player;
    const State& state = player.state;
    execute(player.world,
            BoardPointer{BoardPointer::Phase::Press, BoardPoint::middle_of(harbour_mouth)});
    CHECK(state.result->points == 19);
    CHECK(state.result->report.trap->holds() == 7);
    player.send(BoardPointer{BoardPointer::Phase::Release, BoardPoint::middle_of(harbour_mouth)});
    CHECK(state.worths.at(harbour_mouth) == 19);
    CHECK(state.record().medal() == Medal::Perfect);

    player.click(harbour_mouth);
    CHECK(state.pits.empty());
    CHECK(state.record().medal() == Medal::Perfect);
    player.send(RestoreBest{});
    CHECK(state.pits == PitLayout{harbour_mouth});
}

TEST_CASE("challenge mode: a drag skips rocks, is one step of undo, and counts where it ends") {
    Player player;
    player.click({1, 2});
    player.drag({{1, 2}, harbour_mouth, {0, 4}, {-3, 40}, {1, 9}, {0, 9}});
    CHECK(player.state.pits == PitLayout{{1, 9}});
    CHECK(player.state.record().medal() == Medal::None);
    player.send(Action::Undo);
    CHECK(player.state.pits == PitLayout{{1, 2}});
    player.send(Action::Redo);
    CHECK(player.state.pits == PitLayout{{1, 9}});
}

TEST_CASE("challenge mode: the score follows a pit that is still held") {
    Player player;
    player.send(BoardPointer{BoardPointer::Phase::Press, BoardPoint::middle_of({1, 9})});
    player.send(BoardPointer{BoardPointer::Phase::Drag, BoardPoint::middle_of(harbour_mouth)});
    CHECK(player.state.result->points == 19);
    CHECK(player.state.worths == std::map<Cell, int>{{harbour_mouth, 19}});
    player.send(Hover{BoardPoint::middle_of(harbour_mouth)});
    CHECK(next_move(player.world).starts_with("Perfect. This pit adds 19. "));
}

TEST_CASE("challenge mode: the budget holds, and a FAIL scores nothing and says why") {
    Player player;
    player.make(ring_ocean, {"Ring", 2, 9});
    player.click({1, 0});
    player.click({2, 1});
    player.click({0, 5});
    CHECK(player.state.pits.size() == 2);
    CHECK(player.was_told("No pits are left"));
    CHECK(!player.state.result->points);
    CHECK(next_move(player.world).starts_with("No score"));
    CHECK(player.state.medal() == Medal::None);
}

TEST_CASE("challenge mode: every level's answer wins perfect, and Watch replays that run") {
    Player player;
    std::size_t chapters = 0;
    int campaigns = 0;
    for (const challenge::Level& level : challenge::shipped_levels()) {
        INFO(level.id);
        REQUIRE(player.state.level().id == level.id);
        player.play_answer();
        CHECK(player.state.record().medal() == Medal::Perfect);
        player.send(Transport::TogglePlay);
        player.send(Transport::ToEnd);
        CHECK(player.world.stage().replay()->cost().backtracks ==
              challenge::score(level, level.best->pits).run.cost.backtracks);
        player.send(StepLevel{});
        if (player.state.screen != Screen::Milestone) continue;
        ++chapters;
        campaigns += player.state.milestone->ends_campaign ? 1 : 0;
        player.send(StepLevel{});
        if (player.state.screen == Screen::Play || level.expert) continue;
        CHECK(player.state.page == ChartPage::Expert);
        player.send(OpenLevel{index_of(level.id) + 1});
    }
    CHECK(chapters == challenge::chapters().size());
    CHECK(campaigns == 1);
}

TEST_CASE("challenge mode: the longest run is watched in half a minute, a short one at leisure") {
    Player player;
    player.click(harbour_mouth);
    player.send(Action::Start);
    CHECK(!player.world.stage().playback->rush);

    const challenge::Level kraken = challenge::find_level("kraken").value();
    player.send(OpenShared{{kraken.board, kraken.best->pits}});
    player.send(Action::Start);
    test::let_pass(player.world, 31, 4);
    CHECK(player.world.stage().at_end());
}

TEST_CASE("challenge mode: a level keeps its pits while another is played") {
    Player player;
    player.click(harbour_mouth);
    player.click({1, 9});
    player.send(StepLevel{1});
    CHECK(player.state.pits.empty());
    player.send(StepLevel{-1});
    CHECK(player.state.pits == PitLayout{{1, 9}});
}

TEST_CASE("challenge mode: hints come in order, and they and medals outlive the program") {
    const test::ScratchFolder folder;
    {
        const World never_entered(1, folder.path());
        CHECK(folder.file_count() == 0);
        Player player(folder.path());
        player.send(AskHint{HintStage::Answer});
        CHECK(player.state.hint.pits.empty());
        CHECK(std::ranges::count(player.state.hint.region, harbour_mouth) == 1);
        player.send(AskHint{});
        CHECK(player.state.hint.pits == PitLayout{harbour_mouth});
        // The window closes before the save has been waited for.
        for (const auto phase : {BoardPointer::Phase::Press, BoardPointer::Phase::Release}) {
            execute(player.world, BoardPointer{phase, BoardPoint::middle_of(harbour_mouth)});
        }
    }
    const Player again(folder.path());
    CHECK(again.state.records[0].medal() == Medal::Perfect);
    CHECK(again.state.records[0].notes.hints == HintStage::OnePit);
    CHECK(again.state.current == 1);
}

TEST_CASE("challenge mode: the picker shows what another window has won") {
    const test::ScratchFolder folder;
    Player one(folder.path());
    Player other(folder.path());
    other.click(harbour_mouth);
    one.send(Show{Screen::Picker});
    CHECK(one.state.records[0].medal() == Medal::Perfect);
}

TEST_CASE("challenge mode: trouble with the folder is told, and play goes on") {
    const test::ScratchFolder folder;
    CHECK(!Player().state.is_saving);
    Player blocked(folder.file("not a folder", ""));
    CHECK(blocked.was_told("Nothing is being saved"));
    blocked.click(harbour_mouth);
    CHECK(blocked.state.record().medal() == Medal::Perfect);
    CHECK(!blocked.state.is_saving);

    std::filesystem::create_directory(folder.path() / "progress");
    folder.file("progress/torn.json", "{\"vers");
    CHECK(Player(folder.path()).was_told("damaged"));
}

TEST_CASE("challenge mode: a made level is proven, saved as a file, shared and remembered") {
    const test::ScratchFolder folder;
    Player maker(folder.path());
    maker.make(ring_ocean, {"  Ring ", 2, 9});
    settle(maker.world);
    const challenge::Level level = maker.state.level();
    CHECK(level.board.title == "Ring");
    CHECK(level.best == challenge::find_best(level));
    CHECK(maker.was_told("Proven"));
    for (const Cell pit : level.best->pits) maker.click(pit);

    maker.send(SaveFile{folder / "ring.txt"});
    CHECK(island::open_ocean(folder / "ring.txt") == level.board);
    maker.send(SaveFile{folder / "ring.svg"});
    CHECK(test::contents_of(folder / "ring.svg").find("Ring") != std::string::npos);
    maker.send(Copy::Level);
    CHECK(island::parse_share_code(*maker.world.for_clipboard) == island::Shared{level.board});

    maker.send(Copy::Layout);
    Player friend_of_maker;
    friend_of_maker.send(OpenShared{island::parse_share_code(*maker.world.for_clipboard)});
    CHECK(friend_of_maker.state.pits == level.best->pits);
    CHECK(friend_of_maker.state.record().medal() == Medal::None);

    const Player again(folder.path());
    CHECK(again.state.records.back().level.best == level.best);
    CHECK(again.state.records.back().medal() == Medal::Perfect);
}

TEST_CASE("challenge mode: a search cut short is only the best found, and can be beaten") {
    Player player;
    island::Board open_sea;
    open_sea.ocean.place_seed({10, 15});
    player.make(island::ocean_text(open_sea), {"", 12, 60});
    player.send(CancelWork{});
    const challenge::Best found = player.state.level().best.value();
    CHECK(!found.proven);
    CHECK(player.was_told("Best found"));
    CHECK(best_label(found) == "Best found");

    const Record outdone{player.state.level(), {{0, 0}}, found.points + 1};
    take_in(challenge_of(player.world), outdone);
    CHECK(player.state.level().best == challenge::Best{{{0, 0}}, found.points + 1, false});
    CHECK(player.state.record().medal() == Medal::Gold);
}

TEST_CASE("challenge mode: a level that no pit improves hands out no medal") {
    Player player;
    player.make("S....\n", {"Strait", 1, 2});
    settle(player.world);
    player.click({0, 4});
    CHECK(player.state.medal() == Medal::None);
    CHECK(next_goal(player.state).starts_with("No pit can raise"));
}

TEST_CASE("challenge mode: a bad shared level is refused, and the board stays") {
    Player player;
    player.click(harbour_mouth);
    const island::Board key = challenge::find_level("key")->board;
    player.send(OpenShared{{key, {{0, 0}}}});
    CHECK(player.was_told("it is a rock"));
    player.send(OpenShared{{island::parse_ocean(ring_ocean)}});
    CHECK(player.was_told("budget"));
    CHECK(player.state.pits == PitLayout{harbour_mouth});
}

TEST_CASE("challenge mode: a shared board's own settings are ignored, and it says so") {
    Player player;
    island::Board key = challenge::find_level("key").value().board;
    key.settings.rule = island::Rule::Coast;
    player.send(OpenShared{{key}});
    CHECK(player.state.level().id == "key");
    CHECK(player.was_told("settings are ignored"));
}

TEST_CASE("challenge mode: work for one level or layout never lands on another") {
    Player player;
    execute(player.world, AskHint{});
    execute(player.world, Action::Start);
    execute(player.world, OpenDaily{});
    player.open("key");
    CHECK(player.state.level().id == "key");
    CHECK(player.state.hint.region.empty());
    CHECK(!player.world.stage().playback);
    CHECK(player.state.histogram->points == challenge::random_layouts(player.state.level()).points);
}

TEST_CASE("challenge mode: the daily is a level like any other") {
    Player player;
    player.send(Action::Roll);
    CHECK(player.state.level().id.starts_with("daily-"));
    CHECK(player.state.level().best->proven);
}

TEST_CASE("challenge mode: any commands in any order keep the state sound") {
    Player player;
    Random random(4);
    for (int turn = 0; turn < 1500; ++turn) {
        const GridSize size = player.world.stage().board;
        const BoardPoint point = BoardPoint::middle_of(
            {static_cast<int>(random.below(size.rows)), static_cast<int>(random.below(size.cols))});
        const std::array<game::Command, 4> choices{
            test::any_challenge_command(random, player.world), static_cast<Action>(random.below(6)),
            BoardPointer{static_cast<BoardPointer::Phase>(random.below(3)), point},
            BoardPointer{static_cast<BoardPointer::Phase>(random.below(3)), point}};
        execute(player.world, choices[random.below(choices.size())]);
        random.below(8) == 0 ? settle(player.world) : simulate(player.world, 0.01);
        test::check_challenge_invariants(player.world);
    }
}

}  // namespace
}  // namespace skerry::game::challenge_mode
