#include "modes/challenge/draw_result.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "draw/marks.hpp"
#include "island/draw/trap_marks.hpp"
#include "modes/island/draw.hpp"

namespace skerry::game::challenge_mode {
namespace {

using challenge::Goal;
using challenge::Pocket;

void draw_waste(Scene& scene, const BoardView& view, const Palette& palette,
                const ResultLook& look) {
    const Replay& run = look.result.finished;
    // A single backtrack is never drawn hot, and the darkest heat would pass for a pit.
    const int hottest = std::max(std::ranges::max(run.undo_counts().values()), 4);
    view.visible_cells().for_each([&](Cell cell) {
        const int wasted = run.undo_counts()[cell];
        if (wasted == 0 || cell == look.level.board.ocean.finish) return;
        const float share = 0.7F * heat_share(wasted, hottest);
        const Colour heat = heat_colour(share, palette);
        if (run.state_of(cell) == StepKind::Add)
            return draw_heat_on_path(scene, view.rect_of(cell), heat);
        scene.add(cell_tile(view, cell, 0.08F, heat));
        label_count(scene, view, cell, "✗", wasted, share < 0.6F ? palette.ink : palette.paper,
                    Font::Regular);
    });
}

/// Dead ends cost a landfall nothing, and a nook that the level came with is no trap. A near miss
/// is larger than the trap, and one pocket at a time is enough to read.
const Pocket* trap_worth_showing(const ResultLook& look) {
    const std::optional<Pocket>& trap = look.result.report.trap;
    if (!trap || look.result.report.leak || look.result.report.roomy) return nullptr;
    const Goal goal = look.level.goal();
    const bool is_nook = goal == Goal::Struggle && look.pits.empty() && trap->holds() < 4;
    const bool is_news =
        look.result.outcome() != Outcome::Success || (goal != Goal::Landfall && !is_nook);
    return is_news ? &*trap : nullptr;
}

std::string trap_label(const Pocket& trap, Goal goal) {
    if (trap.kind == Pocket::Kind::TooBig)
        return "too big: " + counted(trap.holds(), "cell") + " to search";
    if (trap.kind == Pocket::Kind::Cage) return "shut in: " + challenge::label_of(trap);
    return goal == Goal::Struggle ? challenge::label_of(trap) : "dead end";
}

}  // namespace

void draw_result(Scene& scene, const BoardView& view, const World& world, const ResultLook& look) {
    const Palette& palette = world.palette();
    const challenge::TrapReport& report = look.result.report;
    Scene marks;
    draw_shade(marks, view, palette, report.out_of_reach);
    draw_waste(marks, view, palette, look);
    if (report.roomy) draw_pocket(marks, view, palette, report.roomy->cells, PocketLine::NearMiss);
    if (report.leak) draw_pocket(marks, view, palette, report.leak->room, PocketLine::NearMiss);
    // A cage needs no outline: the lagoon of any FAIL is one.
    if (const Pocket* const trap = trap_worth_showing(look);
        trap != nullptr && trap->kind != Pocket::Kind::Cage) {
        draw_pocket(marks, view, palette, trap->cells, PocketLine::Trap);
    }
    const island::Board board = island::with_pits(look.level.board, look.pits);
    IslandLook island = island_mode::staged_look(world, board);
    island.replay = &look.result.finished;
    island.rocks = &look.level.board.ocean;
    island.heat = &marks;
    draw_island(scene, view, palette, island);
    if (report.leak)
        draw_crossing(scene, view, palette, report.leak->from, report.leak->gap, palette.flash);
}

void label_result(Scene& scene, const BoardView& view, const Palette& palette,
                  const ResultLook& look, std::vector<Rect> taken) {
    const island::Ocean& ocean = look.level.board.ocean;
    const Result& result = look.result;
    const challenge::TrapReport& report = result.report;
    Grid<float> worth(ocean.size());
    view.visible_cells().for_each([&](Cell cell) {
        if (ocean.is_water(cell)) {
            worth[cell] = result.finished.state_of(cell) ? 4.F : 2.F;
            return;
        }
        // A rock that stands out in the water is part of the puzzle.
        const auto is_wet = [&](Side side) { return ocean.is_water(neighbour(cell, side)); };
        if (std::ranges::count_if(all_sides, is_wet) > 1) worth[cell] = 3;
    });
    if (report.leak) worth[report.leak->from] = 30;
    for (const Cell pit : look.pits) worth[pit] = 30;
    // The lighthouse and the flag stand taller than their cells.
    for (const std::optional<Cell> tall : {ocean.seed, ocean.finish}) {
        if (!tall) continue;
        worth[*tall] = 30;
        for (const Cell above :
             {Cell{tall->row - 1, tall->col}, Cell{tall->row - 1, tall->col + 1}}) {
            if (worth.contains(above)) worth[above] += 6;
        }
    }
    const auto pin = [&](std::string text, std::span<const Cell> subject, Colour fill) {
        for (const Cell cell : subject) worth[cell] += 20;
        taken.push_back(draw_pinned_label(scene, view, palette, {std::move(text), subject, fill},
                                          worth, taken));
    };

    if (const Pocket* const trap = trap_worth_showing(look)) {
        pin(trap_label(*trap, look.level.goal()), trap->cells, palette.highlight);
    }
    if (report.leak) pin("leak", {&report.leak->gap, 1}, palette.paper);
    if (report.roomy)
        pin(challenge::label_of(*report.roomy) + ": it fits", report.roomy->cells, palette.paper);
    if (result.outcome() == Outcome::Fail) pin("sealed off", report.sealed_off, palette.paper);
    if (ocean.finish && !result.points && result.outcome() == Outcome::Success) {
        pin("end here", {&*ocean.finish, 1}, mix(palette.route, palette.paper, 0.7F));
    }
}

void draw_pit_rim(Scene& scene, const BoardView& view, const Palette& palette, Cell pit) {
    const float size = view.cell_size();
    scene.add(ring(view.centre_of(pit), std::max(0.47F * size, 4.F), std::max(1.F, size / 20),
                   palette.paper));
}

void label_count(Scene& scene, const BoardView& view, Cell cell, std::string_view sign, int count,
                 Colour colour, Font font) {
    // Rounded down, so that a pit's worth never reads higher than the score.
    const bool has_tenths = count >= 1'000 && count < 10'000 && view.cell_size() >= 44;
    const std::string digits =
        has_tenths ? fmt::format("{}.{}k", count / 1000, count / 100 % 10) : in_brief(count);
    const auto letters = static_cast<float>(std::max<std::size_t>(digits.size() + 1, 3));
    const float size = std::floor(view.cell_size() * 1.15F / letters);
    if (size < view.smallest_label) return;
    scene.add(
        Text{std::string(sign) + digits, view.centre_of(cell), size, colour, Align::Centre, font});
}

void draw_heat_on_path(Scene& scene, Rect cell, Colour heat) {
    scene.add(disc(cell.centre(), 0.26F * cell.width, light_palette.paper));
    scene.add(disc(cell.centre(), 0.21F * cell.width, heat));
}

}  // namespace skerry::game::challenge_mode
