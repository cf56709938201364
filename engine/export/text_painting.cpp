#include "export/text_painting.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>

#include <array>
#include <map>
#include <mutex>
#include <vector>

#include "core/error.hpp"
#include "draw/text/shaping.hpp"

namespace skerry {
namespace {

cairo_font_face_t* load_face(const Typeface& typeface) {
    static FT_Library library = nullptr;
    FT_Face face = nullptr;
    FT_Error error = library == nullptr ? FT_Init_FreeType(&library) : 0;
    if (error == 0) {
        error =
            FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(typeface.bytes.data()),
                               static_cast<FT_Long>(typeface.bytes.size()), typeface.index, &face);
    }
    if (error != 0) refuse("the picture's font cannot be loaded: FreeType error {}", error);
    return cairo_ft_font_face_create_for_ft_face(face, FT_LOAD_NO_HINTING);
}

/// Faces are kept for good, because cairo's caches hold on to them. One that has met an error
/// repeats it for ever, so a fresh one takes its place.
cairo_font_face_t* face_of(const Typeface& typeface) {
    static std::mutex mutex;
    static auto& faces = *new std::map<const Typeface*, cairo_font_face_t*>;
    const std::scoped_lock lock(mutex);
    cairo_font_face_t*& face = faces[&typeface];
    if (face == nullptr || cairo_font_face_status(face) != CAIRO_STATUS_SUCCESS) {
        face = load_face(typeface);
    }
    return face;
}

/// Told which characters each glyph stands for, cairo keeps a PDF's text selectable.
void paint_run(cairo_t* cairo, const ShapedRun& run, std::string_view text, Point origin) {
    std::vector<cairo_glyph_t> glyphs;
    glyphs.reserve(run.glyphs.size());
    for (const Glyph& glyph : run.glyphs) {
        glyphs.push_back({glyph.id, origin.x + glyph.at.x, origin.y + glyph.at.y});
    }
    std::vector<cairo_text_cluster_t> clusters;
    clusters.reserve(run.clusters.size());
    for (const Cluster& cluster : run.clusters) {
        clusters.push_back({static_cast<int>(cluster.end - cluster.begin), cluster.glyph_count});
    }
    if (glyphs.empty()) return;
    cairo_set_font_face(cairo, face_of(*run.typeface));
    cairo_show_text_glyphs(
        cairo, text.data(), static_cast<int>(text.size()), glyphs.data(),
        static_cast<int>(glyphs.size()), clusters.data(), static_cast<int>(clusters.size()),
        run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
}

struct SvgFont {
    std::string_view family;
    std::string_view stand_ins;  // for a viewer that lacks it
    int weight;
};

constexpr std::array<SvgFont, 5> svg_fonts{{
    {"Inter", "Helvetica, Arial, sans-serif", 500},
    {"Inter", "Helvetica, Arial, sans-serif", 600},
    {"'JetBrains Mono'", "Menlo, Consolas, monospace", 500},
    {"Quicksand", "Inter, Helvetica, Arial, sans-serif", 700},
    {"'Material Icons'", "sans-serif", 400},
}};

/// The font's own family, and then those of the system's that the line needs.
std::string svg_families(const SvgFont& font, const std::vector<TextRun>& runs) {
    std::string families(font.family);
    for (const TextRun& run : runs) {
        const std::string& name = run.typeface->system_family;
        if (name.empty() || name.find_first_of("'\"\\") != name.npos) continue;
        const std::string entry = fmt::format(", '{}'", xml_text(name));
        if (families.find(entry) == families.npos) families += entry;
    }
    return fmt::format("{}, {}", families, font.stand_ins);
}

}  // namespace

void paint_text(cairo_t* cairo, const Text& text) {
    if (text.size <= 0) return;
    const ShapedLine line = shaped(text.text, text.size, text.font);
    const Point origin = text.anchor + Point{-line.width * static_cast<float>(text.align) / 2,
                                             baseline_drop(text.font, text.size)};
    cairo_set_font_size(cairo, text.size);
    for (const ShapedRun& run : line.runs) paint_run(cairo, run, line.text_of(run), origin);
}

std::string svg_text(const Text& text, std::string_view fill) {
    const std::string line = printable(text.text);
    const bool right_to_left = reads_right_to_left(line);
    constexpr std::array anchors{"start", "middle", "end"};
    const auto align = static_cast<std::size_t>(text.align);
    const SvgFont& font = svg_fonts[static_cast<std::size_t>(text.font)];
    return fmt::format(
        "<text x=\"{}\" y=\"{}\" font-size=\"{}\" text-anchor=\"{}\"{} font-family=\"{}\" "
        "font-weight=\"{}\" {}>{}</text>\n",
        text.anchor.x, text.anchor.y + baseline_drop(text.font, text.size), text.size,
        anchors[right_to_left ? 2 - align : align], right_to_left ? R"( direction="rtl")" : "",
        svg_families(font, runs_of(line, text.font)), font.weight, fill, xml_text(line));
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
