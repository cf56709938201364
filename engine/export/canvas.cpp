#include "export/canvas.hpp"

#include <cairo-pdf.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "draw/text/runs.hpp"
#include "export/encoded_bytes.hpp"
#include "export/painter.hpp"
#include "export/rasteriser.hpp"

namespace skerry {

GridSize pixel_size_of(Rect bounds) {
    const auto fits = [](float extent) { return extent > 0 && extent <= max_picture_extent; };
    if (!fits(bounds.width) || !fits(bounds.height)) {
        refuse("a picture must be 1 to {} pixels each way, and this would be {:.0f} by {:.0f}",
               with_commas(max_picture_extent), bounds.width, bounds.height);
    }
    return {static_cast<int>(std::ceil(bounds.height)), static_cast<int>(std::ceil(bounds.width))};
}

void rasterise(const Scene& scene, Pixels& pixels) {
    const GridSize size = pixel_size_of(scene.bounds);
    if (pixels.size() != size) pixels = Pixels(size);
    Rasteriser rasteriser;
    rasteriser.add(scene, scene.bounds.top_left());
    rasteriser.paint(PixelView::of(pixels));
}

std::string pdf_of(std::span<const Scene> pages, float pixels_per_inch, const std::string& title,
                   Progress& progress) {
    const double points_per_pixel = 72 / double{pixels_per_inch};
    EncodedBytes pdf;
    const auto collect = [](void* encoded, const unsigned char* bytes, unsigned count) {
        return EncodedBytes::append(encoded, bytes, count) ? CAIRO_STATUS_SUCCESS
                                                           : CAIRO_STATUS_NO_MEMORY;
    };
    const CairoSurface surface(cairo_pdf_surface_create_for_stream(collect, &pdf, 1, 1));
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                   printable(title).c_str());
    for (const Scene& page : pages) {
        cairo_pdf_surface_set_size(surface.get(), page.bounds.width * points_per_pixel,
                                   page.bounds.height * points_per_pixel);
        Painter painter(surface.get(), page.bounds.top_left(), points_per_pixel);
        for (const Shape& shape : page.shapes) {
            painter.paint(shape);
            progress.advance();
        }
        cairo_surface_show_page(surface.get());
    }
    cairo_surface_finish(surface.get());
    pdf.check();
    check_cairo(cairo_surface_status(surface.get()));
    return pdf.take();
}

}  // namespace skerry
