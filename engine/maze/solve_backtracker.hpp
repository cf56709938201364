#pragma once

#include "maze/layout.hpp"

// The window's Code view shows this function as it stands here, so its lines are kept short.

namespace skerry::maze {

// clang-format off
template <class Trail>
bool solve_backtracker(Trail& trail) {
    while (!trail.empty()) {
        Spot here = trail.top();
        // At a goal, the stack is the answer.
        // BASE CASE
        if (trail.is_goal(here)) return true;

        Sides ways = trail.unseen_exits(here);
        if (ways.any()) {
            // GOES DEEPER
            trail.push(here, ways.first());
        } else {
            // BACKTRACK
            trail.pop();
        }
    }
    return false;
}
// clang-format on

}  // namespace skerry::maze
