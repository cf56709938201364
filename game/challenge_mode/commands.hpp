#pragma once

#include <variant>

namespace skerry::game {
struct World;
}

namespace skerry::game::challenge_mode {

struct Nothing {};

using Command = std::variant<Nothing>;

void carry_out(World& world, const Command& command);

}  // namespace skerry::game::challenge_mode
