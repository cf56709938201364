#include "platform/renderer.hpp"

namespace skerry::window {

void Renderer::present() {
    if (display_.take_damage()) rasteriser_.forget();
    display_.show(rasteriser_.paint(display_.canvas()));
    typesetter_.end_frame();
}

}  // namespace skerry::window
