#pragma once

#include <SDL_keycode.h>

#include "world.hpp"

namespace skerry::window {

struct KeyPress {
    SDL_Keycode key = SDLK_UNKNOWN;
    bool control = false;
    bool shift = false;
    bool repeat = false;
};

std::optional<game::Command> command_for(KeyPress press, const game::World& world);

struct KeyHelp {
    std::string_view keys;
    std::string_view meaning;
};

std::span<const KeyHelp> key_help();

}  // namespace skerry::window
