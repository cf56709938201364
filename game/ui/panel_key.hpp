#pragma once

#include <cstdint>

namespace skerry::window {

/// A key that is meant for the panels.
enum class PanelKey : std::uint8_t { None, Next, Previous, Activate, Less, More, Escape };

/// The input that the panels want for themselves just now.
struct PanelClaims {
    bool mouse = false;
    bool text = false;
    bool keys = false;  // the arrows, Enter and Space
};

}  // namespace skerry::window
