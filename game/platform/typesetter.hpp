#pragma once

#include <SDL_ttf.h>

#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "draw/scene.hpp"
#include "export/pixels.hpp"
#include "platform/aging_cache.hpp"
#include "platform/sdl.hpp"

namespace skerry {
struct Typeface;
}

namespace skerry::window {

/// The window's text, at whole sizes. The engine measures it and splits it into runs, and SDL_ttf
/// draws those.
class Typesetter {
public:
    // As text_width(), wrapped_text() and fitted_text(), but remembered from frame to frame.
    float width(std::string_view text, float size, Font font = Font::Regular);
    std::vector<std::string> wrapped(std::string_view text, float most, float size,
                                     Font font = Font::Regular);
    std::string fitted(std::string_view text, float most, float size, Font font = Font::Regular);

    /// The rasteriser keeps the result, so nothing is cached here.
    TextMask mask_of(const Text& text);
    void end_frame();

private:
    /// Null if SDL_ttf cannot read the font.
    TTF_Font* face(const Typeface& typeface, float size, int hinting);

    std::map<std::tuple<const Typeface*, int, int>, Owned<TTF_Font, TTF_CloseFont>> faces_;
    AgingCache<std::string, float> widths_;
    AgingCache<std::string, std::vector<std::string>> wrappings_;
    AgingCache<std::string, std::string> fittings_;
};

}  // namespace skerry::window
