#include "modes/learn/predict.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/marks.hpp"
#include "modes/island/commands.hpp"
#include "modes/island/draw.hpp"
#include "modes/island/runs.hpp"
#include "modes/learn/activities.hpp"
#include "modes/learn/commentary.hpp"
#include "modes/learn/questions.hpp"
#include "shared/effects.hpp"

namespace skerry::game::learn_mode {
namespace {

bool is_over(const Quiz& quiz) {
    return quiz.current == quiz.questions.size();
}

/// Plays on to the current question or the end, faster than the set speed if that is far.
void play_to_question(World& world) {
    constexpr double longest_wait_seconds = 4;
    const Quiz& quiz = learn_of(world).quiz;
    Stage& stage = world.stage(Mode::Learn);
    Playback& playback = *stage.playback;
    const int stop =
        is_over(quiz) ? playback.replay.recording().size() : quiz.questions[quiz.current].position;
    playback.hurry(stop - playback.replay.position(), longest_wait_seconds,
                   world.preferences.speed);
    playback.playing = true;
    if (is_over(quiz)) stage.narrator = quiz.narrator;
}

void begin_quiz(World& world) {
    learn_of(world).quiz = {};
    const auto prepare = [board = learn_of(world).board, rng = world.roll()](Progress& progress) {
        const island_mode::Performance run = island_mode::perform(board, progress);
        return
            [run, questions = choose_questions(board, run.recording, Random(rng))](World& later) {
                learn_of(later).quiz = {.questions = questions, .narrator = run.narrator};
                later.stage(Mode::Learn).play(run.recording);
                play_to_question(later);
            };
    };
    world.jobs.start(preparing, prepare);
}

std::string quiz_hint(const World& world) {
    const Quiz& quiz = learn_of(world).quiz;
    if (!world.stage().playback) return "Restart starts the run.";
    if (quiz.questions.empty()) return "This run leaves nothing to predict. Try another board.";
    if (is_over(quiz)) {
        return fmt::format("You predicted {} of {}.", right_answers(quiz), quiz.questions.size());
    }
    const Question* const question = question_in_view(world);
    if (question == nullptr) {
        return world.stage().playback->playing
                   ? "Watch closely: a question is coming."
                   : "Space, or a click, plays on to the next question.";
    }
    // The presenter layout has no shelf, so there this line carries the question too.
    const std::string lead = world.presenter ? question_text(world) + ' ' : "";
    if (is_answered(quiz)) return lead + "Space, or a click, goes on.";
    if (!question->asks_for_cell()) return lead + "Press ← for true, or → for false.";
    return lead + (learn_of(world).board.settings.rule == island::Rule::Tip
                       ? "Click the cell, or press the arrow that points to it."
                       : "Click the cell, or bring out the keyboard cursor (K).");
}

void update_quiz(World& world) {
    const Quiz& quiz = learn_of(world).quiz;
    auto& playback = world.stage().playback;
    if (!playback || is_over(quiz)) return;
    // Any way of moving the playhead past an answered question means "go on".
    const int asked_at = quiz.questions[quiz.current].position;
    const int position = playback->replay.position();
    if (is_answered(quiz) && position >= asked_at && (playback->playing || position > asked_at)) {
        playback->seek(asked_at);
        go_on(world);
        if (is_over(quiz)) return;
    }
    hide_future(world, quiz.questions[quiz.current].position, quiz_hint);
    if (world.view == View::Stack) {
        world.view = View::Tree;
        world.say("The Stack tab lists the answers, so it is shut until the round is over.");
    }
}

void touch_quiz(World& world, const BoardPointer& touch) {
    if (touch.phase != BoardPointer::Phase::Press || go_on(world)) return;
    const auto& playback = world.stage().playback;
    if (playback && !playback->playing && question_in_view(world) == nullptr)
        return execute(world, Play{});
    guess(world, touch.point.cell());
}

bool arrow_in_quiz(World& world, Side side) {
    const Question* const question = question_in_view(world);
    if (question == nullptr || is_answered(learn_of(world).quiz)) return false;
    if (question->asks_for_cell()) {
        guess(world, neighbour(question->call, side));
    } else if (side == Side::West || side == Side::East) {
        guess(world, side == Side::West);
    }
    return true;
}

void draw_quiz(Scene& scene, const BoardView& view, const World& world) {
    const State& state = learn_of(world);
    const Palette& palette = world.palette();
    draw_island(scene, view, palette, island_mode::staged_look(world, state.board));
    const Question* const question = question_in_view(world);
    if (question == nullptr) return;
    const auto badge = [&](Cell cell, std::string sign, Colour fill) {
        draw_badge(scene, view, cell, std::move(sign), fill, palette.paper);
    };
    const bool answered = is_answered(state.quiz);
    if (!question->asks_for_cell()) {
        frame_cell(scene, view, question->call, palette.highlight, palette);
        if (!answered) return badge(question->call, "?", palette.route);
        const bool returns = std::get<bool>(question->answer);
        return badge(question->call, returns ? "T" : "F", returns ? palette.trail : palette.flash);
    }
    if (answered) {
        badge(std::get<Cell>(state.quiz.guesses.back()), "✗", palette.ink);
        frame_cell(scene, view, std::get<Cell>(question->answer), palette.highlight, palette);
        return badge(std::get<Cell>(question->answer), "✓", palette.trail);
    }
    const auto [tried, open] = choices_at(*world.stage().replay(), state.board);
    for (const Cell cell : tried) badge(cell, "?", palette.route);
    for (const Cell cell : open) badge(cell, "?", palette.route);
}

}  // namespace

const Question* question_in_view(const World& world) {
    const Quiz& quiz = learn_of(world).quiz;
    const Replay* const replay = world.stage(Mode::Learn).replay();
    if (replay == nullptr || is_over(quiz)) return nullptr;
    const Question& question = quiz.questions[quiz.current];
    return replay->position() == question.position ? &question : nullptr;
}

bool is_answered(const Quiz& quiz) {
    return quiz.guesses.size() > quiz.current;
}

bool was_right(const Quiz& quiz, std::size_t question) {
    return quiz.guesses[question] == quiz.questions[question].answer;
}

int right_answers(const Quiz& quiz) {
    int count = 0;
    for (std::size_t index = 0; index < quiz.guesses.size(); ++index)
        count += was_right(quiz, index);
    return count;
}

void guess(World& world, const Answer& answer) {
    State& state = learn_of(world);
    const Question* const question = question_in_view(world);
    if (question == nullptr || is_answered(state.quiz)) return;
    if (answer.index() != question->answer.index()) {
        return world.say(question->asks_for_cell() ? "Click one of the cells marked ?."
                                                   : "Answer true (←) or false (→).");
    }
    if (const Cell* const cell = std::get_if<Cell>(&answer)) {
        const auto [tried, open] = choices_at(*world.stage().replay(), state.board);
        if (std::ranges::count(tried, *cell) + std::ranges::count(open, *cell) == 0) {
            return world.say("That is no candidate. Choose one of the cells marked ?.");
        }
    }
    state.quiz.guesses.push_back(answer);
    world.stage().playback->playing = false;
    state.streak = answer == question->answer ? state.streak + 1 : 0;
    state.best_streak = std::max(state.best_streak, state.streak);
    constexpr int streak_worth_a_sparkle = 5;
    if (state.streak == 0) return;
    state.streak % streak_worth_a_sparkle == 0 ? start_sparkle(world, question->call)
                                               : start_ripple(world, question->call);
}

bool go_on(World& world) {
    if (!is_answered(learn_of(world).quiz)) return false;
    ++learn_of(world).quiz.current;
    play_to_question(world);
    return true;
}

std::string question_text(const World& world) {
    const Quiz& quiz = learn_of(world).quiz;
    const Question& question = quiz.questions[quiz.current];
    if (!is_answered(quiz)) {
        return question.asks_for_cell()
                   ? "Which cell is added next?"
                   : fmt::format("Will the call at {} return true? The island has {} of {}.",
                                 to_string(question.call),
                                 world.stage().replay()->stack().size() + 1,
                                 counted(learn_of(world).board.settings.target, "cell"));
    }
    const bool* const returns = std::get_if<bool>(&question.answer);
    return fmt::format("{}{} {}", was_right(quiz, quiz.current) ? "✓ Right" : "✗ No",
                       returns == nullptr ? "."
                       : *returns         ? ": true."
                                          : ": false.",
                       question.reason);
}

const ActivityRules predict_rules{
    .name = "Predict",
    .summary =
        "The computer searches, and stops to ask you what it will do. A call returns true "
        "if the island can be finished from there.",
    .begin = begin_quiz,
    .update = update_quiz,
    .draw = draw_quiz,
    .hint = quiz_hint,
    .touch = touch_quiz,
    .arrow = arrow_in_quiz,
};

}  // namespace skerry::game::learn_mode
