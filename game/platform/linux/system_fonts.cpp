#include "draw/text/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <memory>
#include <span>
#include <utility>

namespace skerry {
namespace {

struct FontSetCloser {
    void operator()(FcFontSet* set) const { FcFontSetDestroy(set); }
};
using FontSet = std::unique_ptr<FcFontSet, FontSetCloser>;

/// Every font, in the order that the user's settings and language prefer.
FontSet ranked_fonts(bool bold) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish(
        FcNameParse(reinterpret_cast<const FcChar8*>(bold ? "sans-serif:bold" : "sans-serif")),
        FcPatternDestroy);
    if (!wish || FcConfigSubstitute(nullptr, wish.get(), FcMatchPattern) == FcFalse) return {};
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultMatch;
    return FontSet(FcFontSort(nullptr, wish.get(), FcFalse, nullptr, &result));
}

bool flag_of(const FcPattern* font, const char* property) {
    FcBool flag = FcFalse;
    FcPatternGetBool(font, property, 0, &flag);
    return flag != FcFalse;
}

std::string string_of(const FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    FcPatternGetString(font, property, 0, &text);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

}  // namespace

std::vector<FontFile> system_fonts_with(char32_t character, bool bold) {
    static std::array<FontSet, 2> by_weight;
    FontSet& ranked = by_weight[bold ? 1 : 0];
    if (!ranked) ranked = ranked_fonts(bold);
    if (!ranked) return {};

    std::vector<FontFile> files;
    for (const FcPattern* const font : std::span(ranked->fonts, ranked->nfont)) {
        FcCharSet* characters = nullptr;
        FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
        if (FcCharSetHasChar(characters, character) == FcFalse) continue;
        // Text is drawn in one colour and at any size.
        if (!flag_of(font, FC_OUTLINE) || flag_of(font, FC_COLOR)) continue;
        FontFile file{.path = string_of(font, FC_FILE), .family = string_of(font, FC_FAMILY)};
        FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
        files.push_back(std::move(file));
    }
    return files;
}

}  // namespace skerry
