#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/marks.hpp"
#include "replay/calls.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {

void heat_view(Ui& ui, Rect rect, float size) {
    const Palette& palette = ui.palette();
    const Replay& replay = *ui.world.stage().replay();
    const Grid<int>& counts = undo_counts(replay);
    const int most = std::ranges::max(counts.values());
    rect = rect.inset(size / 2);
    if (most == 0)
        return write_lines(ui, rect, "No cell has been undone yet.", size, palette.quiet_text);

    write_lines(ui, rect, "The board shows how often each cell has been added and then undone.",
                size, palette.text);
    rect.cut_top(size);
    draw_heat_legend(ui.canvas(), rect.cut_top(std::round(size * 1.7F)), "never",
                     counted(most, "time"), palette);
    rect.cut_top(size * 1.5F);

    const auto choice = costliest_choice(replay, *ui.world.stage().narrator);
    if (!choice) return;
    write_lines(
        ui, rect,
        fmt::format("▼ marks the costliest choice. Adding {} at step {} has cost {}: {:.0f}% of "
                    "the run so far.",
                    to_string(replay.recording()[choice->add].cell()), with_commas(choice->add + 1),
                    counted(choice->steps, "step"), 100.0 * choice->steps / replay.position()),
        size, palette.text);
    rect.cut_top(size);
    if (button_at(ui, rect.cut_top(ui.row()), "Go to that choice",
                  {.tooltip = "Seek to the step that made it"})) {
        ui.send(game::Seek{choice->add + 1});
    }
}

}  // namespace skerry::window
