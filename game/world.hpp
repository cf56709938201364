#pragma once

#include <any>
#include <array>
#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "core/random.hpp"
#include "shared/commands.hpp"
#include "shared/history.hpp"
#include "shared/jobs.hpp"
#include "shared/kept_work.hpp"
#include "shared/sound/cue.hpp"
#include "shared/stage.hpp"

namespace skerry::game {

/// What has just happened. It stays until the user does something else.
struct Notice {
    std::string text;
    bool is_problem = false;
};

/// All of the game's state. Commands and systems change it; the window only reads it.
struct World {
    /// `data_folder` keeps settings, progress and work; without one nothing is saved.
    explicit World(RngNumber rng, std::optional<Path> data_folder = std::nullopt,
                   Executor executor = Executor());

    Stage& stage(Mode of) { return stages[static_cast<std::size_t>(of)]; }
    const Stage& stage(Mode of) const { return stages[static_cast<std::size_t>(of)]; }
    Stage& stage() { return stage(mode); }
    const Stage& stage() const { return stage(mode); }
    const Palette& palette() const { return palette_of(preferences.theme); }

    /// Numbers, and a grid with labels, help wherever cells are being named.
    bool shows_grid() const { return grid || view == View::Stack || view == View::Code; }

    /// A number for a new shuffle or maze, short enough to read aloud.
    RngNumber roll() { return random.below(1'000'000); }
    /// Whether there is a web site to open links: this page, or one that the user has named.
    bool has_site() const { return site || !preferences.site.empty(); }
    /// What to pass on for a share code: a link if there is such a site, else the code.
    std::string link_to(const std::string& code) const {
        return has_site() ? site.value_or(preferences.site) + '#' + code : code;
    }
    void say(std::string text) { notice = {std::move(text), false}; }
    void complain(std::string text) { notice = {std::move(text), true}; }

    Mode mode = Mode::Island;
    std::array<Stage, all_modes.size()> stages;
    mutable std::deque<std::any> mode_states;  // reached through StateOf

    View view = View::Log;
    Dialog dialog = Dialog::None;
    bool showing = false;  // a show has borrowed the stage
    bool fullscreen = false;
    bool presenter = false;
    bool blank = false;
    bool spotlight = false;
    bool grid = false;
    bool panning = false;
    bool upright = false;  // the window opened taller than wide, and so should a first maze
    bool controls_open = false;
    std::optional<bool> figures_open;  // until the user says, they are open where there is room
    bool auto_speed = true;            // long runs are hurried, until the user sets a speed
    double seconds_untouched = 0;
    double wave_seconds = 0;  // the sea's own clock, which stands still while the waves rest
    std::optional<Notice> notice;
    std::optional<std::string> for_clipboard;  // the window takes it from here
    EditSound edit_sound;

    std::optional<std::string> site;  // the address of the page that this runs in
    std::optional<Path> folder;
    Preferences preferences;
    Preferences saved_preferences;  // only what differs from these is written
    Keeping keeping;
    Gesture gesture;
    unsigned gesture_count = 0;
    Random random;
    Jobs jobs;
};

/// Finds a mode's state in the world by its type, so that the world knows no mode. Each mode has
/// one of these: `island_of(world)`, `maze_of(world)`.
template <class State>
struct StateOf {
    State& operator()(World& world) const { return find(world); }
    const State& operator()(const World& world) const { return find(world); }

private:
    static State& find(const World& world) {
        for (std::any& held : world.mode_states) {
            if (auto* const state = std::any_cast<State>(&held)) return *state;
        }
        return world.mode_states.emplace_back().emplace<State>();
    }
};

/// Runs `work`, and turns any failure of it into the world's notice.
void noting_refusals(World& world, const std::function<void()>& work);

}  // namespace skerry::game
