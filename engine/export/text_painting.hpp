#pragma once

#include <cairo.h>

#include <string>

#include "draw/scene.hpp"

// Text in exported pictures.

namespace skerry {

/// Draws the glyphs with cairo's current source, which the caller sets.
void paint_text(cairo_t* cairo, const Text& text);

/// `fill` holds the attributes that colour it.
std::string svg_text(const Text& text, std::string_view fill);

std::string xml_text(std::string_view text);

}  // namespace skerry
