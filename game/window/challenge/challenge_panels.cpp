#include "window/mode_panels.hpp"

namespace skerry::window {

const ModePanels challenge_panels{.controls = [](Ui&) {}};

}  // namespace skerry::window
