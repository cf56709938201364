#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/cell.hpp"
#include "core/error.hpp"

namespace skerry {

/// The lines of a UTF-8 file, without its byte-order mark and line ends (LF, CRLF or CR).
/// Line n of the file is element n - 1. Refuses bytes that are not UTF-8 text.
std::vector<std::string_view> text_lines(std::string_view bytes);

bool is_ascii(std::string_view text);
/// Without the spaces, tabs and no-break spaces at either end.
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// Equal but for letter case, spaces, hyphens and underscores.
bool same_name(std::string_view a, std::string_view b);
/// The trimmed pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The character that starts at byte `offset` of valid UTF-8.
std::string_view character_at(std::string_view text, std::size_t offset);
/// In quotes, shortened and without control characters: safe to show in a message.
std::string in_quotes(std::string_view text);

// These refuse bad text with a message that calls the value `what`.
std::uint64_t parse_unsigned(std::string_view text, std::string_view what, std::uint64_t least,
                             std::uint64_t most);
int parse_int(std::string_view text, std::string_view what, int least, int most);
std::uint64_t parse_rng(std::string_view text, std::string_view what);
/// One line of UTF-8, with spaces for any line breaks and other control characters.
std::string parse_title(std::string_view text, std::string_view what);
/// From 0 to 100, with or without a percent sign.
double parse_percent(std::string_view text, std::string_view what);
/// on/off, yes/no or true/false.
bool parse_switch(std::string_view text, std::string_view what);
/// "12x20" or "12×20".
std::pair<int, int> parse_pair(std::string_view text, std::string_view what, int least, int most);
/// "3,4" or "(3, 4)".
Cell parse_cell(std::string_view text, std::string_view what);

/// "(3, 4)"
std::string to_string(Cell cell);
/// "20×30"
std::string to_string(GridSize size);
/// "150,000"
std::string with_commas(std::uint64_t number);
/// "999", "13k": short enough for a cell.
std::string in_brief(int number);
/// "1 cell", "2,000 cells"
std::string counted(std::uint64_t number, std::string_view noun);

/// The `name` of each row of a table, with commas between.
template <class Table>
std::string names_in(const Table& table) {
    std::string names;
    for (const auto& row : table) names.append(names.empty() ? "" : ", ").append(row.name);
    return names;
}

/// The row of a table that has this `name`, or null.
template <class Table>
const auto* find_named(const Table& table, std::string_view name) {
    const auto found =
        std::ranges::find_if(table, [&](const auto& row) { return same_name(row.name, name); });
    return found == table.end() ? nullptr : &*found;
}

/// The same, but refuses any other name, calling it `what`.
template <class Table>
const auto& row_named(const Table& table, std::string_view name, std::string_view what) {
    if (const auto* const row = find_named(table, name)) return *row;
    refuse("{} must be one of {}, not {}", what, names_in(table), in_quotes(name));
}

}  // namespace skerry
