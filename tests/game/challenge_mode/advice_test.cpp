#include "modes/challenge/advice.hpp"

#include "game/challenge_mode/player.hpp"
#include "modes/challenge/sharing.hpp"
#include "support/process.hpp"

namespace skerry::game::challenge_mode {
namespace {

struct Reader : Player {
    explicit Reader(std::optional<Path> folder = std::nullopt) : Player(std::move(folder)) {
        send(SetPreferences{{.reduced_motion = true}});
    }

    void start(std::string_view ocean, Draft draft) {
        make(ocean, std::move(draft));
        settle(world);
    }
    std::string status_at(Cell cell) {
        send(Hover{BoardPoint::middle_of(cell)});
        return next_move(world);
    }
    bool reads(std::string_view words) const {
        return next_move(world).find(words) != std::string::npos;
    }
};

TEST_CASE("advice: a post counts the tries and the hints that led to its score, and no others") {
    const test::ScratchFolder folder;
    const auto saved_post = [&] { return post_of(Player(folder.path()).state).result; };
    Reader player(folder.path());
    player.click({1, 5});
    player.send(AskHint{});
    CHECK(!player.state.record().was_helped());
    CHECK(saved_post() == "No medal yet after 1 try · 4 backtracks");
    player.click(harbour_mouth);
    player.click({1, 5});
    CHECK(post_of(player.state).result == "Perfect in 2 tries, with a hint · 19 backtracks");

    player.open("heart");
    Record& record = challenge_of(player.world).records[player.state.current];
    record.best_pits = player.state.level().best->pits;
    record.best_points = player.state.level().best->points - 1;
    record.notes = {.tries = {Medal::Gold, Medal::None, Medal::Gold, Medal::Gold}, .best_try = 3};
    CHECK(post_of(player.state).result.starts_with("Gold in 3 tries · "));
}

TEST_CASE("advice: the answer's score is not claimed for the pits on the board") {
    Reader player;
    player.click({1, 9});
    for (int stage = 0; stage < 3; ++stage) player.send(AskHint{});
    CHECK(player.was_told("Take back 1 pit. Dig where marked, to make 19 backtracks."));
}

TEST_CASE("advice: it knows a pit on the path from one beside it, and which trap a pit makes") {
    Reader player;
    player.start("......\nS.....\n......\n", {"Bay", 1, 4});
    player.click({2, 5});
    CHECK(player.reads("has not turned"));
    player.click({0, 2});
    CHECK(player.reads("went another way"));

    player.start(".#.###\n.#.###\n.#.###\nS.....\n", {"Inlets", 1, 6});
    player.click({1, 2});
    CHECK(player.status_at({3, 4}).ends_with("still needs 5. The trap holds 3 cells."));
    CHECK(player.status_at({1, 2}).ends_with("This pit adds 1 backtrack. "));
}

TEST_CASE("advice: a calm or a landfall that misses is told how") {
    Reader player;
    player.start(".#...\nS....\n", {"Calm", 1, 4, challenge::Goal::Calm});
    player.click({0, 4});
    CHECK(player.reads("steps up, into the yellow dead end"));

    player.start("goal: landfall\n....\nSF..\n", {"Landfall", 1, 4, challenge::Goal::Landfall});
    player.click({0, 0});
    CHECK(player.reads("reaches the flag 2 cells too soon"));
    player.click({1, 3});
    CHECK(player.reads("The flag is 1 down and 1 left from where the island ends"));
}

TEST_CASE("advice: it is short enough to be read on a phone") {
    Reader player;
    Random random(5);
    for (const challenge::Level& level : challenge::shipped_levels()) {
        if (level.expert) continue;
        player.open(level.id);
        PitLayout pits = island::water_in_reach(level.board.ocean);
        random.shuffle(pits);
        player.click(pits.front());
        const std::string status = player.status_at(pits.front());
        INFO(status);
        CHECK(status.size() <= 105);
    }
}

}  // namespace
}  // namespace skerry::game::challenge_mode
