#include "modes/challenge/panels_controls.hpp"

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/state.hpp"
#include "modes/island/commands.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;
using challenge::HintStage;

void sharing_buttons(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    heading(ui, "Share");
    command_button(
        ui, "Copy level", mode::CopyLevel{},
        {.tooltip = "A code for this level, without your pits", .width = share_of_row(ui, 2)});
    same_row();
    command_button(ui, "Copy layout", game::CopyCode{},
                   {.tooltip = "A code for this level with your pits on it (Ctrl+C)",
                    .enabled = !state.pits.empty()});
}

void making_buttons(Ui& ui) {
    command_button(
        ui, "Make a level", mode::Show{mode::Screen::Editor},
        {.tooltip = "Turn your board in Island mode into a level", .width = share_of_row(ui, 2)});
    same_row();
    if (button(
            ui, "Remix",
            {.tooltip = "Change this level's rocks in Island mode, then come back to prove it"})) {
        ui.send(mode::Show{mode::Screen::Editor});
        ui.send(game::island_mode::LoadBoard{game::challenge_of(ui.world).level().board});
    }
}

}  // namespace

bool hint_choices(Ui& ui) {
    static constexpr std::array hints{
        Choice{"Mark a region", "Some water where a pit belongs (H)"},
        Choice{"Show one pit", "After the region (H)"},
        Choice{"Show the answer", "After one pit: a whole best layout (H)"}};
    const mode::Record& record = game::challenge_of(ui.world).record();
    const auto used = static_cast<int>(record.hints);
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
    paragraph(ui,
              "The island grows from its seed by recursion, and backtracks out of every dead end. "
              "Dig a few pits to make it backtrack as often as you can, while it still succeeds.",
              {.size = type::body, .colour = ui.palette().text});
    paragraph(ui,
              "Levels are played with tip, Randomize off and no pruning. The best score of every "
              "shipped level is proven, and half of it wins bronze.");
    divider(ui);
    sharing_buttons(ui);
    heading(ui, "Your own");
    making_buttons(ui);
}

void saving_trouble(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    if (!state.is_saving)
        paragraph(ui, "⚠ Nothing is being saved.", {.colour = ui.palette().warning});
    if (state.screen == mode::Screen::Play) return;
    for (const std::string& message : state.store_messages)
        paragraph(ui, "⚠ " + message, {.colour = ui.palette().warning});
}

}  // namespace skerry::window
