#pragma once

#include <list>
#include <mutex>
#include <utility>

#include "draw/palette.hpp"

namespace skerry {

/// `Art(palette)`, made once for each palette and kept, since a stamp is only quick while its
/// drawing stays the same object. Exports call this from their own threads.
template <class Art>
const Art& made_for(const Palette& palette) {
    static std::mutex mutex;
    static std::list<std::pair<Palette, Art>> made;
    const std::scoped_lock lock(mutex);
    for (const auto& [its_palette, art] : made) {
        if (its_palette == palette) return art;
    }
    return made.emplace_back(palette, Art(palette)).second;
}

}  // namespace skerry
