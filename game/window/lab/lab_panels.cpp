#include "window/mode_panels.hpp"

namespace skerry::window {

const ModePanels lab_panels{.controls = [](Ui&) {}};

}  // namespace skerry::window
