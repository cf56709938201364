#pragma once

#include <SDL_ttf.h>

#include <map>

#include "draw/scene.hpp"
#include "export/pixels.hpp"
#include "platform/aging_cache.hpp"
#include "platform/sdl.hpp"

namespace skerry::window {

/// Measures text and turns it into coverage masks, with SDL_ttf.
class Typesetter {
public:
    float width(std::string_view text, float size, Font font = Font::Regular);
    /// Breaks `text` between words into lines no wider than `most`.
    std::vector<std::string> wrapped(std::string_view text, float most, float size,
                                     Font font = Font::Regular);
    /// Cut short with "…" if it is wider than `most`.
    std::string fitted(std::string_view text, float most, float size, Font font = Font::Regular);

    /// The rasteriser keeps the result, so nothing is cached here.
    TextMask mask_of(const Text& text);
    void end_frame();

private:
    TTF_Font* face(Font font, float size);
    std::size_t bytes_that_fit(std::string_view text, float most, float size, Font font);

    std::map<std::pair<Font, int>, Owned<TTF_Font, TTF_CloseFont>> faces_;
    AgingCache<std::string, float> widths_;
};

}  // namespace skerry::window
