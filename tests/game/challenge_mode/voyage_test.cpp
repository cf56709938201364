#include "modes/challenge/voyage.hpp"

#include "game/challenge_mode/player.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/celebration.hpp"
#include "modes/challenge/records.hpp"
#include "shared/mode_rules.hpp"
#include "support/process.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::Goal;

/// Every word on the board, one label after another.
std::string words_on_board(const World& world) {
    Scene scene{{0, 0, 900, 600}};
    rules_of(world.mode).draw(scene, {world.stage().board, scene.bounds}, world);
    std::string words;
    for (const Shape& shape : scene.shapes) {
        if (const auto* const text = std::get_if<Text>(&shape)) words += text->text + '|';
    }
    return words;
}

bool board_says(const Player& player, std::string_view words) {
    return words_on_board(player.world).find(words) != std::string::npos;
}

void stand_still(Player& player) {
    player.send(SetPreferences{{.reduced_motion = true}});
}

TEST_CASE("challenge board: it names the trap, the leak, what is sealed off and a trap too big") {
    Player player;
    stand_still(player);
    player.click(harbour_mouth);
    CHECK(board_says(player, "holds 7, needs 8"));
    player.click({1, 5});
    CHECK(board_says(player, "it fits"));
    CHECK(!board_says(player, "longest path"));
    player.send(AskHint{});
    CHECK(!board_says(player, "it fits"));
    player.open("heart");
    player.click({4, 7});
    CHECK(board_says(player, "leak"));
    player.play_answer();
    CHECK(!board_says(player, "leak"));
    player.open("whirlpool");
    CHECK(board_says(player, "too big"));
    player.make(ring_ocean, {"Ring", 2, 9});
    player.click({1, 0});
    player.click({2, 1});
    CHECK(board_says(player, "shut in: holds 1, needs 9"));
    CHECK(board_says(player, "sealed off"));
}

TEST_CASE("a new medal plays its struggle for two seconds, lands, and goes") {
    Player player;
    player.click(harbour_mouth);
    test::let_pass(player.world, 1, 10);
    CHECK(run_shown(player.world).cost().backtracks > 0);
    CHECK(!run_shown(player.world).at_end());
    CHECK(!player.was_told("Perfect"));
    test::let_pass(player.world, 1.8, 10);
    CHECK(player.was_told("Perfect"));
    CHECK(board_says(player, "|Perfect!|"));
    test::let_pass(player.world, 1.2, 10);
    CHECK(!player.state.celebration);

    // The same medal again is no news.
    player.play_answer();
    CHECK(!player.state.celebration);
}

TEST_CASE("a press during a celebration counts, and reduced motion has none") {
    Player player;
    player.click(harbour_mouth);
    player.click({1, 9});
    CHECK(player.state.pits == PitLayout{{1, 9}});
    CHECK(!player.state.celebration);

    Player still;
    stand_still(still);
    still.click(harbour_mouth);
    CHECK(!still.state.celebration);
    CHECK(still.was_told("Perfect"));
    CHECK(next_move(still.world).starts_with("Perfect. "));
}

TEST_CASE("a chapter's last medal is an event, once, in whatever order it was won") {
    Player player;
    const auto length = static_cast<int>(challenge::chapters().front().levels.size());
    for (int index = length - 1; index >= 0; --index) {
        CHECK(!player.state.has_news());
        player.send(OpenLevel{index});
        player.play_answer();
    }
    test::let_pass(player.world, 4, 5);
    CHECK(player.state.screen == Screen::Milestone);
    player.send(StepLevel{1});
    CHECK(player.state.current == length);
    player.send(OpenLevel{0});
    player.play_answer();
    CHECK(!player.state.has_news());
}

TEST_CASE("every finished chapter waits to be seen, and the ending can be seen again") {
    Player player;
    stand_still(player);
    const auto length = static_cast<int>(campaign_records(player.state).size());
    for (int index = 0; index < length; ++index) {
        player.send(OpenLevel{index});
        player.play_answer();
    }
    player.open("harbour");
    const std::size_t last_chapter = chapter_of(length - 1).value();
    for (std::size_t chapter = 0; chapter <= last_chapter; ++chapter) {
        player.send(StepLevel{1});
        CHECK(player.state.milestone.value().chapter == chapter);
        CHECK(player.state.milestone->ends_campaign == (chapter == last_chapter));
    }
    player.send(OpenLevel{length - 1});
    player.send(StepLevel{1});
    CHECK(player.state.milestone.value().ends_campaign);
    player.send(TurnChart{ChartPage::Voyage});
    CHECK(next_move(player.world).starts_with("Every island is charted"));
    CHECK(std::ssize(records_on_page(player.state)) == length);
    player.send(Show{Screen::Milestone});
    CHECK(player.state.milestone.value().ends_campaign);
}

TEST_CASE("calm and landfall levels are solved, hinted at and remembered") {
    const test::ScratchFolder folder;
    {
        Player player(folder.path());
        stand_still(player);
        player.make("..#\n...\n#S.\n", {"Still", 1, 3, Goal::Calm});
        settle(player.world);
        CHECK(next_goal(player.state).starts_with("This level is solved with no pits"));

        player.make(".#...\nS....\n", {"Calm", 1, 4, Goal::Calm});
        settle(player.world);
        CHECK(next_goal(player.state) == "1 backtrack to get rid of");
        player.send(AskHint{});
        player.send(AskHint{});
        player.click(player.state.hint.pits.at(0));
        CHECK(next_goal(player.state) == "Solved!");

        player.make("goal: landfall\n...\nS.F\n", {"Landfall", 1, 3, Goal::Landfall});
        settle(player.world);
        CHECK(board_says(player, "end here"));
        player.click({1, 2});
        CHECK(player.was_told("it is the finish"));
        player.click({0, 1});
        CHECK(player.state.medal() == Medal::Perfect);
        CHECK(player.state.worths.empty());
    }
    CHECK(count_medals(Player(folder.path()).state.records, Medal::Perfect) == 2);
}

TEST_CASE("a streak is days in a row with a medal, and lasts until today is missed") {
    Player player;
    State& state = challenge_of(player.world);
    const auto streak_with = [&](int days_ago, bool is_won) {
        challenge::Level level = challenge::shipped_levels().front();
        level.id.clear();
        level.board.settings.target += 1 + days_ago;
        level.board.title = "Daily " + challenge::date_text(std::chrono::sys_days(state.today) -
                                                            std::chrono::days(days_ago));
        take_in(state, {level, {harbour_mouth}, is_won ? 19 : 1});
        return std::pair(streak_of(state).current, streak_of(state).longest);
    };
    CHECK(streak_with(4, true) == std::pair(0, 1));
    CHECK(streak_with(3, true) == std::pair(0, 2));
    CHECK(streak_with(1, true) == std::pair(1, 2));
    CHECK(streak_with(2, false) == std::pair(1, 2));
    CHECK(streak_with(2, true) == std::pair(4, 4));
    CHECK(streak_with(0, true) == std::pair(5, 5));

    player.send(OpenDaily{std::chrono::sys_days(state.today) + std::chrono::days(2)});
    CHECK(player.was_told("to today"));
}

TEST_CASE("a posted result holds no pits, and its message or its link alone sets a mark") {
    Player sender;
    sender.world.site = "https://example.org/skerry/";
    for (const Cell cell : {Cell{4, 5}, Cell{4, 6}, harbour_mouth, Cell{4, 5}}) sender.click(cell);
    sender.send(Copy::Result);
    const std::string post = sender.world.for_clipboard.value();
    const std::string code = rules_of(Mode::Challenge).share_code(sender.world);
    CHECK(post == "Skerry · Harbour\nPerfect in 3 tries · 19 backtracks\n🟦🟦🟪\n" +
                      sender.world.link_to(code));

    for (const std::string& text : {"Look! " + post + "\nbeat that", code}) {
        const test::ScratchFolder folder;
        Player receiver(folder.path());
        receiver.open("heart");
        receiver.send(PasteCode{text});
        CHECK(receiver.state.level().id == "harbour");
        CHECK(receiver.state.pits.empty());
        CHECK(receiver.state.record().medal() == Medal::None);
        CHECK(receiver.was_told("19 backtracks. Can you match"));
        CHECK(Player(folder.path()).state.records[0].notes.mark == 19);
    }
    Player doubter;
    doubter.send(OpenShared{{sender.state.level().board, {}, 20}});
    CHECK(doubter.state.record().notes.mark == 0);
}

TEST_CASE("a post opens again whatever the level is called") {
    for (const char* const title : {"Skerry: the bay", "{} %s", "S.#"}) {
        Player sender;
        sender.make(ring_ocean, {title, 2, 9});
        sender.send(Copy::Result);
        Player receiver;
        receiver.send(PasteCode{sender.world.for_clipboard.value()});
        CHECK(receiver.state.level().board == sender.state.level().board);
    }
}

TEST_CASE("the editor paints in place, undoes by the stroke, and proves each change") {
    const test::ScratchFolder folder;
    Player player(folder.path());
    const Editor& editor = player.state.editor;
    player.send(Edit::Draft);
    const island::Ocean first = editor.ocean;
    CHECK(proof_report(player.world).starts_with("Proven: the best is"));
    player.drag({{4, 0}, {4, 1}});
    CHECK(editor.ocean.pit_count() == first.pit_count() + 2);
    player.click({4, 0});
    CHECK(editor.ocean.is_water({4, 0}));
    player.click(first.seed.value());
    for (int step = 0; step < 2; ++step) player.send(Action::Undo);
    CHECK(editor.ocean == first);

    player.send(SetDraft{{"Bay", 2, 6, Goal::Landfall}});
    player.send(MakeLevel{});
    CHECK(player.was_told("needs a finish"));
    player.click({4, 6});
    player.send(Brush::Seed);
    player.drag({{5, 3}, {4, 3}, {4, 6}});
    CHECK(editor.ocean.seed == Cell{4, 3});
    CHECK(editor.ocean.finish == Cell{4, 6});
    CHECK(editor.proof.value().best.proven);

    leave(player.world);
    const Player again(folder.path());
    CHECK(again.state.screen == Screen::Editor);
    CHECK(again.state.draft == player.state.draft);
    CHECK(again.state.editor.ocean == editor.ocean);

    player.send(Edit::Level);
    CHECK(player.state.draft.title == "Harbour remix");
    player.send(Action::Undo);
    player.send(MakeLevel{});
    CHECK(player.state.level().board.title == "Bay");
    CHECK(player.state.level().board.finish() == Cell{4, 6});
}

TEST_CASE("a level of one's own can be renamed, deleted and brought back, and no other can") {
    const test::ScratchFolder folder;
    const auto newest = [&] { return Player(folder.path()).state.records.back(); };
    Player player(folder.path());
    player.make(ring_ocean, {"Ring", 2, 9});
    settle(player.world);
    player.play_answer();
    const auto index = static_cast<int>(player.state.current);
    player.send(RenameLevel{index, " Hoop\n"});
    player.send(RenameLevel{index, "Daily 2020-01-01"});
    CHECK(newest().level.board.title == "Hoop");

    player.send(DeleteLevel{index});
    CHECK(count_medals(player.state.records) == 0);
    CHECK(newest().level.expert);
    // Neither has reached the disk when the next is asked for.
    for (const Command& command : {Command(OpenLevel{index}), Command(DeleteLevel{index})})
        execute(player.world, command);
    player.send(OpenLevel{index});
    CHECK(newest().level.board.title == "Hoop");
    CHECK(newest().medal() == Medal::Perfect);

    player.send(DeleteLevel{0});
    CHECK(player.was_told("only levels that you made"));
}

}  // namespace
}  // namespace skerry::game::challenge_mode
