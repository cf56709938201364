#include "draw/text/runs.hpp"

#include <fribidi.h>
#include <hb.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <iterator>
#include <new>
#include <numeric>

namespace skerry {
namespace {

/// A line's characters, and what Unicode's bidirectional algorithm makes of them.
struct Bidi {
    explicit Bidi(std::string_view line) {
        utf8::utf8to32(line.begin(), line.end(), std::back_inserter(characters));
        const auto count = static_cast<FriBidiStrIndex>(characters.size());
        if (count == 0) return;
        std::vector<FriBidiCharType> types(count);
        std::vector<FriBidiBracketType> brackets(count);
        levels.resize(count);
        from_left.resize(count);
        std::iota(from_left.begin(), from_left.end(), 0);
        fribidi_get_bidi_types(characters.data(), count, types.data());
        fribidi_get_bracket_types(characters.data(), count, types.data(), brackets.data());
        if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction,
                                                levels.data()) == 0 ||
            fribidi_reorder_line(0, types.data(), count, 0, direction, levels.data(), nullptr,
                                 from_left.data()) == 0) {
            throw std::bad_alloc();
        }
    }

    std::vector<FriBidiChar> characters;
    std::vector<FriBidiLevel> levels;        // odd for right to left
    std::vector<FriBidiStrIndex> from_left;  // indices of characters
    FriBidiParType direction = FRIBIDI_PAR_ON;
};

/// Digits, punctuation and accents belong to no script, and go with the letters before them.
hb_script_t script_after(hb_script_t before, char32_t character) {
    const hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    return own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED ? before : own;
}

/// A mark must share a typeface with its letter to be placed on it, and a joiner to join it.
const Typeface& typeface_after(const Typeface& before, char32_t character, Font font) {
    const bool selects_variant = (character >= 0xFE00 && character <= 0xFE0F) ||
                                 (character >= 0xE0100 && character <= 0xE01EF);
    const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
    if (selects_variant || category == HB_UNICODE_GENERAL_CATEGORY_FORMAT) return before;
    const bool is_mark = category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
                         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
                         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
    const bool parts_foreign_words = character == U' ' && !before.system_family.empty();
    if ((is_mark || parts_foreign_words) && before.has(character)) return before;
    return typeface_for(character, font);
}

std::string name_of(hb_script_t script) {
    std::string name(4, ' ');
    hb_tag_to_string(hb_script_to_iso15924_tag(script), name.data());
    return name;
}

}  // namespace

std::string printable(std::string_view text) {
    std::u32string characters = utf8::utf8to32(utf8::replace_invalid(std::string(text)));
    const auto unprintable = [](char32_t c) {
        const bool noncharacter = (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
        const bool control = c < U' ' || (c >= 0x7F && c <= 0x9F) || c == 0x2028 || c == 0x2029;
        return control || noncharacter;
    };
    std::ranges::replace_if(characters, unprintable, U' ');
    return utf8::utf32to8(characters);
}

bool reads_right_to_left(std::string_view line) {
    return Bidi(line).direction == FRIBIDI_PAR_RTL;
}

std::vector<TextRun> runs_of(std::string_view line, Font font) {
    const Bidi bidi(line);
    std::vector<TextRun> as_written;
    std::vector<std::size_t> run_of_character;
    hb_script_t script = HB_SCRIPT_LATIN;
    const Typeface* typeface = &typeface_of(font);
    auto next = line.begin();
    for (std::size_t at = 0; at < bidi.characters.size(); ++at) {
        const auto begin = static_cast<std::size_t>(next - line.begin());
        const char32_t character = utf8::next(next, line.end());
        const hb_script_t its_script = script_after(script, character);
        const Typeface* const its_typeface = &typeface_after(*typeface, character, font);
        if (at == 0 || bidi.levels[at] != bidi.levels[at - 1] || its_script != script ||
            its_typeface != typeface) {
            script = its_script;
            typeface = its_typeface;
            as_written.push_back(
                {begin, begin, typeface, name_of(script), bidi.levels[at] % 2 == 1});
        }
        as_written.back().end = next - line.begin();
        run_of_character.push_back(as_written.size() - 1);
    }

    std::vector<TextRun> as_seen;
    for (const FriBidiStrIndex character : bidi.from_left) {
        const TextRun& run = as_written[run_of_character[character]];
        if (as_seen.empty() || as_seen.back().begin != run.begin) as_seen.push_back(run);
    }
    return as_seen;
}

}  // namespace skerry
