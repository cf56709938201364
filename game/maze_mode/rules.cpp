#include "maze_mode/rules.hpp"

namespace skerry::game::maze_mode {

void carry_out(World&, const Command&) {}

const ModeRules rules{
    .name = "Maze",
    .act = [](World&, Action) {},
    .can = [](const World&, Action) { return false; },
    .touch = [](World&, const Touch&) {},
    .draw = [](Scene&, const BoardView&, const World&) {},
    .title = [](const World&) { return std::string(); },
    .hint = [](const World&) { return std::string(); },
};

}  // namespace skerry::game::maze_mode
