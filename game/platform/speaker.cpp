#include "platform/speaker.hpp"

#include <algorithm>
#include <utility>

namespace skerry::window {

void Speaker::follow(const game::World& world) {
    const Replay* const replay = world.stage().replay();
    const int position = replay != nullptr ? replay->position() : 0;
    const bool stepped = std::exchange(position_, position) != position;
    if (!world.preferences.sound || !stepped || replay == nullptr) {
        if (output_ && (!world.preferences.sound || output_->is_idle())) output_.reset();
        return;
    }
    if (!output_) output_.emplace();
    // Algorithms without a stack have no depth, so they rise with their progress.
    const bool has_stack = world.stage().narrator != nullptr || !replay->stack().empty();
    output_->strike(
        has_stack ? static_cast<int>(replay->stack().size())
                  : static_cast<int>(100.0 * position / std::max(1, replay->recording().size())));
}

}  // namespace skerry::window
