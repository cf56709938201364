#pragma once

#include "replay/replay.hpp"

namespace skerry {

/// One call in the drawing of a search.
struct TreeNode {
    StepIndex add = no_step;  // no_step for the root
    int parent = 0;           // an index into the same list
    int depth = 0;
    int lane = 0;  // 0 is the stack; failed branches hang to either side
    bool failed = false;
    int folded = 0;  // if above 0, this node stands for a failed branch of so many calls
};

/// Failed branches of more calls than this are folded to a count.
inline constexpr int largest_unfolded_branch = 12;

/// The tree of the calls made so far, parents first. Folding keeps it in proportion to the
/// stack's depth however long the run, and a node stays in its lane as the tree grows.
std::vector<TreeNode> search_tree(const Replay& replay);

}  // namespace skerry
