#include "shared/mode_rules.hpp"

#include "modes/challenge/update.hpp"
#include "modes/island/update.hpp"
#include "modes/lab/update.hpp"
#include "modes/learn/update.hpp"
#include "modes/maze/update.hpp"

namespace skerry::game {

const ModeRules& rules_of(Mode mode) {
    constexpr std::array rules{&island_mode::rules, &maze_mode::rules, &challenge_mode::rules,
                               &learn_mode::rules, &lab_mode::rules};
    return *rules[static_cast<std::size_t>(mode)];
}

}  // namespace skerry::game
