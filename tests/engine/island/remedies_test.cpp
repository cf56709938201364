#include "island/remedies.hpp"

#include "island/run.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace skerry::island {
namespace {

TEST_CASE("what a remedy promises is what its board does") {
    Random random(5);
    int finishing = 0;
    for (int found = 0; found < 25;) {
        const Board board = test::any_board(random);
        if (measure(board).outcome != Outcome::TooComplex) continue;
        ++found;
        Progress progress;
        for (const Remedy& remedy : try_remedies(board, progress)) {
            CHECK(remedy.board != board);
            CHECK(measure(remedy.board).outcome == remedy.result.outcome);
            CHECK(measure(remedy.board).cost == remedy.result.cost);
            finishing += remedy.result.outcome != Outcome::TooComplex ? 1 : 0;
        }
    }
    CHECK(finishing > 25);
}

}  // namespace
}  // namespace skerry::island
