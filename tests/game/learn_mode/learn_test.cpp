#include "any_command.hpp"
#include "game/play.hpp"
#include "modes/island/state.hpp"
#include "modes/learn/by_hand.hpp"
#include "modes/learn/practice.hpp"
#include "modes/learn/race.hpp"
#include "modes/learn/state.hpp"
#include "shared/mode_rules.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

namespace learn = game::learn_mode;
using game::Transport;
using learn::Activity;

void begin_on(game::World& world, const island::Board& board, Activity activity) {
    send(world, {game::island_mode::LoadBoard{board}});
    send(world, {activity});
    send(world, {learn::Source::Island});
}

std::string hint_of(const game::World& world) {
    return rules_of(world.mode).hint(world);
}

TEST_CASE("Learn takes the island board if that suits, and else a practice board") {
    game::World world(1);
    send(world, {game::Mode::Learn});
    CHECK(game::learn_of(world).source == learn::Source::Practice);
    send(world, {game::island_mode::PlaceSeed{{3, 4}}});
    send(world, {game::Mode::Learn});
    CHECK(game::learn_of(world).board == game::island_of(world).board);

    send(world, {learn::AddCell{{3, 5}}});
    send(world, {game::Mode::Island});
    send(world, {game::Mode::Learn});
    CHECK(game::learn_of(world).hand.steps.size() == 1);

    send(world, {game::island_mode::Resize{{100, 100}}});
    send(world, {game::Mode::Learn});
    CHECK(game::learn_of(world).source == learn::Source::Practice);
    CHECK(learn::suits(game::learn_of(world).board, Activity::ByHand));
}

TEST_CASE("making the computer's moves by hand gives the computer's run") {
    Random random(2);
    for (int trial = 0; trial < 60; ++trial) {
        island::Board board = any_board(random);
        board.settings.step_limit = 150;
        const island::Run run = island::record(board);
        if (run.verdict.outcome == Outcome::TooComplex || board.settings.look_ahead) continue;
        game::World world(2);
        begin_on(world, board, Activity::ByHand);
        for (const Step step : run.steps) {
            const bool adds = step.kind() == StepKind::Add;
            REQUIRE(learn::is_stuck(world) == !adds);
            game::execute(world,
                          adds ? learn::Command(learn::AddCell{step.cell()}) : learn::Backtrack{});
        }
        settle(world);
        REQUIRE(world.stage().at_end());
        CHECK(world.stage().replay()->recording().steps() == run.steps);
        CHECK(game::learn_of(world).hand.outcome == run.verdict.outcome);
        CHECK(game::learn_of(world).hand.computer.value().cost == run.cost);
    }
}

TEST_CASE("by hand, a move that the algorithm could not make is explained") {
    game::World world(3);
    begin_on(world, {{Grid<island::Terrain>({3, 3}), Cell{0, 0}}, {.target = 3}}, Activity::ByHand);
    send(world, {learn::AddCell{{2, 2}}});
    check_mentions(world.notice.value().text, "Only the tinted");
    send(world, {game::Arrow{Side::East}});
    send(world, {game::Arrow{Side::West}});
    send(world, {game::Arrow{Side::East}});
    check_mentions(world.notice.value().text, "tried that cell already");
    send(world, {Transport::ToEnd});
    CHECK(world.stage().replay()->cost() == Cost{1, 1});
    CHECK(!world.stage().at_end());

    send(world, {Transport::ToStart});
    for (const Side side : {Side::South, Side::South}) send(world, {game::Arrow{side}});
    CHECK(game::learn_of(world).hand.outcome == Outcome::Success);
    check_mentions(hint_of(world), "The computer wins, with 0 backtracks to your 1");
}

TEST_CASE("Predict stops at each question, hides its answer, and keeps a streak") {
    game::World world(4);
    send(world, {Activity::Predict});
    int streak = 0;
    std::array<int, 3> kinds{};  // cells, trues and falses
    for (int round = 0; round < 20; ++round) {
        send(world, {game::Action::Roll});
        const island::Run run = island::record(game::learn_of(world).board);
        const std::vector<learn::Question> questions = game::learn_of(world).quiz.questions;
        CHECK(questions.size() >= 8);
        for (const learn::Question& question : questions) {
            send(world, {game::View::Stack});
            send(world, {Transport::ToEnd});
            const Replay& replay = *world.stage().replay();
            REQUIRE(replay.position() == question.position);
            CHECK(world.stage().playback->furthest == question.position);
            CHECK(world.view != game::View::Stack);
            CHECK(world.stage().narrator->why(replay) == hint_of(world));
            CHECK(world.stage().narrator->doomed_call(replay) == no_step);

            // A call returns true if the finished island begins with the island of the moment.
            const auto so_far = island::island_at(replay, run.island[0]);
            const bool returns = std::equal(so_far.begin(), so_far.end(), run.island.begin());
            ++kinds[question.asks_for_cell() ? 0 : returns ? 1 : 2];
            const bool errs = !question.asks_for_cell() && streak >= 7;
            send(world,
                 {question.asks_for_cell() ? learn::Guess{run.steps[question.position].cell()}
                                           : learn::Guess{returns != errs}});
            streak = errs ? 0 : streak + 1;
            CHECK(game::learn_of(world).streak == streak);
            check_mentions(learn::question_text(world), question.reason);
            send(world, {Transport::TogglePlay});
        }
        send(world, {Transport::ToEnd});
        CHECK(world.stage().at_end());
    }
    CHECK(game::learn_of(world).best_streak >= 7);
    CHECK(std::ranges::min(kinds) > 25);
}

TEST_CASE("in Predict, a click plays on to the next question") {
    game::World world(1);
    send(world, {learn::Activity::Predict});
    const std::vector<learn::Question>& questions = game::learn_of(world).quiz.questions;
    send(world, {game::Seek{questions.at(0).position}});
    send(world, {learn::Guess{questions.at(0).answer}, learn::GoOn{}, Transport::Pause});
    REQUIRE_FALSE(world.stage().playback->playing);
    send(world, {game::BoardPointer{}});
    CHECK(world.stage().playback->playing);
}

TEST_CASE("a race runs two boards that differ in one thing on one clock") {
    game::World world(5);
    for (int index = 0; index < std::ssize(learn::differences); ++index) {
        send(world, {static_cast<learn::Difference>(index)});
        const auto& [left, right] = game::learn_of(world).racers;
        CHECK(left.board == game::learn_of(world).board);
        CHECK((left.board.ocean == right.board.ocean) !=
              (left.board.settings == right.board.settings));
        send(world, {game::Seek{20}});
        CHECK(left.replay->position() == 20);
        CHECK(right.replay->position() == 20);
        CHECK(learn::race_result(world).empty());

        send(world, {Transport::ToEnd});
        const std::array costs{island::measure(left.board).cost, island::measure(right.board).cost};
        CHECK(left.replay->cost() == costs[0]);
        CHECK(right.replay->cost() == costs[1]);
        check_mentions(learn::race_result(world), costs[0] == costs[1] ? "A tie"
                                                  : costs[0].steps() < costs[1].steps()
                                                      ? left.name + " wins"
                                                      : right.name + " wins");
    }
}

TEST_CASE("no order of commands breaks Learn") {
    game::World world(6);
    Random random(6);
    for (int turn = 0; turn < 4000; ++turn) {
        if (turn % 100 == 0) game::execute(world, game::island_mode::LoadBoard{any_board(random)});
        game::execute(world, any_learn_command(random, world));
        if (random.below(30) == 0) game::execute(world, static_cast<game::Action>(random.below(7)));
        if (random.below(4) == 0) game::execute(world, static_cast<Transport>(random.below(9)));
        if (random.below(4) == 0) game::execute(world, game::Arrow{all_sides[random.below(4)]});
        random.below(3) == 0 ? settle(world) : simulate(world, 0.2);
        check_learn_invariants(world);
        Scene scene{{0, 0, 600, 400}};
        rules_of(world.mode).draw(scene, BoardView(world.stage().board, scene.bounds), world);
        CHECK(!hint_of(world).empty());
    }
}

}  // namespace
}  // namespace skerry::test
