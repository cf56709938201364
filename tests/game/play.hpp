#pragma once

#include <doctest/doctest.h>

#include "systems.hpp"

namespace skerry::test {

/// Sends each command once the work of the one before is done.
inline void send(game::World& world, std::initializer_list<game::Command> commands) {
    for (const game::Command& command : commands) {
        execute(world, command);
        game::settle(world);
    }
}

inline void let_pass(game::World& world, double seconds, int frames_a_second = 60) {
    for (int frame = 0; frame < seconds * frames_a_second; ++frame) {
        game::simulate(world, 1.0 / frames_a_second);
        game::settle(world);
    }
}

}  // namespace skerry::test
