#include "platform/speaker.hpp"

namespace skerry::window {

void Speaker::follow(const game::World& world) {
    const std::optional<game::Cue> cue = listener_.hear(world);
    if (world.preferences.sound && cue) {
        if (!output_) output_.emplace();
        output_->play(*cue);
    } else if (output_ && (!world.preferences.sound || output_->is_idle())) {
        output_.reset();
    }
}

}  // namespace skerry::window
