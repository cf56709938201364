#include "modes/challenge/panels_controls.hpp"

#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw.hpp"
#include "modes/challenge/state.hpp"
#include "modes/island/commands.hpp"
#include "ui/views/views.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;
using challenge::HintStage;
using game::Action;

/// A button that only sends a command.
void command_button(Ui& ui, std::string_view label, game::Command command,
                    const ButtonStyle& style) {
    if (button(ui, label, style)) ui.send(std::move(command));
}

void level_heading(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    const challenge::Level& level = state.level();
    const float arrow = ui.px(34);
    command_button(
        ui, "◀", mode::StepLevel{-1},
        {.tooltip = "The previous level (PgUp)", .width = arrow, .enabled = state.current > 0});
    same_row();
    command_button(ui, "Levels", mode::Show{mode::Screen::Picker},
                   {.tooltip = "All levels, your medals, and the daily level (G)",
                    .width = ui.room().width - arrow - ui.px(space::small)});
    same_row();
    command_button(ui, "▶", mode::StepLevel{1}, {.tooltip = "The next level (PgDn)"});

    const std::size_t shipped = challenge::shipped_levels().size();
    heading(ui, state.current < shipped
                    ? fmt::format("{}  ·  {} of {}", level.chapter, state.current + 1, shipped)
                : level.chapter.empty() ? "Your levels"
                                        : std::string(level.chapter));
    gap(ui, -space::small);
    paragraph(ui,
              ui.fitted(mode::title_of(level), ui.room().width, ui.px(type::heading), Font::Bold),
              {.size = type::heading, .colour = ui.palette().text, .font = Font::Bold});
    // As tall for every level, so that Next level stays under the mouse.
    Rect teaser = ui.place({0, ui.px(68)});
    constexpr std::string_view for_own_level =
        "To pass it on, copy its code, or Save (Ctrl+S) it as an ocean file.";
    write_lines(ui, teaser, level.teaser.empty() ? for_own_level : level.teaser,
                ui.px(type::small + 1), ui.palette().quiet_text);
}

void pit_tray(Ui& ui) {
    constexpr int most_drawn = 5;
    const mode::State& state = game::challenge_of(ui.world);
    const Palette& palette = ui.palette();
    Rect tray = ui.place({0, ui.px(36)}, "Click a cell to dig a pit, and a pit to take it back");
    Scene& scene = ui.canvas();
    scene.add(Box{tray, palette.backdrop, ui.px(8)});
    tray = tray.inset(ui.px(space::small));
    scene.add(Text{counted(state.pits_left(), "pit") + " left",
                   {tray.x, tray.centre().y},
                   ui.px(type::body),
                   palette.text,
                   Align::Left,
                   Font::Bold});
    if (state.level().budget() > most_drawn) return;
    for (int pit = 0; pit < state.level().budget(); ++pit) {
        const Point centre = tray.cut_right(ui.px(23)).centre();
        if (pit < state.pits_left()) {
            scene.add(disc(centre, ui.px(11), palette.accent));
            mode::draw_placed_pit(scene, centre, ui.px(10), palette);
        } else {
            scene.add(ring(centre, ui.px(5), ui.px(1), palette.quiet_text));
        }
    }
}

void play_buttons(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    const float half = share_of_row(ui, 2);
    action_button(ui, "↶ Undo", Action::Undo, "Undo the last move (Ctrl+Z)", half);
    same_row();
    action_button(ui, "↷ Redo", Action::Redo, "Redo it (Ctrl+Y)");
    action_button(ui, "Clear", Action::Clear, "Take back all your pits (C)", half);
    same_row();
    const challenge::PitLayout& best = state.record().best_pits;
    command_button(ui, "My best", mode::RestoreBest{},
                   {.tooltip = "Put your best layout back on the board",
                    .enabled = !best.empty() && best != state.pits});
    if (ui.world.stage().playback) {
        action_button(ui, "Back to my pits###watch", Action::Reset, "Put the replay away (R)");
    } else {
        action_button(ui, "▶ Watch###watch", Action::Start, "Replay the run, step by step (Space)");
    }
    const bool has_medal = state.record().medal() != challenge::Medal::None;
    command_button(ui, "Next level", mode::StepLevel{1},
                   {.tooltip = "Your pits stay here for when you come back (PgDn)",
                    .look = has_medal ? Look::Primary : Look::Plain});
}

void hint_buttons(Ui& ui) {
    static constexpr std::array hints{
        Choice{"Region", "Mark some water where a pit belongs (H)"},
        Choice{"One pit", "After the region: show one pit (H)"},
        Choice{"Answer", "After one pit: show a whole best layout (H)"}};
    const mode::Record& record = game::challenge_of(ui.world).record();
    const auto used = static_cast<int>(record.hints);
    heading(ui, used == 0 ? "Hints" : "Hints used: " + lower_case(hints[used - 1].label));
    const float third = share_of_row(ui, 3);
    for (int stage = 0; const Choice& hint : hints) {
        if (stage > 0) same_row();
        const bool enabled = record.level.best && stage <= used;
        command_button(ui, hint.label, mode::AskHint{static_cast<HintStage>(++stage)},
                       {.tooltip = hint.tooltip, .width = third, .enabled = enabled});
    }
}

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
    command_button(ui, "Make a level", mode::Show{mode::Screen::Editor},
                   {.tooltip = "Turn your board in Island mode into a level",
                    .width = ui.room().width - ui.px(76)});
    same_row();
    if (button(
            ui, "Remix",
            {.tooltip = "Change this level's rocks in Island mode, then come back to prove it"})) {
        ui.send(mode::Show{mode::Screen::Editor});
        ui.send(game::island_mode::LoadBoard{game::challenge_of(ui.world).level().board});
    }
}

void picker_controls(Ui& ui) {
    command_button(ui, "◀ Back to the level", mode::Show{mode::Screen::Play},
                   {.tooltip = "Carry on where you were (Esc)"});
    heading(ui, "How to play");
    paragraph(ui,
              "The island grows from its seed by recursion, and backtracks out of every dead end. "
              "Dig a few pits to make it backtrack as often as you can, while it still succeeds.",
              {.size = type::small + 1});
    paragraph(ui, "The best score of every level is proven. Half of it wins bronze.",
              {.size = type::small + 1});
    making_buttons(ui);
    for (const std::string& message : game::challenge_of(ui.world).store_messages) {
        paragraph(ui, "⚠ " + message, {.colour = ui.palette().warning});
    }
}

}  // namespace

void challenge_controls(Ui& ui) {
    const mode::State& state = game::challenge_of(ui.world);
    if (state.screen == mode::Screen::Play) {
        level_heading(ui);
        pit_tray(ui);
        play_buttons(ui);
        hint_buttons(ui);
        sharing_buttons(ui);
        making_buttons(ui);
    } else {
        picker_controls(ui);
    }
    if (!state.is_saving) {
        paragraph(ui, "⚠ Nothing is being saved.", {.colour = ui.palette().warning});
    }
}

}  // namespace skerry::window
