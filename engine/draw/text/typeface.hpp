#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "draw/fonts.hpp"

struct hb_font_t;

// Any thread may call these. A typeface lasts as long as the program.

namespace skerry {

/// One face of a font file, embedded or the system's.
struct Typeface {
    std::string_view bytes;
    int index = 0;              // which of the file's faces
    std::string system_family;  // empty if it is embedded
    std::shared_ptr<hb_font_t> shaper;

    bool has(char32_t character) const;
};

const Typeface& typeface_of(Font font);

/// The font itself if it has `character`, else another of ours, else one of the system's. If none
/// has, it is the font itself, which draws a box.
const Typeface& typeface_for(char32_t character, Font font);

/// A sentence on the characters that no font had, of those first asked for since the last call.
std::optional<std::string> take_font_warning();

}  // namespace skerry
