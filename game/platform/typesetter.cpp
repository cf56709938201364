#include "platform/typesetter.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/text/shaping.hpp"
#include "draw/text/wrapping.hpp"

namespace skerry::window {
namespace {

float whole_size(float size) {
    return std::clamp(std::round(size), 1.F, 400.F);
}

std::string key_of(std::string_view text, float size, Font font, float most = 0) {
    return fmt::format(FMT_COMPILE("{} {} {} {}"), nearest_pixel(whole_size(size)),
                       static_cast<int>(font), pixel_below(most), text);
}

/// Light hinting leaves advances as the engine measures them. Small words are unevenly spaced on
/// whole pixels, but drawing between pixels takes four times as long, so logs and numbers do not.
int hinting_for(const Text& text, const ShapedRun& run) {
    const bool small_words = text.size < 24 && text.font != Font::Mono && run.glyphs.size() > 4;
    return small_words ? TTF_HINTING_LIGHT_SUBPIXEL : TTF_HINTING_LIGHT;
}

struct DrawnRun {
    Surface surface;  // a pixel's index is its coverage
    PixelRect place;  // from the left end of the baseline
};

/// How far down the baseline is. SDL_ttf adds rows, without telling, for accents above the ascent.
int baseline_in(const SDL_Surface& surface, const TTF_Font* face) {
    const auto* const top_row = static_cast<const std::uint8_t*>(surface.pixels);
    const bool touches_top = std::count(top_row, top_row + surface.w, 0) < surface.w;
    return TTF_FontAscent(face) + (touches_top ? surface.h - TTF_FontHeight(face) : 0);
}

DrawnRun draw_run(TTF_Font* face, const ShapedRun& run, std::string_view text) {
    if (face == nullptr) return {};
    TTF_SetFontDirection(face, run.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(face, run.script.c_str());
    Surface surface(TTF_RenderUTF8_Shaded(face, std::string(text).c_str(), {255, 255, 255, 255},
                                          {0, 0, 0, 255}));
    if (!surface) return {};
    const PixelRect place = PixelRect{0, 0, surface->w, surface->h}.moved(
        nearest_pixel(run.left), -baseline_in(*surface, face));
    return {std::move(surface), place};
}

/// Neighbouring runs may overlap, so the greater coverage wins.
void merge_into(Grid<std::uint8_t>& coverage, const SDL_Surface& surface, PixelRect place) {
    const auto* pixels = static_cast<const std::uint8_t*>(surface.pixels);
    for (int row = place.top; row < place.bottom; ++row, pixels += surface.pitch) {
        std::uint8_t* const merged = coverage.row(row).data() + place.left;
        std::transform(pixels, pixels + place.width(), merged, merged,
                       [](std::uint8_t a, std::uint8_t b) { return std::max(a, b); });
    }
}

}  // namespace

TTF_Font* Typesetter::face(const Typeface& typeface, float size, int hinting) {
    const int pixels = nearest_pixel(size);
    auto& face = faces_[{&typeface, pixels, hinting}];
    if (!face) {
        SDL_RWops* const stream =
            SDL_RWFromConstMem(typeface.bytes.data(), static_cast<int>(typeface.bytes.size()));
        face.reset(TTF_OpenFontIndexRW(stream, 1, pixels, typeface.index));
        if (face) TTF_SetFontHinting(face.get(), hinting);
    }
    return face.get();
}

float Typesetter::width(std::string_view text, float size, Font font) {
    return widths_.get(key_of(text, size, font),
                       [&] { return std::ceil(text_width(text, whole_size(size), font)); });
}

std::vector<std::string> Typesetter::wrapped(std::string_view text, float most, float size,
                                             Font font) {
    return wrappings_.get(key_of(text, size, font, most), [&] {
        return wrapped_text(text, std::floor(most), whole_size(size), font);
    });
}

std::string Typesetter::fitted(std::string_view text, float most, float size, Font font) {
    return fittings_.get(key_of(text, size, font, most), [&] {
        return fitted_text(text, std::floor(most), whole_size(size), font);
    });
}

TextMask Typesetter::mask_of(const Text& text) {
    const float size = whole_size(text.size);
    const ShapedLine line = shaped(text.text, size, text.font);
    std::vector<DrawnRun> runs;
    PixelRect all;
    for (const ShapedRun& run : line.runs) {
        DrawnRun drawn =
            draw_run(face(*run.typeface, size, hinting_for(text, run)), run, line.text_of(run));
        if (!drawn.surface) continue;
        all = {std::min(all.left, drawn.place.left), std::min(all.top, drawn.place.top),
               std::max(all.right, drawn.place.right), std::max(all.bottom, drawn.place.bottom)};
        runs.push_back(std::move(drawn));
    }
    if (runs.empty()) return {};

    TextMask mask{Grid<std::uint8_t>({all.height(), all.width()}),
                  {all.top + nearest_pixel(baseline_drop(text.font, size)),
                   all.left - nearest_pixel(line.width * static_cast<float>(text.align) / 2)}};
    for (const DrawnRun& run : runs) {
        merge_into(mask.coverage, *run.surface, run.place.moved(-all.left, -all.top));
    }
    return mask;
}

void Typesetter::end_frame() {
    widths_.end_frame();
    wrappings_.end_frame();
    fittings_.end_frame();
}

}  // namespace skerry::window
