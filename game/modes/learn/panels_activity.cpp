#include "modes/learn/panels_activity.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/learn/by_hand.hpp"
#include "modes/learn/predict.hpp"
#include "modes/learn/state.hpp"
#include "replay/log.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using namespace game::learn_mode;

/// Takes its room from the right of `shelf`.
void shelf_button(Ui& ui, Rect& shelf, std::string_view label, std::string_view tooltip, Look look,
                  game::Command command) {
    const Rect room = shelf.cut_right(button_width(ui, label));
    shelf.cut_right(ui.px(6));
    const Rect rect{room.x, room.centre().y - ui.px(22), room.width, ui.px(44)};
    if (button_at(ui, rect, label, {.tooltip = tooltip, .look = look})) ui.send(std::move(command));
}

void shelf_text(Ui& ui, Rect rect, const std::string& text, Colour colour) {
    write_within(ui, rect, text, ui.px(ui.compact() ? 15 : 17), colour, Align::Left, Font::Bold);
}

void labelled_bar(Ui& ui, Rect row, std::string_view name, double share, const std::string& value,
                  Colour colour) {
    const Rect words = row.cut_top(std::round(row.height / 2) + ui.px(4)).cut_bottom(ui.px(17));
    write_within(ui, words, name, ui.px(type::small), ui.palette().quiet_text, Align::Left);
    write_within(ui, words, value, ui.px(type::small), ui.palette().text, Align::Right, Font::Bold);
    draw_bar(ui.canvas(), row.cut_top(ui.px(7)), share, colour, ui.palette());
}

void hand_shelf(Ui& ui, Rect shelf) {
    const State& state = game::learn_of(ui.world);
    const Hand& hand = state.hand;
    if (!hand.outcome) {
        shelf_button(ui, shelf, "↩ Backtrack", "Give up the newest cell (X, or the right button)",
                     is_stuck(ui.world) ? Look::Primary : Look::Plain, Backtrack{});
        const auto size = std::ssize(ui.world.stage().replay()->stack()) + 1;
        const int target = state.board.settings.target;
        return labelled_bar(ui, shelf, "Island", static_cast<double>(size) / target,
                            fmt::format("{} of {}", size, with_commas(target)), ui.palette().land);
    }
    if (!hand.computer) return;
    shelf_button(ui, shelf, "Watch it", "See the computer's run, in Island mode", Look::Plain,
                 WatchComputer{});
    const island::Result mine{*hand.outcome, cost_by_hand(hand)};
    const double longest = std::max({mine.cost.steps(), hand.computer->cost.steps(), 1});
    const auto result_bar = [&](Rect row, std::string_view name, island::Result result) {
        labelled_bar(ui, row, name, result.cost.steps() / longest,
                     fmt::format("{} {}", character_at(log_line(result.outcome), 0),
                                 counted(result.cost.steps(), "step")),
                     colour_of(result.outcome, ui.palette()));
    };
    result_bar(shelf.cut_top(shelf.height / 2), "You", mine);
    result_bar(shelf, "Computer", *hand.computer);
}

void quiz_shelf(Ui& ui, Rect shelf) {
    const Palette& palette = ui.palette();
    const Quiz& quiz = game::learn_of(ui.world).quiz;
    const Question* const question = question_in_view(ui.world);
    if (question == nullptr) {
        if (!ui.world.stage().playback) return;
        if (quiz.current < quiz.questions.size()) {
            return shelf_text(ui, shelf, "Watch…", palette.quiet_text);
        }
        shelf_button(ui, shelf, "Another board", "Deal a new practice board (D)", Look::Primary,
                     game::Action::Roll);
        return shelf_text(ui, shelf,
                          fmt::format("{} of {} right", right_answers(quiz), quiz.questions.size()),
                          palette.text);
    }
    Colour colour = palette.text;
    if (is_answered(quiz)) {
        colour = was_right(quiz, quiz.current) ? palette.good : palette.bad;
        shelf_button(ui, shelf, "Go on", "See it happen (Space)", Look::Primary, GoOn{});
    } else if (!question->asks_for_cell()) {
        shelf_button(ui, shelf, "False", "It is a dead end, and will be undone (→)", Look::Primary,
                     Guess{false});
        shelf_button(ui, shelf, "True", "The island can be finished from here (←)", Look::Primary,
                     Guess{true});
    }
    shelf_text(ui, shelf, question_text(ui.world), colour);
}

}  // namespace

void learn_shelf(Ui& ui) {
    const bool by_hand = game::learn_of(ui.world).activity == Activity::ByHand;
    (by_hand ? hand_shelf : quiz_shelf)(ui, ui.room());
}

}  // namespace skerry::window
