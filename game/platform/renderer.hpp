#pragma once

#include "export/rasteriser.hpp"
#include "platform/display.hpp"
#include "platform/typesetter.hpp"

namespace skerry::window {

/// Joins the engine's rasteriser to the window, with SDL_ttf for its glyphs.
class Renderer {
public:
    explicit Renderer(Display& display)
        : display_(display),
          rasteriser_([this](const Text& text) { return typesetter_.mask_of(text); }) {}

    Typesetter& typesetter() { return typesetter_; }
    /// Adds a scene in front of the frame so far.
    void draw(const Scene& scene) { rasteriser_.add(scene); }
    /// Redraws and shows whatever differs from the last frame.
    void present();

private:
    Display& display_;
    Typesetter typesetter_;
    Rasteriser rasteriser_;
};

}  // namespace skerry::window
