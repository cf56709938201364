#include "export/svg.hpp"

#include <fmt/format.h>

#include <array>

#include "export/png_writer.hpp"
#include "export/text_painting.hpp"

namespace skerry {
namespace {

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (const unsigned char byte : group) bits = bits << 8 | byte;
        bits <<= 8 * (3 - group.size());
        for (std::size_t digit = 0; digit < 4; ++digit) {
            text += digit <= group.size() ? digits[bits >> (18 - 6 * digit) & 63] : '=';
        }
    }
    return text;
}

/// `part` is "fill" or "stroke".
std::string paint_attributes(std::string_view part, Colour colour) {
    std::string attributes = fmt::format(R"({}="#{:06x}")", part, colour.pixel() & 0xFFFFFF);
    if (colour.alpha < 255) {
        attributes += fmt::format(R"( {}-opacity="{:.3f}")", part, colour.alpha / 255.0);
    }
    return attributes;
}

std::string place_attributes(Rect rect) {
    return fmt::format(R"(x="{}" y="{}" width="{}" height="{}")", rect.x, rect.y, rect.width,
                       rect.height);
}

std::string svg_element(const Box& box) {
    // A stroke straddles its rectangle, and a rim lies inside.
    const Rect rect = box.rect.inset(box.outline / 2);
    const float radius = std::min({box.radius - box.outline / 2, rect.width / 2, rect.height / 2});
    return fmt::format("<rect {}{} {}/>\n", place_attributes(rect),
                       radius > 0 ? fmt::format(R"( rx="{}")", radius) : "",
                       box.outline > 0
                           ? fmt::format(R"({} stroke-width="{}")",
                                         paint_attributes("stroke", box.colour), box.outline)
                           : paint_attributes("fill", box.colour));
}

std::string svg_element(const Line& line) {
    if (line.points.empty()) return "";
    std::string path;
    for (const Point point : line.points) path += fmt::format(" {},{}", point.x, point.y);
    return fmt::format(
        "<path d=\"M{}{}\" {} stroke-width=\"{}\" stroke-linecap=\"round\" "
        "stroke-linejoin=\"round\"/>\n",
        path, line.points.size() == 1 ? "z" : "", paint_attributes("stroke", line.colour),
        line.width);
}

std::string svg_element(const Figure& figure) {
    if (figure.contour.verbs().empty()) return "";
    std::string path;
    const Point* at = figure.contour.points().data();
    for (const Contour::Verb verb : figure.contour.verbs()) {
        path += "MLCz"[static_cast<std::size_t>(verb)];
        const int count = std::array{1, 1, 3, 0}[static_cast<std::size_t>(verb)];
        for (const Point* const end = at + count; at != end; ++at)
            path += fmt::format("{:.2f},{:.2f} ", at->x, at->y);
    }
    if (figure.stroke <= 0)
        return fmt::format("<path d=\"{}\" {}/>\n", path, paint_attributes("fill", figure.colour));
    return fmt::format(
        "<path d=\"{}\" {} stroke-width=\"{}\" stroke-linecap=\"round\" "
        "stroke-linejoin=\"round\"/>\n",
        path, paint_attributes("stroke", figure.colour), figure.stroke);
}

template <class Stamps>
std::string svg_element(const Stamps& stamps) {
    std::string elements;
    for (const Figure& figure : figures_of(stamps)) elements += svg_element(figure);
    return elements;
}

std::string svg_element(const Text& text) {
    return svg_text(text, paint_attributes("fill", text.colour));
}

std::string svg_element(const Image& image) {
    const GridSize size = image.pixels->size();
    if (size.cell_count() == 0) return "";
    std::string png;
    PngWriter writer({.size = size}, [&](std::string_view bytes) { png += bytes; });
    for (int row = 0; row < size.rows; ++row) writer.add_row(image.pixels->row(row));
    return fmt::format(
        "<image {} preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" "
        "style=\"image-rendering:pixelated\" xlink:href=\"data:image/png;base64,{}\"/>\n",
        place_attributes(image.rect), base64(png));
}

}  // namespace

std::string svg_of(std::span<const Scene> pages, float pixels_per_inch, const std::string& title,
                   Progress& progress) {
    Rect whole;
    std::string body;
    for (const Scene& page : pages) {
        const Rect bounds = page.bounds;
        const Rect place{0, whole.bottom(), bounds.width, bounds.height};
        whole = whole.joined(place);
        body += fmt::format("<svg {} viewBox=\"{} {} {} {}\">\n", place_attributes(place), bounds.x,
                            bounds.y, bounds.width, bounds.height);
        for (const Shape& shape : page.shapes) {
            body += std::visit([](const auto& kind) { return svg_element(kind); }, shape);
            progress.advance();
        }
        body += "</svg>\n";
    }
    return fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 width="{:g}pt" height="{:g}pt" viewBox="0 0 {} {}" fill="none"
 xml:space="preserve">
<title>{}</title>
{}</svg>
)",
        whole.width * 72 / pixels_per_inch, whole.height * 72 / pixels_per_inch, whole.width,
        whole.height, xml_text(title), body);
}

}  // namespace skerry
