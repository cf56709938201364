#include "export/text_painting.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>

#include <array>
#include <mutex>

#include "core/error.hpp"
#include "export/canvas.hpp"

namespace skerry {
namespace {

cairo_font_face_t* load_face(Font font) {
    static FT_Library library = nullptr;
    const std::string_view bytes = font_bytes(font);
    FT_Face face = nullptr;
    FT_Error error = library == nullptr ? FT_Init_FreeType(&library) : 0;
    if (error == 0) {
        error = FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                   std::ssize(bytes), 0, &face);
    }
    if (error != 0) refuse("the picture's font cannot be loaded: FreeType error {}", error);
    return cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
}

/// Faces are kept for good, because cairo's caches hold on to them. One that has met an error
/// repeats it for ever, so a fresh one takes its place.
cairo_font_face_t* face_of(Font font) {
    static std::mutex mutex;
    static std::array<cairo_font_face_t*, 5> faces{};
    const std::scoped_lock lock(mutex);
    cairo_font_face_t*& face = faces[static_cast<std::size_t>(font)];
    if (face == nullptr || cairo_font_face_status(face) != CAIRO_STATUS_SUCCESS) {
        face = load_face(font);
    }
    return face;
}

/// How far below its anchor the baseline of `text` lies.
float baseline_drop(const Text& text) {
    return text.size * (text.font == Font::Icon ? 0.5F : 0.364F);
}

}  // namespace

void paint_text(cairo_t* cairo, const Text& text) {
    if (text.size <= 0) return;
    const std::string shown = printable(text.text);
    cairo_set_font_face(cairo, face_of(text.font));
    cairo_set_font_size(cairo, text.size);
    cairo_text_extents_t extents;
    cairo_text_extents(cairo, shown.c_str(), &extents);
    cairo_move_to(cairo, text.anchor.x - extents.x_advance * static_cast<int>(text.align) / 2,
                  text.anchor.y + baseline_drop(text));
    cairo_show_text(cairo, shown.c_str());
    cairo_new_path(cairo);
}

std::string svg_text(const Text& text, std::string_view fill) {
    constexpr std::array anchors{"start", "middle", "end"};
    constexpr std::array fonts{"", R"( font-weight="bold")",
                               R"( font-family="JetBrains Mono, monospace")",
                               R"( font-family="Quicksand, sans-serif" font-weight="bold")",
                               R"( font-family="Material Icons")"};
    return fmt::format(
        "<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\"{} {}>{}</text>\n",
        text.anchor.x, text.anchor.y + baseline_drop(text), text.size,
        anchors[static_cast<std::size_t>(text.align)], fonts[static_cast<std::size_t>(text.font)],
        fill, xml_text(text.text));
}

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            default: escaped += c;
        }
    }
    return escaped;
}

}  // namespace skerry
