#pragma once

#include <SDL.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace skerry::window {

template <auto Destroy>
struct Destroyer {
    template <class Object>
    void operator()(Object* object) const {
        Destroy(object);
    }
};

/// Owns a C object that `Destroy` frees.
template <class Object, auto Destroy>
using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;
using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// Passes on what SDL made, or throws SDL's reason for not making it.
template <class Object>
Object* checked(Object* object) {
    if (object == nullptr) throw std::runtime_error(SDL_GetError());
    return object;
}

/// How much one notch of the wheel zooms.
inline constexpr float zoom_per_notch = 1.25F;

inline std::string clipboard_text() {
    return Owned<char, SDL_free>(SDL_GetClipboardText()).get();
}

}  // namespace skerry::window
