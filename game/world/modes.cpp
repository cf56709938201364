#include "world/modes.hpp"

#include "challenge_mode/rules.hpp"
#include "island_mode/rules.hpp"
#include "lab_mode/rules.hpp"
#include "learn_mode/rules.hpp"
#include "maze_mode/rules.hpp"

namespace skerry::game {

const ModeRules& rules_of(Mode mode) {
    constexpr std::array rules{&island_mode::rules, &maze_mode::rules, &challenge_mode::rules,
                               &learn_mode::rules, &lab_mode::rules};
    return *rules[static_cast<std::size_t>(mode)];
}

}  // namespace skerry::game
