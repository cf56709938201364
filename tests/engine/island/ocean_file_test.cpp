#include "island/ocean_file.hpp"

#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace skerry::island {
namespace {

TEST_CASE("an ocean file with every key opens as it always has") {
    const Board board = parse_ocean(
        "title: Ring: with a gap\ntarget: 12\nrule: coast\nrandomize: on\nrng: 7\nprecheck: off\n"
        "limit: 900\nlook-ahead: on\nfewest-exits: on\nbudget: 2\n\n..#\n.S.\n");
    CHECK(board.title == "Ring: with a gap");
    CHECK(board.settings == Settings{12, Rule::Coast, true, 7, false, 900, true, true});
    CHECK(board.budget == 2);
    CHECK(board.ocean.size() == GridSize{2, 3});
    CHECK(board.ocean.seed == Cell{1, 1});
    CHECK_FALSE(board.ocean.is_water({0, 2}));
}

TEST_CASE("how a file was typed changes nothing") {
    const Board clean = parse_ocean("target: 12\nlook-ahead: on\n..#...\n.S....\n");
    for (const std::string_view typed :
         {"\uFEFFTARGET : 12\r\nLook Ahead: ON\r\n\r\n..#...  \r\n\r\n.s....",
          "Lagoon\ntarget:12\nlook_ahead: yes\n  ..#...\n  .S....\t\n\n",
          "target: 12\nlook-ahead: on\nLesson 3: rings\n..#...\n.S....\n",
          "# Level 2\n..#...\n.S....\ntarget: 12\nlook-ahead: on\n",
          "Остров\ntarget: 12\ntarget: 12\nlook-ahead: on\n..#...\n.S....\n"}) {
        Board board = parse_ocean(typed);
        board.title.clear();
        CHECK_MESSAGE(board == clean, typed);
    }
}

TEST_CASE("a slip is refused, and its line named") {
    const std::vector<std::pair<std::string, std::string_view>> cases{
        {"tagret: 12\n.S.\n", "line 1: \"tagret\" is not a key"},
        {"look ahed: on\n.S.\n", "line 1: \"look ahed\" is not a key"},
        {"target = 12\n.S.\n", "line 1: a key needs a colon"},
        {"target 12\n.S.\n", "line 1: a key needs a colon"},
        {"target: 1\ntarget: 2\n.S.\n", "line 2: target was given another value on line 1"},
        {"rule: spiral\n.S.\n", "line 1: rule must be tip or coast"},
        {"..x..\n..S..\n", "line 1: \"x\" in column 3"},
        {"..xy..\n..S...\n", "line 1: \"x\" in column 3"},
        {"~~~~~\n..S..\n", "line 1: \"~\""},
        {".S.\n\n.é.\n", "line 3: \"é\""},
        {"..\n.S.\n...\n", "line 1: this row is too short"},
        {".S.\n...\n....\n", "line 3: this row is too long"},
        {".S.\n..s\n", "line 2: a second seed; the first is on line 1"},
        {"goal: landfall\n.SF\nf..\n", "line 3: a second finish; the first is on line 2"},
        {"...\n.SF\n", "line 2: F marks the finish, which needs"},
        {"goal: landfall\nSxF.\n....\n", "line 2: \"x\" in column 2"},
        {"goal: clam\n.S.\n", "line 1: goal must be struggle, calm or landfall"},
        {"goal calm\n.S.\n", "line 1: a key needs a colon"},
        {"title: nothing\n", "no grid"},
        {std::string(257, '.'), "too large"},
        {".S." + std::string(max_ocean_file_bytes, '\n'), "1,048,576 bytes"},
    };
    for (const auto& slip : cases)
        test::check_refused([&] { parse_ocean(slip.first); }, slip.second);
}

TEST_CASE("a goal and its finish are read and written") {
    Board board = parse_ocean("Goal: Landfall\n.s#f\n");
    CHECK(board.finish() == Cell{0, 3});
    CHECK(ocean_text(board) == "target: 50\nrule: tip\ngoal: landfall\n\n.S#F\n");
    board.goal = Goal::Calm;
    CHECK(ocean_text(board) == "target: 50\nrule: tip\ngoal: calm\n\n.S#.\n");
    for (const std::string title : {"Goal 3", "Dead calm", "Fa", "Fig. 2"}) {
        CHECK(parse_ocean(title + "\n.S.\n").title == title);
    }
}

TEST_CASE("any board survives being saved") {
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        const Board board = test::any_board(random);
        CHECK(parse_ocean(ocean_text(board)) == board);
    }
}

TEST_CASE("sprinkling takes its share of the open water, to the nearest cell, and never the seed") {
    Random random(4);
    Ocean ocean{.seed = Cell{3, 3}};
    ocean.sprinkle(25, random);
    CHECK(ocean.pit_count() == 150);
    ocean.sprinkle(10, random);
    CHECK(ocean.pit_count() == 195);
    ocean.sprinkle(100, random);
    CHECK(ocean.pit_count() == 599);
    CHECK(ocean.is_water({3, 3}));
}

}  // namespace
}  // namespace skerry::island
