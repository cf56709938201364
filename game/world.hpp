#pragma once

#include <array>

#include "modes/challenge/state.hpp"
#include "modes/island/state.hpp"
#include "modes/lab/state.hpp"
#include "modes/learn/state.hpp"
#include "modes/maze/state.hpp"
#include "modes/show/state.hpp"
#include "shared/commands.hpp"
#include "shared/history.hpp"
#include "shared/jobs.hpp"
#include "shared/stage.hpp"

namespace skerry::game {

inline constexpr std::array all_modes{Mode::Island, Mode::Maze, Mode::Challenge, Mode::Learn,
                                      Mode::Lab};

/// What has just happened. It stays until the user does something else.
struct Notice {
    std::string text;
    bool is_problem = false;
};

/// All of the game's state. Commands and systems change it; the window only reads it.
struct World {
    /// `data_folder` keeps settings and progress; without one nothing is saved.
    explicit World(RngNumber rng, std::optional<Path> data_folder = std::nullopt);

    Stage& stage(Mode of) { return stages[static_cast<std::size_t>(of)]; }
    const Stage& stage(Mode of) const { return stages[static_cast<std::size_t>(of)]; }
    Stage& stage() { return stage(mode); }
    const Stage& stage() const { return stage(mode); }
    const Palette& palette() const { return palette_of(preferences.theme); }

    /// A number for a new shuffle or maze, short enough to read aloud.
    RngNumber roll() { return random.below(1'000'000); }
    void say(std::string text) { notice = {std::move(text), false}; }
    void complain(std::string text) { notice = {std::move(text), true}; }

    Mode mode = Mode::Island;
    std::array<Stage, all_modes.size()> stages;
    island_mode::State island;
    maze_mode::State maze;
    challenge_mode::State challenge;
    learn_mode::State learn;
    lab_mode::State lab;
    show::State show;

    View view = View::Log;
    Dialog dialog = Dialog::None;
    bool fullscreen = false;
    bool presenter = false;
    bool blank = false;
    bool spotlight = false;
    std::optional<Notice> notice;
    std::optional<std::string> for_clipboard;  // the window takes it from here

    std::optional<Path> folder;
    Preferences preferences;
    Preferences saved_preferences;
    Gesture gesture;
    unsigned gesture_count = 0;
    unsigned save_count = 0;
    Random random;
    Jobs jobs;
};

}  // namespace skerry::game
