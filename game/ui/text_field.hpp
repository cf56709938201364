#pragma once

#include <optional>
#include <string>

#include "ui/ui.hpp"

namespace skerry::window {

struct Typed {
    std::string text;
    bool finished = false;  // by Enter, or by leaving the field
    bool entered = false;   // by Enter
};

std::optional<Typed> text_field(Ui& ui, std::string_view id, const std::string& text,
                                std::string_view tooltip, float width = 0, bool take_focus = false);

}  // namespace skerry::window
