#pragma once

#include <SDL_ttf.h>

#include <map>

#include "draw/scene.hpp"
#include "platform/aging_cache.hpp"
#include "platform/sdl.hpp"

namespace skerry::window {

/// Measures text and turns it into textures, with SDL_ttf.
class Typesetter {
public:
    explicit Typesetter(SDL_Renderer* renderer) : renderer_(renderer) {}

    float width(std::string_view text, float size, Font font = Font::Regular);
    /// Breaks `text` between words into lines no wider than `most`.
    std::vector<std::string> wrapped(std::string_view text, float most, float size,
                                     Font font = Font::Regular);
    /// Cut short with "…" if it is wider than `most`.
    std::string fitted(std::string_view text, float most, float size, Font font = Font::Regular);

    /// Opaque, whatever the text's alpha. Null if there is nothing to see.
    SDL_Texture* texture_of(const Text& text);
    void end_frame();

private:
    TTF_Font* face(Font font, float size);
    std::size_t bytes_that_fit(std::string_view text, float most, float size, Font font);

    SDL_Renderer* renderer_;
    std::map<std::pair<Font, int>, Owned<TTF_Font, TTF_CloseFont>> faces_;
    AgingCache<std::string, float> widths_;
    AgingCache<std::string, Texture> textures_;
};

}  // namespace skerry::window
