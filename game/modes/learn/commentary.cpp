#include "modes/learn/commentary.hpp"

#include "island/draw/island_scene.hpp"
#include "island/island_at.hpp"
#include "island/island_narrator.hpp"
#include "island/run.hpp"
#include "replay/calls.hpp"

namespace skerry::game::learn_mode {
namespace {

/// `call` must be on the stack.
Choices choices_of(const Replay& replay, const island::Board& board, StepIndex call) {
    std::vector<Cell> island = island::island_at(replay, *board.ocean.seed);
    island.resize(1 + std::ranges::upper_bound(replay.stack(), call) - replay.stack().begin());
    Choices choices{.open = island::candidates_beside(island, board)};
    for (const StepIndex add : children_of(replay.recording(), call, replay.position())) {
        choices.tried.push_back(replay.recording()[add].cell());
        std::erase(choices.open, choices.tried.back());
    }
    return choices;
}

class Commentator : public Narrator {
public:
    Commentator(island::Board board, std::string sentence)
        : board_(std::move(board)), sentence_(std::move(sentence)) {}

    std::string_view source() const override { return island::recursion_source(); }
    std::vector<std::string_view> lines_run(const Replay& replay) const override {
        const auto step = replay.last_step();
        return {step && step->kind() == StepKind::Backtrack ? ".remove(" : ".candidates("};
    }
    std::optional<Cell> root() const override { return board_.ocean.seed; }
    std::vector<Cell> candidates(const Replay& replay, StepIndex call) const override {
        auto [cells, open] = choices_of(replay, board_, call);
        cells.insert(cells.end(), open.begin(), open.end());
        return cells;
    }
    Ordering ordering() const override { return Ordering::Sorted; }
    std::string why(const Replay& /*replay*/) const override { return sentence_; }
    StepIndex doomed_call(const Replay& /*replay*/) const override { return no_step; }

private:
    island::Board board_;
    std::string sentence_;
};

}  // namespace

void hide_future(World& world, int frontier, std::string (*hint)(const World&)) {
    Stage& stage = world.stage(Mode::Learn);
    Playback& playback = *stage.playback;
    if (playback.replay.position() >= frontier) {
        playback.seek(frontier);
        playback.playing = false;
    }
    playback.furthest = std::min(playback.furthest, frontier);
    stage.narrator = std::make_shared<Commentator>(learn_of(world).board, hint(world));
}

Choices choices_at(const Replay& replay, const island::Board& board) {
    return choices_of(replay, board, replay.stack().empty() ? no_step : replay.stack().back());
}

Cell tip_at(const Replay& replay, const island::Board& board) {
    return island::island_at(replay, *board.ocean.seed).back();
}

void draw_tried(Scene& scene, const BoardView& view, const World& world) {
    const Replay* const replay = world.stage().replay();
    if (replay == nullptr || replay->at_end()) return;
    for (const Cell cell : choices_at(*replay, learn_of(world).board).tried) {
        draw_cross(scene, view, world.palette(), cell);
    }
}

void draw_badge(Scene& scene, const BoardView& view, Cell cell, std::string sign, Colour fill,
                Colour ink) {
    const float radius = std::max(std::round(view.cell_size() * 0.32F), 8.F);
    scene.add(disc(view.centre_of(cell), radius, fill));
    scene.add(Text{std::move(sign), view.centre_of(cell), std::round(1.4F * radius), ink,
                   Align::Centre, Font::Bold});
}

}  // namespace skerry::game::learn_mode
