#include "window/mode_panels.hpp"

namespace skerry::window {

const ModePanels maze_panels{.controls = [](Ui&) {}};

}  // namespace skerry::window
