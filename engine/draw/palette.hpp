#pragma once

#include <array>
#include <cstdint>

#include "draw/colour.hpp"

// Every colour and every gap in Skerry comes from this file.

namespace skerry {

/// The spacing scale, in pixels at 1280×720.
namespace space {
inline constexpr float tight = 4;
inline constexpr float small = 8;
inline constexpr float medium = 12;
inline constexpr float large = 20;
}  // namespace space

enum class Theme : std::uint8_t { Dark, Light, HighContrast };

struct Palette {
    // Around the board. Every text colour has a contrast of 4.5:1 on every surface.
    Colour sea;       // fills the window, round the board
    Colour on_sea;    // text on that
    Colour shadow;    // under whatever floats on it
    Colour backdrop;  // surface: a well in a card, and the page of a picture
    Colour panel;     // surface
    Colour control;   // surface: buttons, tracks, cards
    Colour edge;      // borders and hovered controls
    Colour text;
    Colour quiet_text;
    Colour accent;                 // text, and the fill of whatever is chosen
    Colour on_accent;              // text on a fill of accent, good, warning or bad
    Colour good;                   // text
    Colour warning;                // text
    Colour bad;                    // text
    std::array<Colour, 5> series;  // lines of a plot

    // On the board.
    Colour water = rgb(0xA9DDF3);
    Colour ripple = rgb(0x9CD3ED);  // grid lines
    Colour pit = rgb(0x14264B);
    Colour pit_texture = rgb(0x3C5588);
    Colour sand = rgb(0xF8EFC9);
    Colour land = rgb(0x6CC283);
    Colour trail = rgb(0x2C7A4B);  // the order in which land was added
    Colour trying = rgb(0xCDEB4B);
    Colour candidate = rgb(0xCDF3D3);
    Colour seed = rgb(0xFF9A2E);
    Colour flash = rgb(0xDE2A35);
    Colour highlight = rgb(0xFFE56B);  // whatever is being pointed out
    Colour route = rgb(0x7A3FD1);      // a maze's solution, a hint
    Colour ink = rgb(0x0E1B33);        // marks and text on any light board colour
    Colour paper = rgb(0xFFFFFF);      // marks on any dark one, and the printed page
};

inline constexpr Palette dark_palette{
    .sea = rgb(0x12304F),
    .on_sea = rgb(0xF1F7FB),
    .shadow = rgb(0x0A1F36),
    .backdrop = rgb(0x061220),
    .panel = rgb(0x0B1C30),
    .control = rgb(0x1A3552),
    .edge = rgb(0x2F5578),
    .text = rgb(0xF1F7FB),
    .quiet_text = rgb(0xA3BED3),
    .accent = rgb(0x5ED6E0),
    .on_accent = rgb(0x08202E),
    .good = rgb(0x7FE09A),
    .warning = rgb(0xFFC65C),
    .bad = rgb(0xFF9490),
    .series = {rgb(0x5ED6E0), rgb(0xFFC65C), rgb(0xD3A6FF), rgb(0x7FE09A), rgb(0xFF9490)},
};

inline constexpr Palette light_palette{
    .sea = rgb(0x5BB2E5),
    .on_sea = rgb(0x0E2A44),
    .shadow = rgb(0x4A9CD1),
    .backdrop = rgb(0xF5F4EC),
    .panel = rgb(0xFFFDF7),
    .control = rgb(0xE6EDF2),
    .edge = rgb(0xCBD8E2),
    .text = rgb(0x12304A),
    .quiet_text = rgb(0x4A647A),
    .accent = rgb(0x12304A),
    .on_accent = rgb(0xFFFFFF),
    .good = rgb(0x17713F),
    .warning = rgb(0x8F5400),
    .bad = rgb(0xC21F2C),
    .series = {rgb(0x07667A), rgb(0xC26A00), rgb(0x7A3FD1), rgb(0x186B37), rgb(0xB3202A)},
};

inline constexpr Palette high_contrast_palette{
    .sea = rgb(0x000000),
    .on_sea = rgb(0xFFFFFF),
    .shadow = rgb(0xFFFFFF),
    .backdrop = rgb(0x000000),
    .panel = rgb(0x000000),
    .control = rgb(0x2B2B2B),
    .edge = rgb(0x6A6A6A),
    .text = rgb(0xFFFFFF),
    .quiet_text = rgb(0xE6E6E6),
    .accent = rgb(0xFFE600),
    .on_accent = rgb(0x000000),
    .good = rgb(0x6BFF95),
    .warning = rgb(0xFFC65C),
    .bad = rgb(0xFFA3A0),
    .series = {rgb(0xFFE600), rgb(0x5EE7FF), rgb(0xF0A6FF), rgb(0x6BFF95), rgb(0xFFFFFF)},
    .water = rgb(0xD6F0FF),
    .ripple = rgb(0x7FB2D1),
    .pit = rgb(0x000A2E),
    .pit_texture = rgb(0x7C93C9),
    .sand = rgb(0x00300F),
    .land = rgb(0x3DB562),
    .trail = rgb(0x00300F),
    .candidate = rgb(0xA5F0B4),
    .flash = rgb(0xC80010),
    .ink = rgb(0x000000),
};

constexpr const Palette& palette_of(Theme theme) {
    switch (theme) {
        case Theme::Light: return light_palette;
        case Theme::HighContrast: return high_contrast_palette;
        default: return dark_palette;
    }
}

}  // namespace skerry
