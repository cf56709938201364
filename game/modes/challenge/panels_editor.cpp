#include "modes/challenge/panels_editor.hpp"

#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw.hpp"
#include "modes/challenge/state.hpp"
#include "modes/island/state.hpp"
#include "ui/fields.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

void draft_fields(Ui& ui) {
    mode::Draft draft = game::challenge_of(ui.world).draft;
    const auto changed = [&] { ui.send(mode::SetDraft{draft}); };
    const Rect name = ui.place({ui.px(44), ui.row()});
    ui.canvas().add(Text{"Title", {name.x, name.centre().y}, ui.px(type::body), ui.palette().text});
    same_row();
    if (const auto title = text_field(ui, "title", draft.title, "The level's name")) {
        draft.title = title->text;
        changed();
    }
    if (const auto budget =
            number_field(ui, "Pits to spend", draft.budget, {1, challenge::max_budget},
                         "The budget. Each further pit makes the proof many times longer.")) {
        draft.budget = *budget;
        changed();
    }
    if (const auto target = number_field(ui, "Target size", draft.target, {1, island::max_depth},
                                         "The island size to reach, seed included")) {
        draft.target = *target;
        changed();
    }
}

}  // namespace

void level_editor(Ui& ui) {
    const Palette& palette = ui.palette();
    const island::Ocean& ocean = game::island_of(ui.world).board.ocean;
    paragraph(ui, "Make a level",
              {.size = type::heading, .colour = palette.text, .font = Font::Bold});
    const Rect preview = ui.place({0, ui.px(ui.compact() ? 110 : 200)});
    mode::draw_thumbnail(ui.canvas(), preview, ocean, palette);
    if (ocean.seed) {
        paragraph(ui,
                  "This is your board in Island mode. Its pits become rocks, and it is played with "
                  "tip, Randomize off and no pruning.");
    } else {
        paragraph(ui,
                  "⚠ Your board in Island mode has no seed yet. Paint rocks and place one there.",
                  {.colour = palette.warning});
    }
    draft_fields(ui);
    gap(ui);

    if (button(ui, "Prove and play",
               {.tooltip = "Open the level, and search for its best layout while you play",
                .look = Look::Primary,
                .enabled = ocean.seed.has_value()})) {
        ui.send(mode::MakeLevel{});
    }
    if (button(ui, "Paint in Island",
               {.tooltip = "Change the rocks and the seed, then come back here (1, then 3)",
                .width = share_of_row(ui, 2),
                .look = ocean.seed ? Look::Plain : Look::Primary})) {
        ui.send(game::Mode::Island);
    }
    same_row();
    if (button(ui, "Close", {.tooltip = "Back to the level (Esc)"})) {
        ui.send(mode::Show{mode::Screen::Play});
    }
}

}  // namespace skerry::window
