#include "core/text.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>
#include <sstream>

#include "core/error.hpp"

namespace skerry {
namespace {

template <class Number>
std::optional<Number> to_number(std::string_view text) {
    Number number{};
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

/// The browser's library has no from_chars for these.
std::optional<double> to_decimal(std::string_view text) {
    std::istringstream stream{std::string(text)};
    double number = 0;
    return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

/// "150,000" is how Skerry itself prints numbers, so people type them that way too.
std::string without_thousands_commas(std::string_view text) {
    std::string digits(text);
    std::erase(digits, ',');
    const auto number = to_number<std::uint64_t>(digits);
    return number && with_commas(*number) == text ? digits : std::string(text);
}

std::string without_controls(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

}  // namespace

bool is_ascii(std::string_view text) {
    unsigned char all_bits = 0;
    for (const unsigned char byte : text) all_bits |= byte;
    return all_bits < 0x80;
}

std::vector<std::string_view> text_lines(std::string_view bytes) {
    if (utf8::starts_with_bom(bytes.begin(), bytes.end())) bytes.remove_prefix(3);
    const bool is_utf8 = is_ascii(bytes) || utf8::is_valid(bytes.begin(), bytes.end());
    if (!is_utf8 || bytes.find('\0') != std::string::npos) {
        refuse("this is not UTF-8 text; if it is text, save it again with the UTF-8 encoding");
    }
    std::vector<std::string_view> lines;
    for (std::size_t to_feed = 0; !bytes.empty();) {
        // Two searches for one byte are far quicker than one search for either.
        if (to_feed == 0) to_feed = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
        const std::string_view fed = bytes.substr(0, to_feed);
        lines.push_back(
            fed.substr(0, std::min(fed.find('\r'), fed.size() - (fed.ends_with('\n') ? 1 : 0))));
        const std::size_t before = bytes.size();
        bytes.remove_prefix(lines.back().size());
        if (bytes.starts_with('\r')) bytes.remove_prefix(1);
        if (bytes.starts_with('\n')) bytes.remove_prefix(1);
        to_feed -= before - bytes.size();
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {" ", "\t", "\u00A0"}) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

bool same_name(std::string_view a, std::string_view b) {
    const auto letters = [](std::string_view name) {
        std::string lower = lower_case(name);
        std::erase_if(lower, [](char c) { return c == ' ' || c == '-' || c == '_'; });
        return lower;
    };
    return letters(a) == letters(b);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = text.find(separator);
        pieces.push_back(trimmed(text.substr(0, end)));
        if (end == std::string_view::npos) return pieces;
        text.remove_prefix(end + 1);
    }
}

std::string_view character_at(std::string_view text, std::size_t offset) {
    const std::string_view rest = text.substr(offset);
    const char* end = rest.data();
    utf8::next(end, rest.data() + rest.size());
    return {rest.data(), end};
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 48;
    const std::string_view head = text.substr(0, longest);
    const std::string shown =
        without_controls({head.begin(), utf8::find_invalid(head.begin(), head.end())});
    return fmt::format("\"{}{}\"", shown, shown.size() < text.size() ? "…" : "");
}

std::uint64_t parse_unsigned(std::string_view text, std::string_view what, std::uint64_t least,
                             std::uint64_t most) {
    const auto number = to_number<std::uint64_t>(without_thousands_commas(trimmed(text)));
    if (!number || *number < least || *number > most) {
        refuse("{} must be a whole number from {} to {}, not {}", what, with_commas(least),
               with_commas(most), in_quotes(text));
    }
    return *number;
}

int parse_int(std::string_view text, std::string_view what, int least, int most) {
    return static_cast<int>(parse_unsigned(text, what, least, most));
}

std::uint64_t parse_rng(std::string_view text, std::string_view what) {
    return parse_unsigned(text, what, 0, std::numeric_limits<std::uint64_t>::max());
}

std::string parse_title(std::string_view text, std::string_view what) {
    constexpr std::size_t longest = 400;
    if (text.size() > longest) refuse("{} is too long: the limit is {} bytes", what, longest);
    if (!utf8::is_valid(text.begin(), text.end())) refuse("{} is not UTF-8 text", what);
    return std::string(trimmed(without_controls(std::string(text))));
}

double parse_percent(std::string_view text, std::string_view what) {
    std::string_view digits = trimmed(text);
    if (digits.ends_with('%')) digits.remove_suffix(1);
    const auto percent = to_decimal(trimmed(digits));
    if (percent && *percent >= 0 && *percent <= 100) return *percent;
    refuse("{} must be a percentage from 0 to 100, not {}", what, in_quotes(text));
}

bool parse_switch(std::string_view text, std::string_view what) {
    const std::string word = lower_case(trimmed(text));
    if (word == "on" || word == "yes" || word == "true") return true;
    if (word == "off" || word == "no" || word == "false") return false;
    refuse("{} must be on or off, not {}", what, in_quotes(text));
}

std::pair<int, int> parse_pair(std::string_view text, std::string_view what, int least, int most) {
    constexpr std::string_view times = "×";
    std::string pair = lower_case(text);
    if (const auto at = pair.find(times); at != pair.npos) pair.replace(at, times.size(), "x");
    const auto parts = split(pair, 'x');
    if (parts.size() != 2)
        refuse("{} must be two numbers with an x between, not {}", what, in_quotes(text));
    return {parse_int(parts[0], what, least, most), parse_int(parts[1], what, least, most)};
}

Cell parse_cell(std::string_view text, std::string_view what) {
    std::string_view pair = trimmed(text);
    if (pair.starts_with('(') && pair.ends_with(')')) pair = pair.substr(1, pair.size() - 2);
    const auto parts = split(pair, ',');
    const auto row = to_number<int>(parts.front());
    const auto col = to_number<int>(parts.back());
    if (parts.size() != 2 || !row || !col || *row < 0 || *col < 0) {
        refuse("{} must be ROW,COLUMN counted from 0, such as 3,4, not {}", what, in_quotes(text));
    }
    return {*row, *col};
}

std::string to_string(Cell cell) {
    return fmt::format("({}, {})", cell.row, cell.col);
}

std::string to_string(GridSize size) {
    return fmt::format("{}×{}", size.rows, size.cols);
}

std::string with_commas(std::uint64_t number) {
    return fmt::format("{}", fmt::group_digits(number));
}

std::string in_brief(int number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{}k", number / 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace skerry
