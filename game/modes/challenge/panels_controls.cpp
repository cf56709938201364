#include "modes/challenge/panels_controls.hpp"

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw_medals.hpp"
#include "modes/challenge/sharing.hpp"
#include "modes/challenge/state.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;
using challenge::HintStage;

/// The lines as they will be posted. Our fonts have no emoji, so the squares are drawn.
void post_preview(Ui& ui) {
    const Palette& palette = ui.palette();
    const mode::Post post = mode::post_of(game::challenge_of(ui.world));
    const Rect well = ui.place({0, ui.px(post.row.empty() ? 74 : 98)});
    ui.canvas().add(Box{well, palette.backdrop, ui.px(12)});
    Rect free = well.inset(ui.px(10));
    write_within(ui, free.cut_top(ui.px(20)), post.heading, ui.px(type::body), palette.text,
                 Align::Left, Font::Bold);
    write_within(ui, free.cut_top(ui.px(34)), post.result, ui.px(13), palette.text, Align::Left);
    Scene& scene = ui.canvas();
    for (const challenge::Medal medal : post.row) {
        const Colour colour =
            medal == challenge::Medal::None ? palette.water : mode::metal_of(medal, palette);
        scene.add(Box{free.cut_left(free.height).inset(ui.px(2)), colour, ui.px(4)});
    }
}

}  // namespace

bool post_choices(Ui& ui) {
    post_preview(ui);
    gap(ui);
    bool picked = command_button(
        ui, "Copy my result", mode::Copy::Result,
        {.tooltip =
             "These lines and the level, with your score as a mark to beat and without your pits",
         .look = Look::Primary,
         .icon = icon::copy});
    gap(ui);
    picked |= menu_command(ui, icon::link, "Copy the level alone",
                           "Without your score or your pits", mode::Copy::Level);
    picked |= menu_command(ui, icon::pits, "Copy it with my pits",
                           "To hand in an answer, or to give one away", mode::Copy::Layout,
                           !game::challenge_of(ui.world).pits.empty());
    return picked;
}

bool hint_choices(Ui& ui) {
    static constexpr std::array hints{
        Choice{"Mark a region", "Some water where a pit belongs (H)"},
        Choice{"Show one pit", "After the region (H)"},
        Choice{"Show the answer", "After one pit: a whole best layout (H)"}};
    const mode::Record& record = game::challenge_of(ui.world).record();
    const auto used = static_cast<int>(record.notes.hints);
    bool picked = false;
    for (int stage = 0; const Choice& hint : hints) {
        const std::string_view mark = stage < used ? icon::check : icon::hint;
        const bool enabled = record.level.best && stage <= used;
        picked |= menu_command(ui, mark, hint.label, hint.tooltip,
                               mode::AskHint{static_cast<HintStage>(++stage)}, enabled);
    }
    return picked;
}

void challenge_controls(Ui& ui) {
    const ParagraphStyle plain{.size = type::body, .colour = ui.palette().text};
    paragraph(ui,
              "The island grows from its seed by recursion. It tries up, then left, right and "
              "down, and backtracks out of every dead end. You have a few pits to steer it with, "
              "and it must still reach its size.",
              plain);
    for (const challenge::Goal goal : island::all_goals) {
        heading(ui, mode::goal_title(goal));
        gap(ui, -space::tight);
        paragraph(ui, challenge::task_of(goal));
    }
    divider(ui);
    paragraph(ui,
              "Levels are played with tip, Randomize off and no pruning. The best of every shipped "
              "level is proven.");
    if (game::challenge_of(ui.world).screen != mode::Screen::Play) return;
    command_button(ui, "Remix this level", mode::Edit::Level,
                   {.tooltip = "Open a copy of it in the editor", .icon = icon::brush});
}

}  // namespace skerry::window
