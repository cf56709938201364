#pragma once

#include <array>
#include <string>

#include "core/files.hpp"
#include "draw/palette.hpp"

namespace skerry::game {

inline constexpr int largest_text_step = 6;
/// How much larger than usual the panels and their text are.
inline constexpr std::array text_sizes{1.F, 1.15F, 1.3F, 1.5F};

/// The settings that are remembered from one launch to the next.
struct Preferences {
    Theme theme = Theme::Light;
    bool reduced_motion = false;
    bool sound = false;
    int speed = 6;
    int text_step = 0;  // how many times the presenter's text has been enlarged
    int display = 0;    // the one to go fullscreen on
    int text_size = 0;  // an index into text_sizes
    std::string site;   // where links from the desktop lead, if anywhere

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// Never fails: whatever is missing or bad keeps its default.
Preferences parse_preferences(std::string_view text);
Preferences load_preferences(const Path& folder);

/// Writes only the settings that differ from `before`, so that windows do not undo each other's.
/// Leaves a newer version's file alone.
void save_preferences(const Path& folder, const Preferences& before, const Preferences& now);

}  // namespace skerry::game
