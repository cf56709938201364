#pragma once

#include "ui/ui.hpp"

namespace skerry::window {

struct ListRow {
    int index;
    Rect rect;
    bool hovered;
    bool clicked;
};

/// A scrolling list of any length, of which only the rows in view cost anything. It scrolls by
/// whole rows, as pixel positions lose their precision long before the last line of a long log.
/// Whenever `followed` changes, that row is brought into view.
void list(Ui& ui, const char* id, Rect rect, int row_count, float row_height, int followed,
          const std::function<void(Scene&, const ListRow&)>& draw_row);

}  // namespace skerry::window
