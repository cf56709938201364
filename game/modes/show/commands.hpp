#pragma once

#include <memory>
#include <variant>
#include <vector>

#include "shared/commands.hpp"

namespace skerry::game::show {

struct Slide;
using Script = std::vector<Slide>;

/// With no script: the built-in show or, in a loop, fresh boards and mazes without end.
struct Begin {
    std::shared_ptr<const Script> script;
    bool loops = false;
    std::optional<std::string> code;  // for a link, if the script fits in one
};
/// Plays on if the scene has paused itself, and otherwise goes to the next.
struct Next {};
struct Previous {};
struct GoTo {
    int scene;  // counted from 0
};

/// Ends the show, and brings back what was there before it.
struct Leave {};

using Command = std::variant<Begin, Next, Previous, GoTo, Leave>;

void carry_out(World& world, const Command& command);
/// A show brings forward whichever mode its scene needs.
inline std::optional<Mode> home_of(const Command& /*command*/) {
    return std::nullopt;
}

}  // namespace skerry::game::show
