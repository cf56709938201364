#pragma once

#include "modes/learn/state.hpp"
#include "shared/mode_rules.hpp"

namespace skerry::game::learn_mode {

/// Only one activity is ever being prepared, so that a late result never lands on another.
inline constexpr Lane preparing{"Growing the island"};

/// What makes an activity itself. Those after `hint` may be null.
struct ActivityRules {
    std::string_view name;
    std::string_view summary;
    /// Starts afresh on the state's board, which has a seed. The stage is empty.
    void (*begin)(World& world);
    void (*update)(World& world);
    void (*draw)(Scene& scene, const BoardView& view, const World& world);
    std::string (*hint)(const World& world);
    void (*touch)(World& world, const BoardPointer& touch) = nullptr;
    bool (*arrow)(World& world, Side side) = nullptr;
};

extern const ActivityRules by_hand_rules;
extern const ActivityRules predict_rules;
extern const ActivityRules race_rules;

inline const ActivityRules& rules_of(Activity activity) {
    constexpr std::array all{&by_hand_rules, &predict_rules, &race_rules};
    return *all[static_cast<std::size_t>(activity)];
}

}  // namespace skerry::game::learn_mode
