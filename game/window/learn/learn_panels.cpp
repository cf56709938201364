#include "window/mode_panels.hpp"

namespace skerry::window {

const ModePanels learn_panels{.controls = [](Ui&) {}};

}  // namespace skerry::window
