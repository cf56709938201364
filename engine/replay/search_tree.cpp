#include "replay/search_tree.hpp"

#include "replay/calls.hpp"

namespace skerry {
namespace {

class TreeLayout {
public:
    explicit TreeLayout(const Replay& replay) : replay_(replay), recording_(replay.recording()) {}

    std::vector<TreeNode> lay_out() {
        nodes_.emplace_back();
        int parent = 0;
        for (const StepIndex add : replay_.stack()) {
            hang_failed_children(parent, add);
            nodes_.push_back({.add = add, .parent = parent, .depth = nodes_[parent].depth + 1});
            parent = static_cast<int>(nodes_.size()) - 1;
        }
        hang_failed_children(parent, replay_.position());
        return std::move(nodes_);
    }

private:
    void hang_failed_children(int parent, int before) {
        bool continues_lane = nodes_[parent].failed;
        for (const StepIndex add : children_of(recording_, nodes_[parent].add, before)) {
            const int depth = nodes_[parent].depth + 1;
            const int lane = continues_lane ? nodes_[parent].lane : free_lane(nodes_[parent]);
            continues_lane = false;
            const int end = after_return_of(recording_, add);
            const int calls = (end - add) / 2;
            const bool folds = calls > largest_unfolded_branch;
            nodes_.push_back({add, parent, depth, lane, true, folds ? calls : 0});
            taken_to_depth(lane) = depth;
            if (!folds) hang_failed_children(static_cast<int>(nodes_.size()) - 1, end);
        }
    }

    /// The nearest lane with room below `parent`: on its own side, or either side of the stack.
    int free_lane(const TreeNode& parent) {
        for (int distance = std::abs(parent.lane) + 1;; ++distance) {
            for (const int lane : {-distance, distance}) {
                if (lane * parent.lane >= 0 && taken_to_depth(lane) <= parent.depth) return lane;
            }
        }
    }

    int& taken_to_depth(int lane) {
        const std::size_t index = 2 * std::abs(lane) - (lane < 0 ? 1 : 0);
        if (index >= lanes_.size()) lanes_.resize(index + 1);
        return lanes_[index];
    }

    const Replay& replay_;
    const Recording& recording_;
    std::vector<TreeNode> nodes_;
    std::vector<int> lanes_;
};

}  // namespace

std::vector<TreeNode> search_tree(const Replay& replay) {
    return TreeLayout(replay).lay_out();
}

}  // namespace skerry
