#include "island/code_text.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "island/code_bits.hpp"

// Mail breaks a code across lines, and a message goes on after it. So nothing in the text says
// where a code ends, but its checksum does: it ends with the first word that makes that match.

namespace skerry::island {
namespace {

constexpr std::string_view code_prefix = "skerry:";  // Windows allows no colon in a file name
constexpr std::size_t checksum_symbols = 7;

std::string checksum_text(std::uint32_t crc) {
    BitWriter bits;
    bits.put(crc, static_cast<int>(checksum_symbols) * symbol_bits);
    return bits.symbols();
}

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_letter_or_digit(char letter) {
    return is_digit(letter) || (letter >= 'a' && letter <= 'z');
}

/// The length of whatever `text` starts with that mail and chat programs and their users put
/// around and inside codes.
std::size_t litter_length(std::string_view text) {
    constexpr std::array<std::string_view, 9> wide_litter{
        "\u00A0", "\u00AD", "\u200B", "\uFEFF", "“", "”", "‘", "’", "–"};
    constexpr std::string_view litter = " \t\r\n<>|-=\"'`()[].,*";
    for (const std::string_view mark : wide_litter) {
        if (text.starts_with(mark)) return mark.size();
    }
    return litter.find(text.front()) == litter.npos ? 0 : 1;
}

/// A text in lower case, without its litter, and with a link's "%3A" as a colon.
struct SweptText {
    explicit SweptText(std::string_view text) {
        const std::string lower = lower_case(text);
        bool follows_litter = true;
        for (std::size_t at = 0; at < lower.size();) {
            const std::string_view rest = std::string_view(lower).substr(at);
            if (const std::size_t length = litter_length(rest); length > 0) {
                at += length;
                follows_litter = true;
                continue;
            }
            const bool is_colon = rest.starts_with("%3a");
            letters += is_colon ? ':' : rest.front();
            offsets.push_back(at);
            after_litter.push_back(follows_litter);
            follows_litter = false;
            at += is_colon ? 3 : 1;
        }
    }

    /// The end of the word that starts at `from`, or `limit` if that comes first.
    std::size_t word_end(std::size_t from, std::size_t limit) const {
        std::size_t end = from;
        while (end < limit && is_letter_or_digit(letters[end]) &&
               (end == from || !after_litter[end])) {
            ++end;
        }
        return end;
    }

    std::string letters;
    std::vector<std::size_t> offsets;  // of each letter in the text
    std::vector<bool> after_litter;
};

/// Crockford's base 32 forgives the letters that look like digits.
char as_symbol(char letter) {
    if (letter == 'o') return '0';
    return letter == 'i' || letter == 'l' ? '1' : letter;
}

/// Reads words from `at`, which it moves on, until the checksum matches or `limit` comes.
FoundCode read_symbols(const SweptText& text, std::size_t& at, std::size_t limit) {
    const std::size_t first_word_end = text.word_end(at, limit);
    std::string symbols;
    std::uint32_t crc = 0;
    std::size_t summed = 0;
    for (std::size_t end = first_word_end; end > at; end = text.word_end(at, limit)) {
        const std::size_t word = symbols.size();
        for (; at < end; ++at) symbols += as_symbol(text.letters[at]);
        if (const auto stray = symbols.find_first_not_of(code_alphabet, word);
            stray != symbols.npos) {
            if (word > 0) break;  // this may be the message going on
            return {.fault = fmt::format("this share code is mistyped at {}",
                                         in_quotes(symbols.substr(stray, 8)))};
        }
        if (symbols.size() <= checksum_symbols) continue;
        const std::size_t body = symbols.size() - checksum_symbols;
        crc = libdeflate_crc32(crc, &symbols[summed], body - summed);
        summed = body;
        if (symbols.ends_with(checksum_text(crc))) return {symbols.substr(0, body)};
    }
    at = first_word_end;
    return {.fault = "this share code is mistyped or cut short: its checksum does not match"};
}

/// Tells a code that has come to harm from "Play Skerry: it is fun", and from part of a path.
bool is_meant_as_code(const SweptText& text, std::size_t prefix, std::size_t limit) {
    constexpr std::size_t long_word = 12;
    const std::size_t first = prefix + code_prefix.size();
    const std::size_t length = text.word_end(first, limit) - first;
    if (length == 0) return prefix == 0 && (first == limit || !text.after_litter[first]);
    if (length >= long_word && is_digit(as_symbol(text.letters[first]))) return true;
    const bool starts_word = text.after_litter[prefix] || text.letters[prefix - 1] == '#';
    return starts_word && !text.after_litter[first];
}

/// The last line of `before` that says anything, less the link and the marks that lead to a code.
std::string_view label_in(std::string_view before) {
    constexpr std::string_view marks = " \t\r\n:,;|=<>-*`\"'([";
    constexpr std::string_view byte_order_mark = "\uFEFF";
    if (before.starts_with(byte_order_mark)) before.remove_prefix(byte_order_mark.size());
    const std::size_t last_word = before.find_last_of(" \t\r\n,") + 1;
    if (before.find("://", last_word) != before.npos) before = before.substr(0, last_word);
    before = before.substr(0, before.find_last_not_of(marks) + 1);
    before.remove_prefix(before.find_last_of("\r\n") + 1);
    before.remove_prefix(std::min(before.find_first_not_of(marks), before.size()));
    return trimmed(before);
}

int line_ends_in(std::string_view text) {
    int count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        count += text[at] == '\n' || (text[at] == '\r' && !text.substr(at).starts_with("\r\n"));
    }
    return count;
}

}  // namespace

std::string sealed_code(std::string_view symbols) {
    const std::uint32_t crc = libdeflate_crc32(0, symbols.data(), symbols.size());
    return fmt::format("{}{}{}", code_prefix, symbols, checksum_text(crc));
}

std::vector<FoundCode> find_codes(std::string_view text) {
    if (text.size() > max_share_code_bytes) {
        refuse("this is too long for a share code: the limit is {} bytes",
               with_commas(max_share_code_bytes));
    }
    const SweptText swept(text);
    std::vector<FoundCode> codes;
    int line = 1;
    std::size_t last_start = 0;  // these two are of the code before, as offsets in `text`
    std::size_t last_end = 0;
    for (std::size_t next = swept.letters.find(code_prefix); next != std::string::npos;) {
        const std::size_t prefix = next;
        std::size_t at = prefix + code_prefix.size();
        next = swept.letters.find(code_prefix, at);
        const std::size_t limit = std::min(next, swept.letters.size());
        FoundCode code = read_symbols(swept, at, limit);
        if (!code.fault.empty() && !is_meant_as_code(swept, prefix, limit)) continue;

        const std::size_t start = swept.offsets[prefix];
        std::string_view before = text.substr(last_end, start - last_end);
        // What follows a code on its line is about that code.
        const std::size_t line_end = before.find_first_of("\r\n");
        if (!codes.empty() && line_end != before.npos) before.remove_prefix(line_end);
        line += line_ends_in(text.substr(last_start, start - last_start));
        code.line = line;
        code.label = label_in(before);
        // A Markdown link has its code twice: as it is shown, and as it is followed.
        if (!codes.empty() && before.starts_with("](")) {
            code.label = codes.back().label;
            codes.pop_back();
        }
        codes.push_back(std::move(code));
        last_start = start;
        last_end = swept.offsets[at - 1] + 1;
    }
    return codes;
}

bool starts_as_code(std::string_view text) {
    constexpr std::size_t head = 256;
    return SweptText(text.substr(0, head)).letters.starts_with(code_prefix);
}

}  // namespace skerry::island
