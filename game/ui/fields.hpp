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
                          std::string_view tooltip, float width = 0,
                          std::optional<Colour> fill = std::nullopt);
/// The value that the user has dragged or nudged `item` to, with `travel` as its whole range.
std::optional<int> dragged_value(const Item& item, Rect travel, int value, Range range);
/// A row with `label` on the left and a slider on the right.
std::optional<int> named_slider(Ui& ui, std::string_view id, const std::string& label, int value,
                                Range range, std::string_view tooltip);

/// A row with `label` on the left and a field on the right. Typing something that is no number
/// in range raises a notice that says so.
std::optional<std::uint64_t> big_number_field(Ui& ui, std::string_view label, std::uint64_t value,
                                              std::uint64_t least, std::uint64_t most,
                                              std::string_view tooltip, float width = 0);
std::optional<int> number_field(Ui& ui, std::string_view label, int value, Range range,
                                std::string_view tooltip, float width = 0);

}  // namespace skerry::window
