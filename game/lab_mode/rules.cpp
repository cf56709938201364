#include "lab_mode/rules.hpp"

namespace skerry::game::lab_mode {

void carry_out(World&, const Command&) {}

const ModeRules rules{
    .name = "Lab",
    .act = [](World&, Action) {},
    .can = [](const World&, Action) { return false; },
    .touch = [](World&, const Touch&) {},
    .draw = [](Scene&, const BoardView&, const World&) {},
    .title = [](const World&) { return std::string(); },
    .hint = [](const World&) { return std::string(); },
};

}  // namespace skerry::game::lab_mode
