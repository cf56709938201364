#include <algorithm>
#include <cmath>

#include "draw/motion.hpp"
#include "draw/puffin.hpp"
#include "island/draw/island_painter.hpp"

namespace skerry {
namespace {

constexpr float beside_lighthouse = 0.68F;  // the puffin's size there

/// The puffin, in cells.
struct Perch {
    Point at;         // on the ground, from the top left of the board
    float lift = 0;   // above that
    float scale = 1;  // it makes room for the lighthouse
    PuffinPose pose;
};

Perch perch_on(const IslandPainter& painter, Cell cell) {
    const BoardPoint middle = BoardPoint::middle_of(cell);
    if (cell != painter.look.board.ocean.seed) return {{middle.col, middle.row}};
    return {.at = {middle.col + 0.3F, middle.row + 0.12F}, .scale = beside_lighthouse};
}

void look_along(PuffinPose& pose, Cell from, Cell to) {
    if (to.col != from.col) pose.faces_left = to.col < from.col;
    pose.gaze = to.col == from.col ? (to.row < from.row ? -1.F : 1.F) : 0;
}

/// It faces the way it last went, across the screen.
bool last_went_left(std::span<const Cell> cells) {
    for (std::size_t index = cells.size() - 1; index > 0; --index) {
        if (cells[index].col != cells[index - 1].col)
            return cells[index].col < cells[index - 1].col;
    }
    return false;
}

/// One early backtrack makes a high ratio but no crisis, so worry also needs a few of them.
float worry_at(Cost cost) {
    const auto share = static_cast<float>(cost.ratio() / ratio_ceiling);
    return stepped(share * progress_of(static_cast<float>(cost.backtracks), 0, 12), 16);
}

/// Between hops it looks at each candidate in turn, and last at wherever it goes next.
void look_around(const IslandPainter& painter, Perch& perch, float along) {
    const Replay& replay = *painter.look.replay;
    const Cell here = painter.moment.cells.back();
    std::vector<Cell> sights = painter.moment.candidates;
    sights.resize(std::min<std::size_t>(sights.size(), 3));
    if (!replay.has_played_all()) {
        const Step next = replay.recording()[replay.position()];
        std::erase(sights, next.cell());
        if (next.kind() == StepKind::Add) sights.push_back(next.cell());
    }
    // It has time for about five glances a second.
    const auto glances =
        std::min(sights.size(),
                 static_cast<std::size_t>(std::max(1.0, 4 / painter.look.clock.steps_per_second)));
    if (glances == 0) return;
    const auto glance =
        static_cast<std::size_t>(std::min(along, 0.99F) * static_cast<float>(glances));
    look_along(perch.pose, here, sights[sights.size() - glances + glance]);
}

void hop(Perch& perch, const Perch& from, float along, float height) {
    const float air = arched(along) * height;
    perch.at = from.at + (perch.at - from.at) * eased(along);
    perch.scale = std::lerp(from.scale, perch.scale, along);
    perch.lift = (0.42F + 0.15F * perch.pose.worry) * air;
    perch.pose.stretch = 0.1F * air;
    perch.pose.wings = (0.6F + 0.4F * perch.pose.worry) * air;
    perch.pose.lean = 0.22F * air;
}

/// Puts the puffin wherever the last step has got it to.
void follow_last_step(const IslandPainter& painter, Perch& perch) {
    const Replay& replay = *painter.look.replay;
    const std::vector<Cell>& cells = painter.moment.cells;
    const std::optional<Step> step = replay.last_step();
    const float since = painter.moment.seconds_since(replay.position());
    const auto step_seconds = static_cast<float>(1 / painter.look.clock.steps_per_second);
    const float hop_seconds = step ? std::min(0.34F, 0.85F * step_seconds) : 0;
    if (step) {
        const bool added = step->kind() == StepKind::Add;
        const Cell from = added ? cells[cells.size() - 2] : step->cell();
        if (!added) look_along(perch.pose, cells.back(), from);
        if (since < hop_seconds) {
            look_along(perch.pose, from, cells.back());
            // Quick hops flatten into a run, which is easier on the eye.
            hop(perch, perch_on(painter, from), since / hop_seconds,
                std::min(1.F, 6 * step_seconds));
            return;
        }
        perch.pose.stretch = -0.16F * arched(progress_of(since, hop_seconds, 0.14F));
    }
    if (since >= step_seconds || painter.moment.outcome) return;
    look_around(painter, perch, progress_of(since, hop_seconds, step_seconds - hop_seconds));
    const float flutter = std::abs(std::sin(14 * since));
    perch.pose.wings =
        std::max(perch.pose.wings, progress_of(perch.pose.worry, 0.5F, 0.5F) * flutter);
}

Perch perch_of(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;
    const bool turbo = painter.look.clock.is_turbo() && !moment.outcome;
    Perch perch = perch_on(painter, moment.cells.back());
    if (painter.look.replay == nullptr) return perch;
    perch.pose.worry = worry_at(painter.look.replay->cost());
    perch.pose.wings = perch.pose.worry > 0.85F ? 0.7F : 0;
    if (turbo) return perch;
    perch.pose.faces_left = last_went_left(moment.cells);
    follow_last_step(painter, perch);

    if (const float cheer = moment.ending(Outcome::Success, 0.4F, 1.2F); cheer > 0) {
        const float jump = arched(std::fmod(3 * cheer, 1.F));
        perch.lift = 0.35F * jump;
        perch.pose = {.faces_left = perch.pose.faces_left,
                      .gaze = -0.4F,
                      .wings = 0.75F + 0.25F * jump,
                      .happy = true};
    } else if (moment.ending(Outcome::Fail, 0.4F, 1) > 0) {
        perch.pose = {.gaze = 0.8F, .stretch = -0.06F, .worry = 0.4F};
    }
    return perch;
}

}  // namespace

void paint_lighthouse_and_puffin(const IslandPainter& painter) {
    const IslandMoment& moment = painter.moment;
    if (moment.cells.empty()) return;
    const IslandMarks& marks = painter.art.marks;
    const float size = painter.figure_size();
    const Point seed = painter.view.centre_of(moment.cells.front());
    const Perch perch = perch_of(painter);
    const Point centre = painter.view.point_of({perch.at.y, perch.at.x});
    if (painter.look.replay != nullptr && moment.outcome != Outcome::Fail) {
        // Beside the lighthouse, the puffin's colour makes a ring round the seed's.
        const bool at_seed = perch.scale == beside_lighthouse;
        // It shrinks under a hop, which lets the land be seen to rise.
        const float scale =
            at_seed ? 1.25F : stepped(1 - 0.7F * (moment.outcome ? 0 : perch.lift), 8);
        painter.scene.add(Stamp{marks.running, at_seed ? seed : centre, size * scale});
    }
    painter.scene.add(Stamp{marks.seed, seed, size});
    painter.scene.add(
        Stamp{marks.lighthouse[moment.ending(Outcome::Success, 0.15F, 1) > 0 ? 1 : 0], seed, size});

    // On small cells it stands a little taller than one, so that its face can be read.
    const float height = std::clamp(36.F, size, 1.18F * size) * perch.scale;
    const Point ground = centre + Point{0, 0.18F * size};
    painter.scene.add(
        Figure{oval(ground, 0.26F * height, 0.07F * height), painter.palette.ink.faded(0.22F)});
    draw_puffin(painter.scene, ground - Point{0, perch.lift * size}, height, painter.palette,
                perch.pose);
}

}  // namespace skerry
