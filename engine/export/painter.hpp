#pragma once

#include <cairo.h>

#include <memory>

#include "draw/scene.hpp"
#include "export/pixels.hpp"

namespace skerry {

struct CairoReleaser {
    void operator()(cairo_surface_t* surface) const { cairo_surface_destroy(surface); }
    void operator()(cairo_t* cairo) const { cairo_destroy(cairo); }
};
using CairoSurface = std::unique_ptr<cairo_surface_t, CairoReleaser>;

/// Refuses, unless all is well.
void check_cairo(cairo_status_t status);

/// Draws shapes with cairo, on a PDF's page or on the pixels of a sprite.
class Painter {
public:
    /// `origin` is the point of the scene that lands on the surface's top left corner.
    explicit Painter(cairo_surface_t* surface, Point origin = {}, double scale = 1);

    void paint(const Shape& shape);
    void paint(const Drawing& drawing);

private:
    void draw(const Box& box);
    void draw(const Line& line);
    void draw(const Figure& figure);
    void draw(const Stamp& stamp) { paint(figures_of(stamp)); }
    void draw(const Mosaic& mosaic) { paint(figures_of(mosaic)); }
    void draw(const Text& text);
    void draw(const Image& image);
    void use(Colour colour);

    std::unique_ptr<cairo_t, CairoReleaser> owned_;
    cairo_t* cairo_;
};

/// The same shapes as figures.
Figure figure_of(const Box& box);
Figure figure_of(const Line& line);

/// Text as exported pictures show it.
TextMask painted_text_mask(const Text& text);

}  // namespace skerry
