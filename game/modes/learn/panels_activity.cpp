#include "modes/learn/panels_activity.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/learn/by_hand.hpp"
#include "modes/learn/predict.hpp"
#include "modes/learn/race.hpp"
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
    const Rect rect = shelf.cut_right(button_width(ui, label) + ui.px(space::small));
    shelf.cut_right(ui.px(space::small));
    if (button_at(ui, rect, label, {.tooltip = tooltip, .look = look})) ui.send(std::move(command));
}

/// On one large line if it fits, else on two smaller ones.
void shelf_text(Ui& ui, Rect rect, const std::string& text, Colour colour) {
    float size = ui.px(type::heading - 2);
    if (ui.text_width(text, size, Font::Bold) > rect.width) size = ui.px(type::body);
    std::vector<std::string> lines = ui.wrapped(text, rect.width, size, Font::Bold);
    const float pitch = std::round(1.25F * size);
    Point at{rect.x, rect.centre().y - pitch * (static_cast<float>(lines.size()) - 1) / 2};
    for (std::string& line : lines) {
        ui.canvas().add(Text{std::move(line), at, size, colour, Align::Left, Font::Bold});
        at.y += pitch;
    }
}

void labelled_bar(Ui& ui, Rect row, std::string name, double share, std::string value,
                  Colour colour) {
    const float size = ui.px(type::small + 1);
    const float y = row.centre().y;
    Scene& scene = ui.canvas();
    scene.add(Text{std::move(name), {row.cut_left(ui.px(74)).x, y}, size, ui.palette().quiet_text});
    scene.add(Text{std::move(value),
                   {row.cut_right(ui.px(132)).x + ui.px(space::small), y},
                   size,
                   ui.palette().text,
                   Align::Left,
                   Font::Bold});
    Rect bar{row.x, y - ui.px(5), row.width, ui.px(10)};
    scene.add(Box{bar, ui.palette().control, bar.height});
    scene.add(Box{bar.cut_left(bar.width * static_cast<float>(share)), colour, bar.height});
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
    shelf_button(ui, shelf, "▶ Watch it", "See the computer's run, in Island mode", Look::Plain,
                 WatchComputer{});
    const island::Result mine{*hand.outcome, cost_by_hand(hand)};
    const double longest = std::max({mine.cost.steps(), hand.computer->cost.steps(), 1});
    const auto result_bar = [&](Rect row, std::string name, island::Result result) {
        labelled_bar(ui, row, std::move(name), result.cost.steps() / longest,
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
        shelf_button(ui, shelf, "⚄ Another board", "Deal a new practice board (D)", Look::Primary,
                     game::Action::Roll);
        return shelf_text(ui, shelf,
                          fmt::format("{} of {} right", right_answers(quiz), quiz.questions.size()),
                          palette.text);
    }
    Colour colour = palette.text;
    if (is_answered(quiz)) {
        colour = was_right(quiz, quiz.current) ? palette.good : palette.bad;
        shelf_button(ui, shelf, "Go on ▶", "See it happen (Space)", Look::Primary, GoOn{});
    } else if (!question->asks_for_cell()) {
        shelf_button(ui, shelf, "False", "It is a dead end, and will be undone (→)", Look::Primary,
                     Guess{false});
        shelf_button(ui, shelf, "True", "The island can be finished from here (←)", Look::Primary,
                     Guess{true});
    }
    shelf_text(ui, shelf, question_text(ui.world), colour);
}

void race_shelf(Ui& ui, Rect shelf) {
    const std::string result = race_result(ui.world);
    const auto& [left, right] = game::learn_of(ui.world).racers;
    shelf_text(ui, shelf, result.empty() ? left.name + "  against  " + right.name : result,
               result.empty() ? ui.palette().quiet_text : ui.palette().good);
}

}  // namespace

void learn_shelf(Ui& ui) {
    Rect shelf = ui.room();
    shelf.cut_bottom(ui.px(space::small));
    ui.canvas().add(Box{shelf, ui.palette().panel, ui.px(10)});
    constexpr std::array shelves{hand_shelf, quiz_shelf, race_shelf};
    shelves[static_cast<std::size_t>(game::learn_of(ui.world).activity)](
        ui, shelf.inset(ui.px(space::medium)));
}

}  // namespace skerry::window
