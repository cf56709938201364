#pragma once

#include "ui/text_field.hpp"
#include "ui/ui.hpp"

// Controls for numbers and text. Like those in widgets.hpp, they return a value only on a change.

namespace skerry::window {

struct Range {
    int least;
    int most;
};

std::optional<int> slider(Ui& ui, std::string_view id, int value, Range range,
                          std::string_view tooltip, float width = 0, float height = 20);

/// A row with `label` on the left and a field on the right. Typing something that is no number
/// in range raises a notice that says so.
std::optional<std::uint64_t> big_number_field(Ui& ui, std::string_view label, std::uint64_t value,
                                              std::uint64_t least, std::uint64_t most,
                                              std::string_view tooltip, float width = 0);
std::optional<int> number_field(Ui& ui, std::string_view label, int value, Range range,
                                std::string_view tooltip, float width = 0);

}  // namespace skerry::window
