#include "draw/text/shaping.hpp"

#include <hb.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

namespace skerry {
namespace {

/// Adds `run` at the right end of `line`.
void append_shaped(ShapedLine& line, const TextRun& run, float size) {
    const std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)> buffer(hb_buffer_create(),
                                                                            hb_buffer_destroy);
    const std::string_view text = line.text_of(run);
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    hb_buffer_set_direction(buffer.get(), run.right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), hb_script_from_string(run.script.c_str(), -1));
    hb_font_t* const font = run.typeface->shaper.get();
    hb_shape(font, buffer.get(), nullptr, 0);

    const float scale = size / static_cast<float>(hb_face_get_upem(hb_font_get_face(font)));
    const auto pixels = [&](hb_position_t units) { return static_cast<float>(units) * scale; };
    const unsigned count = hb_buffer_get_length(buffer.get());
    const std::span glyphs(hb_buffer_get_glyph_infos(buffer.get(), nullptr), count);
    const std::span places(hb_buffer_get_glyph_positions(buffer.get(), nullptr), count);

    ShapedRun& result = line.runs.emplace_back(ShapedRun{run, line.width});
    std::vector<Cluster>& clusters = result.clusters;
    for (unsigned at = 0; at < count; ++at) {
        result.glyphs.push_back(
            {glyphs[at].codepoint,
             {line.width + pixels(places[at].x_offset), -pixels(places[at].y_offset)}});
        if (at == 0 || glyphs[at].cluster != glyphs[at - 1].cluster) {
            clusters.push_back({.begin = run.begin + glyphs[at].cluster, .start = line.width});
        }
        line.width += pixels(places[at].x_advance);
        clusters.back().finish = line.width;
        ++clusters.back().glyph_count;
    }

    if (run.right_to_left) std::ranges::reverse(clusters);
    for (std::size_t at = 0; at < clusters.size(); ++at) {
        clusters[at].end = at + 1 < clusters.size() ? clusters[at + 1].begin : run.end;
        if (run.right_to_left) std::swap(clusters[at].start, clusters[at].finish);
    }
}

}  // namespace

std::vector<Cluster> ShapedLine::clusters() const {
    std::vector<Cluster> all;
    for (const ShapedRun& run : runs)
        all.insert(all.end(), run.clusters.begin(), run.clusters.end());
    std::ranges::sort(all, {}, &Cluster::begin);
    return all;
}

ShapedLine shaped(std::string_view text, float size, Font font) {
    ShapedLine line{printable(text)};
    for (const TextRun& run : runs_of(line.text, font)) append_shaped(line, run, size);
    return line;
}

float text_width(std::string_view text, float size, Font font) {
    return shaped(text, size, font).width;
}

}  // namespace skerry
