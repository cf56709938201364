#include "modes/show/show_code.hpp"

#include "core/deflate.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "island/code_bits.hpp"
#include "modes/show/script.hpp"
#include "modes/show/state.hpp"
#include "shared/show_rules.hpp"

namespace skerry::game {
namespace {

constexpr std::string_view show_prefix = "show:";
constexpr char show_code_version = '1';
/// With nothing after it, a link is short enough to write on a board.
constexpr std::string_view built_in_code = "show";

/// The symbols after the prefix, which are none for the built-in show.
std::optional<std::string> show_symbols_in(std::string_view text) {
    std::string lower = lower_case(trimmed(text.substr(0, 4 * show::max_code_length)));
    if (lower == built_in_code || lower.ends_with(fmt::format("#{}", built_in_code))) return "";
    if (!lower.starts_with(show_prefix)) {
        const std::size_t hash = lower.find(fmt::format("#{}", show_prefix));
        if (hash == lower.npos) return std::nullopt;
        lower.erase(0, hash + 1);
    }
    lower.erase(0, show_prefix.size());
    lower.resize(std::min(lower.size(), lower.find_first_not_of(island::code_alphabet)));
    return lower.empty() ? std::nullopt : std::optional(lower);
}

}  // namespace

namespace show {

std::optional<std::string> show_code(std::string_view script_text) {
    constexpr std::size_t best_ratio = 30;  // no real show packs tighter, so none is tried
    if (script_text.size() > best_ratio * max_code_length) return std::nullopt;
    island::BitWriter bits;
    for (const unsigned char byte : deflated(script_text)) bits.put(byte, 8);
    std::string code = fmt::format("{}{}{}", show_prefix, show_code_version, bits.symbols());
    return code.size() <= max_code_length ? std::optional(code) : std::nullopt;
}

std::string text_of_show_code(std::string_view text) {
    const std::string symbols = show_symbols_in(text).value();
    if (symbols.empty()) return std::string(built_in_show_text());
    if (symbols.front() > show_code_version) refuse("this link is from a newer version of Skerry");
    island::BitReader bits(std::string_view(symbols).substr(1));
    std::string packed((symbols.size() - 1) * island::symbol_bits / 8, '\0');
    for (char& byte : packed) byte = static_cast<char>(bits.take(8));
    if (const auto script_text = inflated(packed, max_show_bytes)) return *script_text;
    refuse("this show's link is mistyped or cut short");
}

Begin begin_of(std::string_view script_text) {
    return {.script = std::make_shared<Script>(parse_show(script_text)),
            .code = script_text == built_in_show_text() ? std::string(built_in_code)
                                                        : show_code(script_text)};
}

Begin begin_of_argument(const std::string& argument) {
    if (has_show_code(argument) && argument != built_in_code)
        return begin_of(text_of_show_code(argument));
    const std::string text = read_file(argument, max_show_bytes);
    return at_place(input_name(argument), [&] { return begin_of(text); });
}

}  // namespace show

bool has_show_code(std::string_view text) {
    return show_symbols_in(text).has_value();
}

Command open_show_code(std::string_view text) {
    return show::begin_of(show::text_of_show_code(text));
}

Command open_show_text(std::string_view text) {
    if (text.size() > show::max_show_bytes) {
        refuse("this is too large for a show: the limit is {} bytes",
               with_commas(show::max_show_bytes));
    }
    return show::begin_of(text);
}

const std::optional<std::string>& code_of_show(const World& world) {
    return show_of(world).code;
}

}  // namespace skerry::game
