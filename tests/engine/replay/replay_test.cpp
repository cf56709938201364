#include "replay/replay.hpp"

#include "island/island_at.hpp"
#include "island/island_narrator.hpp"
#include "island/ocean_file.hpp"
#include "island/run.hpp"
#include "replay/calls.hpp"
#include "replay/flashes.hpp"
#include "replay/search_tree.hpp"
#include "support/boards.hpp"
#include "support/refusal.hpp"

namespace skerry {
namespace {

struct Staged {
    explicit Staged(island::Board its_board) : board(std::move(its_board)) {}

    island::Board board;
    Progress progress;
    Replay replay{island::recording_of(board, progress)};
    island::IslandNarrator narrator{board, progress};
};

/// Calls `check` at random playheads of random runs.
template <class Check>
void at_random_playheads(Check check) {
    Random random(6);
    for (int run = 0; run < 60; ++run) {
        Staged staged(test::any_board(random));
        INFO(island::ocean_text(staged.board));
        for (int jump = 0; jump < 6; ++jump) {
            staged.replay.seek(
                static_cast<int>(random.below(staged.replay.recording().size() + 1)));
            check(staged);
        }
    }
}

/// The stack as plain reading of the step queue gives it: each call's cell, and what it has tried.
struct PlainCall {
    Cell cell;
    std::vector<Cell> tried;
};

std::vector<PlainCall> plain_stack(const Staged& staged) {
    std::vector<PlainCall> stack{{*staged.board.ocean.seed}};
    for (StepIndex index = 0; index < staged.replay.position(); ++index) {
        const Step step = staged.replay.recording()[index];
        if (step.kind() == StepKind::Add) {
            stack.push_back({step.cell()});
        } else {
            stack.pop_back();
            stack.back().tried.push_back(step.cell());
        }
    }
    return stack;
}

TEST_CASE("seeking equals playing forward") {
    at_random_playheads([](const Staged& staged) {
        const Replay& sought = staged.replay;
        Replay played(sought.shared_recording());
        while (played.position() < sought.position()) played.seek(played.position() + 1);
        CHECK(std::ranges::equal(played.stack(), sought.stack()));
        CHECK(played.cost().adds - played.cost().backtracks == std::ssize(sought.stack()));
        bool same = true;
        for_each_cell(staged.board.ocean.size(), [&](Cell cell) {
            same = same && played.latest_on(cell) == sought.latest_on(cell);
        });
        CHECK(same);
    });
}

TEST_CASE("the stack view agrees with the step queue") {
    at_random_playheads([](const Staged& staged) {
        const std::vector<PlainCall> plain = plain_stack(staged);
        REQUIRE(call_count(staged.replay, staged.narrator) == std::ssize(plain));
        const std::vector<Cell> island = island::island_at(staged.replay, plain.front().cell);
        for (int level = 0; level < std::ssize(plain); ++level) {
            Call call = call_at(staged.replay, staged.narrator, level);
            CHECK(call.cell == plain[level].cell);
            CHECK(std::ranges::equal(std::span(call.candidates).first(call.tried),
                                     plain[level].tried));
            if (!call.trying) continue;
            CHECK(call.candidates.at(call.tried) == plain[level + 1].cell);
            std::ranges::sort(call.candidates);
            CHECK(call.candidates ==
                  island::candidates_beside(std::span(island).first(level + 1), staged.board));
        }
    });
}

TEST_CASE("the tree holds every call made, once, and no two in one place") {
    at_random_playheads([](const Staged& staged) {
        int failed = 0;
        std::vector<StepIndex> spine;
        std::vector<std::pair<int, int>> places;
        const std::vector<TreeNode> nodes = search_tree(staged.replay);
        for (const TreeNode& node : std::span(nodes).subspan(1)) {
            if (node.failed) failed += std::max(node.folded, 1);
            if (!node.failed) spine.push_back(node.add);
            places.emplace_back(node.depth, node.lane);
        }
        CHECK(failed == staged.replay.cost().backtracks);
        CHECK(std::ranges::equal(spine, staged.replay.stack()));
        std::ranges::sort(places);
        CHECK(std::ranges::adjacent_find(places) == places.end());
    });
}

TEST_CASE("every line that the narrator lights is in the real source") {
    at_random_playheads([](const Staged& staged) {
        for (const std::string_view piece : staged.narrator.lines_run(staged.replay)) {
            test::check_mentions(std::string(staged.narrator.source()), piece);
        }
        CHECK(staged.narrator.why(staged.replay).ends_with('.'));
    });
}

TEST_CASE("a pocket is explained, flashed, counted and blamed") {
    Staged staged(island::parse_ocean("target: 5\n..#..\n#S...\n"));
    Replay& replay = staged.replay;
    const auto why_at = [&](int position) {
        return replay.seek(position), staged.narrator.why(replay);
    };
    test::check_mentions(why_at(1), "This pocket holds 1 cell and 3 are needed");
    CHECK(staged.narrator.doomed_call(replay) == 0);
    CHECK(after_next_backtrack(replay) == 3);
    CHECK(why_at(2) == "(0, 0) has no water beside it, so this call returns false.");
    test::check_mentions(why_at(4), "the call at (1, 1) tries (1, 2)");

    const std::vector<Flash> flashes = flashes_at(replay, {4, 10});
    REQUIRE(flashes.size() == 2);
    CHECK(flashes[0].cell == Cell{0, 1});
    CHECK(flashes[0].strength == 1);
    CHECK(flashes[1].strength == doctest::Approx(0.875));
    CHECK(flashes_at(replay, {12, 10}).empty());

    replay.seek(99);
    CHECK(undo_counts(replay)[{0, 0}] == 1);
    CHECK(costliest_choice(replay, staged.narrator)->add == 0);
    CHECK(costliest_choice(replay, staged.narrator)->steps == 4);
}

TEST_CASE("undo counts match the steps played, after any seeks") {
    at_random_playheads([](const Staged& staged) {
        const Recording& recording = staged.replay.recording();
        Grid<int> counted(recording.board());
        for (StepIndex index = 0; index < staged.replay.position(); ++index) {
            if (recording[index].kind() == StepKind::Backtrack) ++counted[recording[index].cell()];
        }
        CHECK(undo_counts(staged.replay) == counted);
    });
}

TEST_CASE("at turbo speed the cells being thrashed glow steadily") {
    Staged staged(island::parse_ocean("target: 99\nprecheck: off\nS....\n.....\n.....\n.....\n"));
    for (int position = 4000; position < 9000; position += 64) {
        staged.replay.seek(position);
        const auto flashes = flashes_at(staged.replay, {static_cast<double>(position), 3840});
        const auto far_corner = std::ranges::find(flashes, Cell{3, 4}, &Flash::cell);
        REQUIRE(far_corner != flashes.end());
        CHECK(far_corner->strength > 0.8F);
    }
}

}  // namespace
}  // namespace skerry
