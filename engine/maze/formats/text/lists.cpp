// Lists pasted from Python, Java, C, MATLAB or JSON.

#include <algorithm>

#include "core/text.hpp"
#include "maze/formats/text/readers.hpp"

namespace skerry::maze {
namespace {

/// Possible rows that stand in the same brackets.
using List = std::vector<std::string_view>;

std::size_t bytes_in(const List& list) {
    std::size_t bytes = 0;
    for (const std::string_view row : list) bytes += row.size();
    return bytes;
}

/// What the innermost brackets hold, and what quotes hold.
struct FoundLists {
    std::vector<List> bracketed{1};
    std::vector<List> quoted{1};
};

/// Whether the quotes at `open` and `close` belong to a key or its value, as in "name": "Mine".
bool is_key_or_value(std::string_view text, std::size_t open, std::size_t close) {
    const std::size_t before = open == 0 ? text.npos : text.find_last_not_of(' ', open - 1);
    return text.substr(close + 1).starts_with(':') || (before != text.npos && text[before] == ':');
}

FoundLists find_lists(std::string_view text, Progress& progress) {
    FoundLists found;
    std::size_t opened = text.npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char symbol = text[at];
        if (symbol == '"' || symbol == '\'') {
            const std::size_t close = text.find_first_of(symbol == '"' ? "\"\n" : "'\n", at + 1);
            if (close == text.npos || text[close] != symbol) continue;
            if (close - at > 3 && !is_key_or_value(text, at, close)) {
                found.quoted.back().push_back(text.substr(at + 1, close - at - 1));
            }
            at = close;
        } else if (symbol == '[' || symbol == '{' || symbol == '(') {
            opened = at + 1;
        } else if (symbol == ']' || symbol == '}' || symbol == ')') {
            if (opened == text.npos) {
                found.bracketed.emplace_back();
            } else if (const auto inside = text.substr(opened, at - opened); inside.size() >= 5) {
                found.bracketed.back().push_back(inside);
            }
            if (symbol != ')') found.quoted.emplace_back();
            opened = text.npos;
            progress.advance(0);
        }
    }
    return found;
}

/// Appends a line of the fields in `row`, which commas or spaces part, and returns their number.
int append_fields(std::string& plain, std::string_view row) {
    const auto is_gap = [](char c) { return c == ',' || c == ' ' || (c >= '\t' && c <= '\r'); };
    int fields = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (is_gap(row[at])) continue;
        const char quote = row[at] == '"' || row[at] == '\'' ? row[at++] : '\0';
        if (fields++ > 0) plain += '\t';
        for (; at < row.size() && (quote != 0 ? row[at] != quote : !is_gap(row[at])); ++at) {
            plain += row[at];
        }
    }
    plain += '\n';
    return fields;
}

std::optional<std::string> table_of(List rows) {
    if (rows.empty()) return std::nullopt;
    const std::string_view longest = *std::ranges::max_element(rows, {}, &std::string_view::size);
    if (2 * longest.size() > bytes_in(rows) + 2 && rows.size() != 2) {
        // One pair of brackets round it all, and a semicolon or a new line after each row.
        rows = split(longest, longest.find(';') != longest.npos ? ';' : '\n');
    }
    std::string plain;
    std::vector<int> widths;
    for (const std::string_view row : rows) {
        const std::size_t before = plain.size();
        const int fields = append_fields(plain, row);
        // Pairs are places or sizes that happen to stand near.
        if (fields >= 3) widths.push_back(fields);
        if (fields < 3) plain.resize(before);
    }
    if (widths.size() < 2) return std::nullopt;
    const auto odd = std::ranges::find_if(widths, [&](int width) { return width != widths[0]; });
    if (odd != widths.end()) {
        refuse("row {} of the list has {}, and the first row has {}", odd - widths.begin() + 1,
               counted(*odd, "cell"), with_commas(widths[0]));
    }
    return plain;
}

std::optional<std::string> lines_of(const List& strings) {
    if (strings.size() < 3) return std::nullopt;
    std::string plain;
    for (const std::string_view row : strings) plain.append(row) += '\n';
    return plain;
}

/// The rows of the largest list, if that is a good part of the text.
template <class Convert>
std::optional<std::string> largest_of(std::vector<List> lists, std::string_view text,
                                      Convert convert) {
    std::ranges::stable_sort(lists, std::greater{}, bytes_in);
    const auto is_drawn = [](char c) { return c != ' ' && c != '\n'; };
    const auto drawn = static_cast<std::size_t>(std::ranges::count_if(text, is_drawn));
    if (4 * bytes_in(lists[0]) < drawn) return std::nullopt;
    auto plain = convert(lists[0]);
    if (plain && lists.size() > 1 && 2 * bytes_in(lists[1]) > bytes_in(lists[0])) {
        refuse("this holds more than one list that could be the maze: keep only one");
    }
    return plain;
}

}  // namespace

std::optional<std::string> rows_of_list(std::string_view text, Progress& progress) {
    const auto holds = [&](char symbol) { return text.find(symbol) != text.npos; };
    if (std::ranges::none_of(std::string_view("[{(\"'"), holds)) return std::nullopt;
    for (const std::string_view fence : {R"(""")", "'''"}) {
        const std::size_t open = text.find(fence);
        const std::size_t close = open == text.npos ? open : text.find(fence, open + 3);
        if (close == text.npos || 2 * (close - open) < text.size()) continue;
        const std::string_view inside = text.substr(open + 3, close - open - 3);
        return std::string(inside.substr(inside.starts_with('\\') ? 1 : 0));
    }
    const FoundLists found = find_lists(text, progress);
    // A string is a row, unless it is one of many fields in a table.
    const List& strings = *std::ranges::max_element(found.quoted, {}, bytes_in);
    const bool is_table = std::ranges::any_of(found.bracketed, [](const List& rows) {
        return rows.size() > 2 && rows[1].find(',') != rows[1].npos;
    });
    const bool is_csv =
        std::ranges::count(text, '\n') + 1 < std::ssize(strings) && !holds('[') && !holds('{');
    if (!is_csv && !is_table) {
        if (auto plain = largest_of(found.quoted, text, lines_of)) return plain;
    }
    return largest_of(found.bracketed, text, table_of);
}

}  // namespace skerry::maze
