#pragma once

#include <memory>
#include <optional>

#include "shared/sound/cue.hpp"
#include "world.hpp"

namespace skerry::game {

/// Looks at the world once a frame, and tells what there is to hear since the last look.
class Listener {
public:
    std::optional<Cue> hear(const World& world);

private:
    std::optional<Mode> mode_;
    std::weak_ptr<const Recording> recording_;
    int position_ = 0;
    unsigned edit_count_ = 0;
};

}  // namespace skerry::game
