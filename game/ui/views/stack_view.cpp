#include <fmt/core.h>

#include "core/text.hpp"
#include "replay/calls.hpp"
#include "ui/list.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/views.hpp"

namespace skerry::window {
namespace {

enum class Standing : std::uint8_t { Tried, Current, Waiting };

Standing standing_of(const Call& call, int index) {
    if (index < call.tried) return Standing::Tried;
    return index == call.tried && call.trying ? Standing::Current : Standing::Waiting;
}

Colour colour_of(Standing standing, const Palette& palette) {
    return std::array{palette.flash, palette.trying,
                      palette.candidate}[static_cast<std::size_t>(standing)];
}

float chip_pitch(GridSize board, float size) {
    const auto digits =
        static_cast<float>(fmt::format("{}{}", board.rows - 1, board.cols - 1).size());
    return std::round(size * (0.62F * digits + 1.6F));
}

void draw_chip(Scene& scene, Rect place, Cell cell, Standing standing, float size,
               const Palette& palette) {
    const Rect chip = place.inset(std::round(size / 8));
    constexpr std::array marks{"✗", "▶", ""};
    scene.add(Box{chip, standing == Standing::Tried ? palette.bad : colour_of(standing, palette),
                  size / 3});
    scene.add(
        Text{fmt::format("{}{},{}", marks[static_cast<std::size_t>(standing)], cell.row, cell.col),
             chip.centre(), size, standing == Standing::Tried ? palette.on_accent : palette.ink,
             Align::Centre, Font::Mono});
}

void draw_call(Ui& ui, Scene& scene, const ListRow& row, const Call& call, float size) {
    const Palette& palette = ui.palette();
    const float pitch = chip_pitch(ui.world.stage().board, size);
    Rect free = row.rect;
    if (row.hovered) scene.add(Box{free, palette.control, size / 3});
    const Rect number = free.cut_left(size * 2.6F);
    scene.add(Text{std::to_string(row.index + 1),
                   {number.right() - size / 3, number.centre().y},
                   size,
                   palette.quiet_text,
                   Align::Right,
                   Font::Mono});
    scene.add(Text{to_string(call.cell),
                   {free.x, free.centre().y},
                   size,
                   palette.text,
                   Align::Left,
                   Font::Mono});
    free.cut_left(pitch + 1.4F * size);

    const bool is_base_case = outcome_shown(ui.world) == Outcome::Success && !call.trying;
    const int count = is_base_case ? 0 : static_cast<int>(call.candidates.size());
    if (count == 0) {
        scene.add(Text{is_base_case ? "done: returns true" : "no candidates",
                       {free.x + size / 3, free.centre().y},
                       size,
                       palette.quiet_text});
    }
    // Where they do not all fit, show those around the current one, and count the rest.
    const int places = std::max(2, static_cast<int>(free.width / pitch));
    const int shown = count <= places ? count : places - 1;
    const int first = std::clamp(call.tried - (shown - 1) / 2, 0, count - shown);
    for (int index = first; index < first + shown; ++index) {
        draw_chip(scene, free.cut_left(pitch), call.candidates[index], standing_of(call, index),
                  size, palette);
    }
    if (shown < count)
        scene.add(Text{fmt::format("+{}", count - shown),
                       {free.x + size / 3, free.centre().y},
                       size,
                       palette.quiet_text});

    if (row.clicked) ui.send(game::Seek{call.add + 1});
    if (!row.hovered) return;
    ui.point_at(call.cell, palette.highlight);
    for (int index = 0; index < count; ++index)
        ui.point_at(call.candidates[index], colour_of(standing_of(call, index), palette));
}

/// Where each candidate is, in places from the left, `phase` of the way through being ordered.
/// Each turn swaps the right one into the last open place, which for a shuffle is Fisher–Yates.
std::vector<float> places_while_ordering(std::span<const Cell> ordered, bool shuffles,
                                         double phase) {
    std::vector<Cell> row(ordered.begin(), ordered.end());
    std::ranges::sort(row);
    if (!shuffles) std::ranges::reverse(row);
    const auto place_of = [&](Cell cell) {
        return static_cast<float>(std::ranges::find(row, cell) - row.begin());
    };
    std::vector<float> places(ordered.size());
    std::ranges::transform(ordered, places.begin(), place_of);
    auto turns = static_cast<float>(phase * static_cast<double>(ordered.size()));
    for (std::size_t last = ordered.size() - 1; last > 0 && turns > 0; --last, --turns) {
        std::iter_swap(std::ranges::find(row, ordered[last]), row.begin() + last);
        for (std::size_t index = 0; index < ordered.size(); ++index) {
            places[index] =
                std::lerp(places[index], place_of(ordered[index]), std::min(1.F, turns * 1.5F));
        }
    }
    return places;
}

void ordering(Ui& ui, Rect rect, const Call& newest, float size) {
    const game::Stage& stage = ui.world.stage();
    const bool shuffles = stage.narrator->ordering() == Ordering::Shuffled;
    ui.canvas().add(Box{rect.cut_top(1), ui.palette().edge});
    rect.cut_top(size / 3);
    const Rect strip = rect.cut_top(std::round(size * 1.6F));
    write_lines(ui, rect,
                shuffles ? "Shuffled by Fisher–Yates: pick any one, swap it to the end, repeat "
                           "with the rest. Every order is equally likely."
                         : "Sorted by row, then column, and tried from the left.",
                size, ui.palette().quiet_text);

    const float pitch = chip_pitch(stage.board, size);
    const auto cells = std::span(newest.candidates)
                           .first(std::min(newest.candidates.size(),
                                           static_cast<std::size_t>(strip.width / pitch)));
    if (cells.empty()) return;
    const bool is_new_call = newest.add + 1 == stage.replay()->position();
    const std::vector<float> places =
        places_while_ordering(cells, shuffles, is_new_call ? slow_phase(ui.world).value_or(1) : 1);
    Scene& scene = ui.canvas();
    for (int index = 0; index < std::ssize(cells); ++index) {
        draw_chip(scene, {strip.x + pitch * places[index], strip.y, pitch, strip.height},
                  cells[index], standing_of(newest, index), size, ui.palette());
    }
}

}  // namespace

void stack_view(Ui& ui, Rect rect, float size) {
    const Replay& replay = *ui.world.stage().replay();
    const Narrator& narrator = *ui.world.stage().narrator;
    const int count = call_count(replay, narrator);
    if (count == 0)
        return write_lines(ui, rect, "The stack is empty.", size, ui.palette().quiet_text);
    constexpr int fastest_explained_speed = 4;
    if (ui.world.preferences.speed <= fastest_explained_speed && rect.height > 16 * size &&
        narrator.ordering() != Ordering::PickedOneByOne) {
        ordering(ui,
                 rect.cut_bottom(size * (narrator.ordering() == Ordering::Shuffled ? 6.2F : 4.8F)),
                 call_at(replay, narrator, count - 1), size);
    }
    list(ui, "stack", rect, count, std::round(size * 1.6F), count - 1,
         [&](Scene& scene, const ListRow& row) {
             draw_call(ui, scene, row, call_at(replay, narrator, row.index), size);
         });
}

}  // namespace skerry::window
