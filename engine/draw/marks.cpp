#include "draw/marks.hpp"

#include "core/text.hpp"

namespace skerry {

Box cell_tile(const BoardView& view, Cell cell, float inset, Colour colour) {
    const float size = view.cell_size();
    const float radius = size < 14 ? 0 : std::round(size * std::max(0.1F, 0.3F - inset));
    return {view.rect_of(cell).inset(std::floor(size * inset + 0.4F)), colour, radius};
}

void label_cell(Scene& scene, const BoardView& view, Cell cell, std::string text, Colour colour) {
    const float size =
        std::floor(view.cell_size() * std::min(0.44F, 1.2F / static_cast<float>(text.size())));
    if (size < view.smallest_label) return;
    scene.add(Text{std::move(text), view.centre_of(cell), size, colour, Align::Centre});
}

void tag_cell(Scene& scene, const BoardView& view, Cell cell, std::string text, Colour plate,
              Colour ink) {
    const auto letters = static_cast<float>(text.size());
    const float size = std::floor(view.cell_size() * std::min(0.4F, 1.15F / letters));
    if (size < 0.75F * view.smallest_label || size < 8) return;
    const Point centre = view.centre_of(cell);
    const float height = std::round(1.3F * size);
    const float width = std::max(height, std::round(size * (0.62F * letters + 0.4F)));
    scene.add(
        Box{{std::round(centre.x - width / 2), std::round(centre.y - height / 2), width, height},
            plate,
            height / 2});
    scene.add(Text{std::move(text), centre, size, ink, Align::Centre});
}

void frame_cell(Scene& scene, const BoardView& view, Cell cell, Colour colour,
                const Palette& palette) {
    const float size = std::max(view.cell_size(), 7.F);
    const float rim = std::max(1.F, std::round(size / 16));
    const Rect rect = Rect::around(view.centre_of(cell), size / 2 + rim);
    scene.add(Box{rect.inset(-1), palette.ink, size / 4 + 1, rim + 3});
    scene.add(Box{rect, colour, size / 4, rim + 1});
}

Colour heat_colour(float share, const Palette& palette) {
    const std::array stops{mix(palette.highlight, palette.paper, 0.5F), palette.seed, palette.flash,
                           mix(palette.flash, palette.ink, 0.55F)};
    const float along = std::clamp(share, 0.F, 0.999F) * static_cast<float>(stops.size() - 1);
    const auto stop = static_cast<std::size_t>(along);
    return mix(stops[stop], stops[stop + 1], along - std::floor(along));
}

float heat_share(int count, int most) {
    return std::log1p(static_cast<float>(count)) /
           std::log1p(static_cast<float>(std::max(most, 1)));
}

void draw_heat(Scene& scene, const BoardView& view, const Grid<int>& counts, int least,
               const Palette& palette) {
    const int most = std::ranges::max(counts.values());
    view.visible_cells().for_each([&](Cell cell) {
        const int count = counts[cell];
        if (count < least) return;
        const float share = heat_share(count, most);
        scene.add(cell_tile(view, cell, 0.05F, heat_colour(share, palette)));
        if (view.cell_size() < 20) return;
        label_cell(scene, view, cell, in_brief(count), share < 0.6F ? palette.ink : palette.paper);
    });
}

void draw_heat_legend(Scene& scene, Rect rect, const std::string& low, const std::string& high,
                      const Palette& palette) {
    constexpr int bands = 32;
    Rect ramp = rect.cut_top(std::round(rect.height * 0.4F));
    const float band_width = ramp.width / bands;
    for (int band = 0; band < bands; ++band) {
        scene.add(Box{ramp.cut_left(band_width),
                      heat_colour(static_cast<float>(band) / (bands - 1), palette)});
    }
    const float size = std::round(rect.height * 0.6F);
    scene.add(Text{low, {rect.x, rect.centre().y}, size, palette.quiet_text});
    scene.add(Text{high, {rect.right(), rect.centre().y}, size, palette.quiet_text, Align::Right});
}

}  // namespace skerry
