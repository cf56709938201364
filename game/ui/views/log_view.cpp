#include "core/text.hpp"
#include "replay/log.hpp"
#include "ui/list.hpp"
#include "ui/panels/panels.hpp"
#include "ui/views/views.hpp"

namespace skerry::window {

namespace {

/// For the line of the last step played.
Colour tint_of(const Replay* replay, const Palette& palette) {
    const bool goes_on = replay != nullptr && !replay->at_end();
    const auto step = goes_on ? replay->last_step() : std::nullopt;
    return mix(palette.panel, step && undoes(step->kind()) ? palette.flash : palette.land, 0.14F);
}

}  // namespace

void log_view(Ui& ui, Rect rect, float size) {
    const game::Stage& stage = ui.world.stage();
    const Palette& palette = ui.palette();
    const Replay* const replay = stage.replay();
    const int headings = stage.log_heading.empty() ? 0 : 1;
    if (replay == nullptr && headings == 0) {
        return write_lines(ui, rect, "Each step of the recursion is logged here.", size,
                           palette.quiet_text);
    }
    const int steps = replay != nullptr ? stage.playback->furthest : 0;
    const int position = replay != nullptr ? replay->position() : 0;
    const bool has_verdict = replay != nullptr && replay->recording().is_finished() &&
                             steps == replay->recording().size();
    const int followed = headings + position - (stage.at_end() ? 0 : 1);

    const auto draw_row = [&](Scene& scene, const ListRow& row) {
        const StepIndex index = row.index - headings;
        const auto write = [&](std::string text, Colour colour) {
            scene.add(Text{std::move(text),
                           {row.rect.x + size / 2, row.rect.centre().y},
                           size,
                           colour,
                           Align::Left,
                           Font::Mono});
        };
        if (index < 0) return write(stage.log_heading, palette.quiet_text);
        if (row.hovered) scene.add(Box{row.rect, palette.backdrop, size / 2});
        if (row.index == followed) scene.add(Box{row.rect, tint_of(replay, palette), size / 2});
        if (row.clicked) ui.send(game::Seek{index + 1});
        if (index == steps) {
            const Outcome outcome = replay->recording().verdict().outcome;
            return write(std::string(log_line(outcome)), colour_of(outcome, palette));
        }
        const Step step = replay->recording()[index];

        write(log_line(step), index >= position     ? palette.quiet_text
                              : undoes(step.kind()) ? palette.bad
                                                    : palette.good);
        scene.add(Text{with_commas(index + 1),
                       {row.rect.right() - size / 3, row.rect.centre().y},
                       std::round(size * 0.8F),
                       palette.quiet_text,
                       Align::Right});
        if (row.hovered) ui.point_at(step.cell(), palette.highlight);
    };
    list(ui, "log", rect, headings + steps + (has_verdict ? 1 : 0), std::round(size * 1.6F),
         followed, draw_row);
}

}  // namespace skerry::window
