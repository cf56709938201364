#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "core/files.hpp"
#include "core/progress.hpp"
#include "draw/scene.hpp"

namespace skerry {

struct PictureOptions {
    std::string title;           // for the file's properties; it is not drawn
    float pixels_per_inch = 96;  // sets the size of an SVG or a PDF on paper
};

/// Whether write_picture() knows the extension: .png, .svg or .pdf.
bool is_picture_path(const Path& path);

/// One scene a page. Only PDF has pages, so in the others they follow one below another.
void write_picture(const Path& path, std::span<const Scene> pages, Progress& progress,
                   const PictureOptions& options = {});

inline void write_picture(const Path& path, const Scene& scene, Progress& progress,
                          const PictureOptions& options = {}) {
    write_picture(path, std::span(&scene, 1), progress, options);
}

/// Writes a PNG that may be too large to hold, by asking for the scene of one band at a time.
/// `notes` go into its text chunks, by keyword.
void write_png_in_bands(const Path& path, Rect bounds, const std::function<void(Scene& band)>& draw,
                        const std::map<std::string, std::string>& notes, Progress& progress);

}  // namespace skerry
