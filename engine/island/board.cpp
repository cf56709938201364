#include "island/board.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::island {

void check_depth(const Board& board) {
    const int target = board.settings.target;
    if (target <= max_depth) return;
    const int water = static_cast<int>(board.ocean.size().cell_count()) - board.ocean.pit_count();
    const bool fails_at_once = board.settings.precheck && target > water;
    if (water <= max_depth || fails_at_once) return;
    refuse("a target of {} is too deep a recursion: islands grow to {} cells at most",
           with_commas(target), with_commas(max_depth));
}

}  // namespace skerry::island
