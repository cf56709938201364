#include "platform/typesetter.hpp"

#include <fmt/compile.h>
#include <utf8cpp/utf8.h>

#include <cmath>

#include "core/text.hpp"

namespace skerry::window {
namespace {

int whole_size(float size) {
    return std::clamp(static_cast<int>(std::lround(size)), 1, 400);
}

std::string key_of(std::string_view text, float size, Font font) {
    return fmt::format(FMT_COMPILE("{} {} {}"), whole_size(size), static_cast<int>(font), text);
}

}  // namespace

TTF_Font* Typesetter::face(Font font, float size) {
    auto& face = faces_[{font, whole_size(size)}];
    if (!face) {
        const std::string_view file = font_bytes(font);
        SDL_RWops* const stream = SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
        face.reset(checked(TTF_OpenFontRW(stream, 1, whole_size(size))));
        TTF_SetFontHinting(face.get(), TTF_HINTING_LIGHT);
    }
    return face.get();
}

float Typesetter::width(std::string_view text, float size, Font font) {
    return widths_.get(key_of(text, size, font), [&] {
        int pixels = 0;
        TTF_SizeUTF8(face(font, size), std::string(text).c_str(), &pixels, nullptr);
        return static_cast<float>(pixels);
    });
}

std::size_t Typesetter::bytes_that_fit(std::string_view text, float most, float size, Font font) {
    const float whole = width(text, size, font);
    if (whole <= most) return text.size();
    // Start a little past a guess by proportion, and give up one byte at a time.
    const auto guess =
        static_cast<std::size_t>(static_cast<float>(text.size()) * std::max(most, 0.F) / whole);
    std::size_t bytes = std::min(text.size(), guess + 6);
    while (bytes > 0 && (!utf8::is_valid(text.begin(), text.begin() + bytes) ||
                         width(text.substr(0, bytes), size, font) > most)) {
        --bytes;
    }
    return bytes;
}

std::vector<std::string> Typesetter::wrapped(std::string_view text, float most, float size,
                                             Font font) {
    const std::string valid = utf8::replace_invalid(std::string(text));  // file names may not be
    std::vector<std::string> lines;
    for (text = trimmed(valid); !text.empty();) {
        std::size_t end = bytes_that_fit(text, most, size, font);
        if (end < text.size() && text.rfind(' ', end) != text.npos) end = text.rfind(' ', end);
        end = std::max(end, character_at(text, 0).size());
        lines.emplace_back(text.substr(0, end));
        text = trimmed(text.substr(end));
    }
    return lines;
}

std::string Typesetter::fitted(std::string_view text, float most, float size, Font font) {
    if (width(text, size, font) <= most) return std::string(text);
    return std::string(text.substr(0, bytes_that_fit(text, most - size, size, font))) + "…";
}

TextMask Typesetter::mask_of(const Text& text) {
    // Shaded from black to white, a pixel's index is its coverage.
    const Surface surface(TTF_RenderUTF8_Shaded(face(text.font, text.size), text.text.c_str(),
                                                {255, 255, 255, 255}, {0, 0, 0, 255}));
    if (!surface) return {};
    TextMask mask{Grid<std::uint8_t>({surface->h, surface->w}),
                  {-surface->h / 2, -surface->w * static_cast<int>(text.align) / 2}};
    const auto* pixels = static_cast<const std::uint8_t*>(surface->pixels);
    for (int row = 0; row < surface->h; ++row, pixels += surface->pitch) {
        std::copy_n(pixels, surface->w, mask.coverage.row(row).begin());
    }
    return mask;
}

void Typesetter::end_frame() {
    widths_.end_frame();
}

}  // namespace skerry::window
