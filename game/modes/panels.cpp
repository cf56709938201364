#include "ui/mode_panels.hpp"

namespace skerry::window {

extern const ModePanels island_panels;
extern const ModePanels maze_panels;
extern const ModePanels challenge_panels;
extern const ModePanels learn_panels;
extern const ModePanels lab_panels;

const ModePanels& panels_of(game::Mode mode) {
    constexpr std::array panels{&island_panels, &maze_panels, &challenge_panels, &learn_panels,
                                &lab_panels};
    return *panels[static_cast<std::size_t>(mode)];
}

}  // namespace skerry::window
