#include "draw/text/wrapping.hpp"

#include <hb.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "core/text.hpp"
#include "draw/text/shaping.hpp"

namespace skerry {
namespace {

/// So that text fits a width that was measured from it, whatever the order of adding up.
constexpr float rounding_slack = 0.01F;

std::size_t count_that_fit(std::span<const Cluster> clusters, float most) {
    std::size_t count = 0;
    for (const Cluster& cluster : clusters) {
        most -= std::abs(cluster.finish - cluster.start);
        if (most < -rounding_slack) break;
        ++count;
    }
    return count;
}

char32_t first_character(std::string_view text, const Cluster& cluster) {
    return utf8::peek_next(text.begin() + static_cast<std::ptrdiff_t>(cluster.begin), text.end());
}

/// Chinese and Japanese have no spaces, and may break before any letter that follows no bracket.
bool is_good_break(char32_t before, char32_t after) {
    if (before == U' ' || after == U' ') return true;
    hb_unicode_funcs_t* const unicode = hb_unicode_funcs_get_default();
    const hb_script_t script = hb_unicode_script(unicode, after);
    const auto category = hb_unicode_general_category(unicode, before);
    return (script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA ||
            script == HB_SCRIPT_KATAKANA) &&
           category != HB_UNICODE_GENERAL_CATEGORY_OPEN_PUNCTUATION &&
           category != HB_UNICODE_GENERAL_CATEGORY_INITIAL_PUNCTUATION;
}

/// How many of `clusters` go on the next line: at least one.
std::size_t line_length(std::string_view text, std::span<const Cluster> clusters, float most) {
    const std::size_t fitting = std::max<std::size_t>(count_that_fit(clusters, most), 1);
    if (fitting == clusters.size()) return fitting;
    for (std::size_t length = fitting; length > 0; --length) {
        if (is_good_break(first_character(text, clusters[length - 1]),
                          first_character(text, clusters[length]))) {
            return length;
        }
    }
    return fitting;
}

}  // namespace

std::vector<std::string> wrapped_text(std::string_view text, float most, float size, Font font) {
    const ShapedLine whole = shaped(text, size, font);
    const std::string_view paragraph = whole.text;
    const bool right_to_left = reads_right_to_left(paragraph);
    const std::vector<Cluster> clusters = whole.clusters();
    std::vector<std::string> lines;
    for (std::span rest(clusters); !rest.empty();) {
        const std::size_t begin = rest.front().begin;
        if (paragraph.substr(begin, rest.front().end - begin) == " ") {
            rest = rest.subspan(1);
            continue;
        }
        const std::size_t length = line_length(paragraph, rest, most);
        std::string& line =
            lines.emplace_back(trimmed(paragraph.substr(begin, rest[length - 1].end - begin)));
        // An invisible mark keeps the paragraph's direction in a line that starts with a foreign
        // word.
        if (reads_right_to_left(line) != right_to_left)
            line.insert(0, right_to_left ? "\u200F" : "\u200E");
        rest = rest.subspan(length);
    }
    return lines;
}

std::string fitted_text(std::string_view text, float most, float size, Font font) {
    const ShapedLine whole = shaped(text, size, font);
    if (whole.width <= most + rounding_slack) return whole.text;
    const std::vector<Cluster> clusters = whole.clusters();
    const std::size_t kept = count_that_fit(clusters, most - text_width("…", size, font));
    return whole.text.substr(0, kept > 0 ? clusters[kept - 1].end : 0) + "…";
}

float size_to_fit(std::string_view text, float most, float size, Font font) {
    return std::min(size, std::floor(size * most / (text_width(text, size, font) + 1)));
}

}  // namespace skerry
