#include "export/picture.hpp"

#include "core/error.hpp"
#include "draw/text/runs.hpp"
#include "export/canvas.hpp"
#include "export/png_writer.hpp"
#include "export/svg.hpp"

namespace skerry {
namespace {

/// Stacks `count` scenes of the same width into a PNG.
void write_png(const Path& path, const PngHeader& header, std::size_t count,
               const std::function<const Scene&(std::size_t)>& scene_at, Progress& progress) {
    AtomicFile file(path);
    PngWriter writer(header, [&](std::string_view bytes) { file.write(bytes); });
    progress.begin(header.size.rows);
    Pixels pixels;
    for (std::size_t index = 0; index < count; ++index) {
        rasterise(scene_at(index), pixels);
        if (pixels.size().cols != header.size.cols)
            refuse("the pages of a PNG must be of one width");
        for (int row = 0; row < pixels.size().rows; ++row) {
            writer.add_row(pixels.row(row));
            progress.advance();
        }
    }
    file.commit();
}

}  // namespace

bool is_picture_path(const Path& path) {
    const std::string extension = extension_of(path);
    return extension == ".png" || extension == ".svg" || extension == ".pdf";
}

void write_picture(const Path& path, std::span<const Scene> pages, Progress& progress,
                   const PictureOptions& options) {
    if (!is_picture_path(path)) refuse("{} must end in .png, .svg or .pdf", path.string());
    if (extension_of(path) == ".png") {
        PngHeader header{.notes = {{"Title", printable(options.title)}}};
        for (const Scene& page : pages) {
            const GridSize size = pixel_size_of(page.bounds);
            header.size = {header.size.rows + size.rows, size.cols};
        }
        const auto page_at = [&](std::size_t index) -> const Scene& { return pages[index]; };
        return write_png(path, header, pages.size(), page_at, progress);
    }
    AtomicFile file(path);
    std::size_t shape_count = 0;
    for (const Scene& page : pages) shape_count += page.shapes.size();
    progress.begin(shape_count);
    const auto encode = extension_of(path) == ".svg" ? svg_of : pdf_of;
    file.write(encode(pages, options.pixels_per_inch, options.title, progress));
    file.commit();
}

void write_png_in_bands(const Path& path, Rect bounds, const std::function<void(Scene& band)>& draw,
                        const std::map<std::string, std::string>& notes, Progress& progress) {
    constexpr int band_rows = 256;
    const GridSize size = pixel_size_of(bounds);
    Scene band;
    const auto next_band = [&](std::size_t) -> const Scene& {
        band = {bounds.cut_top(band_rows)};
        draw(band);
        return band;
    };
    write_png(path, {.size = size, .notes = notes}, (size.rows + band_rows - 1) / band_rows,
              next_band, progress);
}

}  // namespace skerry
