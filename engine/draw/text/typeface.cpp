#include "draw/text/typeface.hpp"

#include <fmt/format.h>
#include <hb.h>

#include <cstdint>
#include <map>
#include <mutex>
#include <set>
#include <utility>
#include <vector>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "draw/text/system_fonts.hpp"

namespace skerry {
namespace {

/// Takes over `blob`. A file that is no font gives a typeface that has no characters.
Typeface typeface_in(hb_blob_t* blob, int index = 0, std::string system_family = "") {
    unsigned size = 0;
    const char* const bytes = hb_blob_get_data(blob, &size);
    hb_face_t* const face = hb_face_create(blob, index);
    const std::shared_ptr<hb_font_t> shaper(hb_font_create(face), hb_font_destroy);
    hb_font_make_immutable(shaper.get());
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return {{bytes, size}, index, std::move(system_family), shaper};
}

/// One for each Font, and then the symbols.
const std::vector<Typeface>& embedded_typefaces() {
    static const std::vector<Typeface> typefaces = [] {
        std::vector<Typeface> all;
        for (const auto& [name, bytes] : embedded::fonts()) {
            all.push_back(
                typeface_in(hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()),
                                           HB_MEMORY_MODE_READONLY, nullptr, nullptr)));
        }
        return all;
    }();
    return typefaces;
}

/// What the system has answered so far.
class SystemTypefaces {
public:
    const Typeface* find(char32_t character, bool bold) {
        const std::scoped_lock lock(mutex_);
        const auto [answer, is_new] = answers_.try_emplace({character, bold});
        if (is_new) answer->second = search(character, bold);
        return answer->second;
    }

    std::vector<char32_t> take_missing() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(newly_missing_, {});
    }

private:
    const Typeface* search(char32_t character, bool bold) {
        for (const FontFile& file : system_fonts_with(character, bold)) {
            const auto [entry, is_new] = opened_.try_emplace({file.path, file.index});
            Typeface& typeface = entry->second;
            if (is_new) {
                typeface = typeface_in(hb_blob_create_from_file(file.path.c_str()), file.index,
                                       file.family);
            }
            if (typeface.has(character)) return &typeface;
        }
        if (missing_.insert(character).second) newly_missing_.push_back(character);
        return nullptr;
    }

    std::mutex mutex_;
    std::map<std::pair<std::string, int>, Typeface> opened_;
    std::map<std::pair<char32_t, bool>, const Typeface*> answers_;
    std::set<char32_t> missing_;
    std::vector<char32_t> newly_missing_;
};

SystemTypefaces& system_typefaces() {
    static SystemTypefaces typefaces;
    return typefaces;
}

}  // namespace

bool Typeface::has(char32_t character) const {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper.get(), character, &glyph) != 0;
}

const Typeface& typeface_of(Font font) {
    return embedded_typefaces()[static_cast<std::size_t>(font)];
}

const Typeface& typeface_for(char32_t character, Font font) {
    const bool bold = font == Font::Bold || font == Font::Figure;
    for (const Typeface* const ours :
         {&typeface_of(font), &typeface_of(bold ? Font::Bold : Font::Regular),
          &embedded_typefaces().back()}) {
        if (ours->has(character)) return *ours;
    }
    const Typeface* const installed = system_typefaces().find(character, bold);
    return installed != nullptr ? *installed : typeface_of(font);
}

std::optional<std::string> take_font_warning() {
    const std::vector<char32_t> missing = system_typefaces().take_missing();
    if (missing.empty()) return std::nullopt;
    const std::size_t others = missing.size() - 1;
    return fmt::format("no font here has the character U+{:04X}{}, so {}",
                       std::uint32_t{missing.front()},
                       others > 0 ? " or " + counted(others, "other") : "",
                       others > 0 ? "they are drawn as boxes" : "it is drawn as a box");
}

}  // namespace skerry
