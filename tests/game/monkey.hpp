#pragma once

#include "game/challenge_mode/any_command.hpp"
#include "game/lab_mode/any_command.hpp"
#include "game/learn_mode/any_command.hpp"
#include "game/maze_mode/any_command.hpp"
#include "game/play.hpp"
#include "island/island_at.hpp"
#include "modes/island/state.hpp"
#include "modes/lab/commands.hpp"
#include "modes/show/commands.hpp"
#include "shared/mode_rules.hpp"
#include "support/boards.hpp"

namespace skerry::game {

/// Sends random commands. Without threads, the same number gives the very same game.
class Monkey {
public:
    explicit Monkey(RngNumber rng, Executor executor = Executor(Executor::Threads::None))
        : random_(rng), world_(rng, std::nullopt, executor) {
        // Space in the Lab starts a real sweep, so keep that small.
        test::send(world_, {lab_mode::SetRuns{2}});
    }

    /// Work is mostly left to land whenever it will, between any two commands.
    void play(int commands) {
        for (int count = 0; count < commands; ++count) {
            execute(world_, any_command());
            // Without threads a frame runs one job, so several commands may share a frame.
            if (below(3) == 0) execute(world_, any_command());
            simulate(world_, below(20) / 100.0);
            if (below(8) == 0) settle(world_);
            check_invariants();
            if (below(32) == 0) look();
        }
    }

    World& world() { return world_; }
    /// Everything that has been on screen, boiled down.
    std::size_t fingerprint() const { return fingerprint_; }

private:
    int below(int bound) { return static_cast<int>(random_.below(bound)); }
    template <class Enum>
    Enum up_to(Enum last) {
        return static_cast<Enum>(below(static_cast<int>(last) + 1));
    }
    Cell any_cell() {
        return {below(world_.stage().board.rows + 2) - 1, below(world_.stage().board.cols + 2) - 1};
    }
    BoardPoint any_point() {
        const BoardPoint middle = BoardPoint::middle_of(any_cell());
        return {middle.row + static_cast<float>(below(9) - 4) / 10,
                middle.col + static_cast<float>(below(9) - 4) / 10};
    }

    Command any_island_command() {
        using namespace island_mode;
        switch (below(10)) {
            case 0: return PlaceSeed{any_cell()};
            case 1: return Paint{any_cell(), any_cell(), up_to(island::Terrain::Pit)};
            case 2: return Sprinkle{};
            case 3: return SetSprinkle{below(140) - 20};
            case 4: return SetPitPlacement{below(2) == 0};
            case 5: return Resize{{below(16) - 1, below(16) - 1}};
            case 6: return SetSettings{test::any_board(random_).settings};
            case 7: return CloseTooComplex{below(2) == 0};
            case 8:
                return Welcome{{static_cast<float>(below(900)), static_cast<float>(below(900))}};
            default: return LoadBoard{test::any_board(random_), below(2) == 0};
        }
    }

    Command any_show_command() {
        switch (below(8)) {
            case 0: return show::Begin{.loops = below(2) == 0};
            case 1: return show::Next{};
            case 2: return show::Previous{};
            case 3: return show::GoTo{below(14) - 2};
            case 4: return Stir{};
            default: return show::Leave{};
        }
    }

    Command any_rare_command() {
        switch (below(12)) {
            case 0: return up_to(View::Heat);
            case 1: return up_to(Dialog::Print);
            case 2: return Toggle{up_to(Switch::Figures)};
            case 3: return SetSpeed{below(16) - 1};
            case 4: return Zoom{static_cast<float>(below(30)) / 10, any_point()};
            case 5: return Pan{any_point()};
            case 6: return CopyCode{};
            case 7: return PasteCode{world_.for_clipboard.value_or("skerry:nonsense")};
            case 8: return CancelWork{};
            case 9: return Escape{};
            case 10: return Hover{any_point()};
            default: return any_show_command();
        }
    }

    Command any_command() {
        switch (below(16)) {
            case 0: return below(3) == 0 ? up_to(Mode::Lab) : world_.mode;
            case 1: return up_to(Action::Roll);
            case 2: return Transport::TogglePlay;
            case 3: return up_to(Transport::SkipDoomed);
            case 4:
                return below(2) == 0 ? Command(Seek{below(400) - 5})
                                     : Play{below(50), below(2) == 0};
            case 5:
            case 6:
            case 7:
                return BoardPointer{up_to(BoardPointer::Phase::Release), any_point(), any_point(),
                                    below(4) == 0, below(4) == 0};
            case 8:
                return below(2) == 0 ? Command(UndoGroup{below(2) == 0})
                                     : CursorClick{below(2) == 0};
            case 9: return Arrow{up_to(Side::South)};
            case 10:
            case 11: return any_rare_command();
            default: return any_mode_command();
        }
    }

    Command any_mode_command() {
        switch (below(20) == 0 ? up_to(Mode::Lab) : world_.mode) {
            case Mode::Maze: return test::any_maze_command(random_, world_);
            case Mode::Challenge: return test::any_challenge_command(random_, world_);
            case Mode::Learn: return test::any_learn_command(random_, world_);
            case Mode::Lab: return test::any_lab_command(random_, world_);
            default: return any_island_command();
        }
    }

    void check_island() const {
        const island::Board& board = island_of(world_).board;
        const Stage& stage = world_.stage(Mode::Island);
        REQUIRE(stage.board == board.ocean.size());
        REQUIRE((!board.ocean.seed || board.ocean.is_water(*board.ocean.seed)));
        if (!stage.playback) return;
        // The run on stage is this board's, and no other's.
        const Replay& replay = *stage.replay();
        const std::vector<Cell> cells = island::island_at(replay, board.ocean.seed.value());
        REQUIRE(stage.narrator->root() == board.ocean.seed);
        REQUIRE(replay.recording().board() == stage.board);
        REQUIRE(std::ranges::all_of(cells, [&](Cell cell) { return board.ocean.is_water(cell); }));
        REQUIRE(replay.cost().adds - replay.cost().backtracks == std::ssize(cells) - 1);
        REQUIRE(std::ssize(cells) <= board.settings.target);
    }

    void check_invariants() const {
        for (const Stage& stage : world_.stages) {
            REQUIRE(stage.camera.zoom >= 1);
            REQUIRE((!stage.cursor || stage.board.contains(*stage.cursor)));
            REQUIRE((!stage.narrator || stage.playback));
            REQUIRE((!stage.playback || stage.replay()->position() <= stage.playback->furthest));
        }
        check_island();
        test::check_maze_invariants(world_);
        test::check_challenge_invariants(world_);
        test::check_learn_invariants(world_);
        test::check_lab_invariants(world_);
    }

    /// Asks for what the window would.
    void look() {
        const ModeRules& rules = rules_of(world_.mode);
        const Stage& stage = world_.stage();
        Scene scene{{0, 0, 400, 300}};
        rules.draw(scene, BoardView(stage.board, scene.bounds, stage.camera), world_);
        fingerprint_ =
            std::hash<std::string>{}(fmt::format("{} {} {} {}", fingerprint_, scene.shapes.size(),
                                                 rules.title(world_), rules.hint(world_)));
        REQUIRE_FALSE(rules.title(world_).empty());
        REQUIRE_FALSE(rules.hint(world_).empty());
        if (stage.narrator) REQUIRE_FALSE(stage.narrator->why(*stage.replay()).empty());
    }

    Random random_;
    World world_;
    std::size_t fingerprint_ = 0;
};

}  // namespace skerry::game
