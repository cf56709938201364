#include "maze/maze_narrator.hpp"

#include <algorithm>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "replay/calls.hpp"

namespace skerry::maze {
namespace {

/// Carving and solving are the same walk. They differ in what bars the way, and in when they stop.
class WalkNarrator : public Narrator {
public:
    explicit WalkNarrator(std::shared_ptr<const Maze> maze) : maze_(std::move(maze)) {}

    std::optional<Cell> root() const override { return std::nullopt; }

    std::vector<Cell> candidates(const Replay& replay, StepIndex call) const override {
        if (call == no_step) return {};
        const Recording& recording = replay.recording();
        std::vector<Cell> cells;
        for (const StepIndex child : children_of(recording, call, recording.size())) {
            cells.push_back(recording[child].cell());
        }
        // These drop out once a deeper call has reached them first.
        for (const Cell cell : ways_from(replay, recording[call].cell())) {
            if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
        }
        return cells;
    }

protected:
    const Maze& maze() const { return *maze_; }
    virtual bool can_pass(Cell cell, Side side) const = 0;

    /// The neighbours that could be entered from `cell`, and have not been yet.
    std::vector<Cell> ways_from(const Replay& replay, Cell cell) const {
        std::vector<Cell> ways;
        for (const Side side : all_sides) {
            const Cell next = neighbour(cell, side);
            if (can_pass(cell, side) && !replay.state_of(next)) ways.push_back(next);
        }
        return ways;
    }

    static Cell top_of(const Replay& replay) {
        return replay.recording()[replay.stack().back()].cell();
    }
    static std::string_view line_of_last_step(const Replay& replay) {
        const Step step = replay.recording()[replay.position() - 1];
        if (step.kind() == StepKind::Backtrack) return ".pop(";
        return step.link() ? ".push(" : ".begin(";
    }
    static bool next_is_add(const Replay& replay) {
        return replay.recording()[replay.position()].kind() == StepKind::Add;
    }

private:
    std::shared_ptr<const Maze> maze_;
};

class CarvingNarrator : public WalkNarrator {
public:
    using WalkNarrator::WalkNarrator;

    std::string_view source() const override { return embedded::source_named("backtracker"); }
    Ordering ordering() const override { return Ordering::PickedOneByOne; }
    /// Every call is undone in the end, and none in vain.
    StepIndex doomed_call(const Replay& /*replay*/) const override { return no_step; }

    std::vector<std::string_view> lines_run(const Replay& replay) const override {
        if (!replay.last_step()) return {".begin("};
        if (replay.stack().empty()) return {".pop(", ".empty("};
        if (!next_is_add(replay)) return {line_of_last_step(replay), ".top(", ".fresh_sides("};
        return {line_of_last_step(replay), ".top(", ".fresh_sides(", ".one_of("};
    }

    std::string why(const Replay& replay) const override {
        if (replay.at_end()) return "The stack is empty, so every cell has been carved.";
        const auto step = replay.last_step();
        if (!step || replay.stack().empty()) return "The carving starts from a random cell.";
        const std::string cell = to_string(step->cell());
        const std::size_t ways = ways_from(replay, top_of(replay)).size();
        if (step->kind() == StepKind::Backtrack) {
            return fmt::format("Nothing is left to carve from {}, so back to {}, which {}.", cell,
                               to_string(top_of(replay)),
                               ways > 0 ? "can branch" : "is finished too");
        }
        if (ways == 0) return fmt::format("{} has no uncarved neighbour: a dead end.", cell);
        return fmt::format("{} is carved, and has {} to pick from at random.", cell,
                           counted(ways, "uncarved neighbour"));
    }

private:
    bool can_pass(Cell cell, Side side) const override {
        const Cell next = neighbour(cell, side);
        return maze().contains(next) && !maze().is_solid(next);
    }
};

class SolvingNarrator : public WalkNarrator {
public:
    using WalkNarrator::WalkNarrator;

    std::string_view source() const override { return embedded::source_named("depth_first"); }
    Ordering ordering() const override { return Ordering::Sorted; }

    std::vector<std::string_view> lines_run(const Replay& replay) const override {
        if (replay.at_end()) return {replay.stack().empty() ? "NoWayThrough" : "Stop::at("};
        if (!replay.last_step()) return {".begin("};
        return {line_of_last_step(replay), ".top(", ".is_goal(", ".unseen_exits("};
    }

    std::string why(const Replay& replay) const override {
        const auto step = replay.last_step();
        if (!step) return "The stack will always hold the way from the start to the newest cell.";
        if (replay.stack().empty()) return "The stack is empty: there is no way through.";
        const std::string cell = to_string(step->cell());
        if (replay.at_end()) {
            return fmt::format("{} is the goal, so the stack is the answer: {}.", cell,
                               counted(replay.stack().size() - 1, "move"));
        }
        const std::vector<Cell> ways = ways_from(replay, top_of(replay));
        if (step->kind() == StepKind::Backtrack) {
            return fmt::format(
                "{} leads nowhere, so it leaves the stack, and {} {}.", cell,
                to_string(top_of(replay)),
                ways.empty() ? "has nothing left to try" : "tries " + to_string(ways.front()));
        }
        if (ways.empty()) return fmt::format("{} has no unseen exit: a dead end.", cell);
        return fmt::format("{} joins the stack. It is not the goal, and has {} to try.", cell,
                           counted(ways.size(), "unseen exit"));
    }

private:
    bool can_pass(Cell cell, Side side) const override { return maze().is_open(cell, side); }
};

}  // namespace

std::shared_ptr<const Narrator> carving_narrator(std::shared_ptr<const Maze> maze) {
    return std::make_shared<CarvingNarrator>(std::move(maze));
}

std::shared_ptr<const Narrator> solving_narrator(std::shared_ptr<const Maze> maze) {
    return std::make_shared<SolvingNarrator>(std::move(maze));
}

}  // namespace skerry::maze
