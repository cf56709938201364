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

    // On the board, where each of these has a meaning.
    Colour water = rgb(0x7ACAEF);
    Colour on_water = rgb(0x0E1B33);  // marks and text on that
    Colour ripple = rgb(0x68B9E3);    // grid lines
    Colour pit = rgb(0x101E48);
    Colour pit_texture = rgb(0x2F64AC);  // the upper slope of a trench
    Colour rock = rgb(0xB5A9A3);
    Colour rock_shade = rgb(0x746B7C);
    Colour sand = rgb(0xF9E6AE);
    Colour land = rgb(0x78CB74);
    Colour footpath = rgb(0xFFF6D6);  // the call stack
    Colour trail = rgb(0x2C7A4B);     // marks on land and on candidates
    Colour trying = rgb(0xD9F24B);
    Colour candidate = rgb(0xCDF6D3);
    Colour seed = rgb(0xFF9A2E);
    Colour flash = rgb(0xDE2A35);
    Colour highlight = rgb(0xFFE56B);  // whatever is being pointed out
    Colour route = rgb(0x7A3FD1);      // a maze's solution, a hint
    Colour ink = rgb(0x0E1B33);        // marks and text on any light board colour
    Colour paper = rgb(0xFFFFFF);      // marks on any dark one, and the printed page

    // Scenery, which means nothing.
    Colour shallows = rgb(0xB4F0EC);
    Colour foam = rgb(0xFFFFFF);
    Colour cliff = rgb(0xCE9F5E);
    Colour hilltop = rgb(0xC4E88F);
    Colour leaves = rgb(0x36995F);
    Colour wall = rgb(0xFFFBF0);
    Colour window = rgb(0x35507A);
    std::array<Colour, 3> roofs{rgb(0xD9603F), rgb(0x3F6FB5), rgb(0xE0A030)};
    Colour storm = rgb(0x4C6785);
    bool night = false;  // lamps glow, and the moon is on the water

    friend bool operator==(const Palette&, const Palette&) = default;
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
    .water = rgb(0x234C7C),
    .on_water = rgb(0xF1F7FB),
    .ripple = rgb(0x356193),
    .pit = rgb(0x030716),
    .pit_texture = rgb(0x152F5C),
    .rock = rgb(0x7B7C94),
    .rock_shade = rgb(0x434763),
    .sand = rgb(0xBDBBA4),
    .land = rgb(0x479873),
    .footpath = rgb(0xF4E7B8),
    .trail = rgb(0x17513F),
    .candidate = rgb(0xA9E3C4),
    .shallows = rgb(0x4A9BB5),
    .foam = rgb(0xCDE9F7),
    .cliff = rgb(0x6F6C70),
    .hilltop = rgb(0x7DBB92),
    .leaves = rgb(0x1F6656),
    .wall = rgb(0x6F7BA0),
    .window = rgb(0xFFE875),
    .roofs = {rgb(0xB05448), rgb(0x2D4682), rgb(0xA87C3C)},
    .storm = rgb(0x3A4660),
    .night = true,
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
    .water = rgb(0xBFE6FF),
    .on_water = rgb(0x000000),
    .ripple = rgb(0x6FA2C4),
    .pit = rgb(0x000A2E),
    .pit_texture = rgb(0x24407F),
    .rock = rgb(0x969696),
    .rock_shade = rgb(0x383838),
    .sand = rgb(0xFFF3C4),
    .land = rgb(0x3DB562),
    .footpath = rgb(0xFFFFFF),
    .trail = rgb(0x00300F),
    .candidate = rgb(0xA5F0B4),
    .flash = rgb(0xC80010),
    .ink = rgb(0x000000),
    .shallows = rgb(0xE8FAFF),
    .foam = rgb(0x00300F),
    .cliff = rgb(0x00300F),
    .hilltop = rgb(0x7AD68A),
    .leaves = rgb(0x0B6630),
    .window = rgb(0x000000),
    .storm = rgb(0x7F98B0),
};

constexpr const Palette& palette_of(Theme theme) {
    switch (theme) {
        case Theme::Light: return light_palette;
        case Theme::HighContrast: return high_contrast_palette;
        default: return dark_palette;
    }
}

}  // namespace skerry
