#include "maze/formats/text/symbol_rows.hpp"

#include <numeric>

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/ends.hpp"

namespace skerry::maze {
namespace {

struct Separator {
    char symbol;
    std::string_view name;
};

constexpr Separator spaces{' ', "spaces"};

/// Calls `visit` with each field, without its quotes. Any number of spaces count as one.
template <class Visit>
void for_each_field(std::string_view line, char separator, Visit&& visit) {
    for (std::size_t at = 0; at <= line.size(); ++at) {
        const std::size_t first = at;
        while (at < line.size() && line[at] != separator) ++at;
        std::string_view field = line.substr(first, at - first);
        if (field.size() > 1) field = stripped(field);
        if (field.empty() && separator == ' ') continue;
        const bool quoted = field.size() > 1 && field.front() == field.back() &&
                            (field[0] == '"' || field[0] == '\'');
        visit(quoted ? stripped(field.substr(1, field.size() - 2)) : field);
    }
}

/// All but the captions above and below a table. Its own cells may be words, such as True.
Span table_lines(const Lines& lines, char separator) {
    return lines.without([&](int line) {
        if (std::ranges::count(lines[line], separator) >= 2) return false;
        return stripped(lines[line]).empty() || lines.is_caption(line);
    });
}

/// A character, a number or a word, and not a stretch of a drawing.
bool could_be_cell(std::string_view field) {
    if (field.size() <= 1) return true;
    if (field.find_first_not_of("0123456789.-+e") == field.npos) {
        return field.find_first_of("0123456789") <= 1 && (field.size() < 4 || field.find('.') <= 2);
    }
    const auto is_letter = [](char c) {
        return static_cast<unsigned>((c | 32) - 'a') < 26 || (c & 0x80) != 0;
    };
    return field[0] != field[1] && std::ranges::all_of(field, is_letter);
}

/// Whether the lines are fields, and not a drawing that happens to use `separator`.
bool is_parted_by(const Lines& lines, Span body, char separator) {
    constexpr int lines_to_try = 60;
    int tried = 0;
    int parted = 0;
    std::map<int, int> lines_with;  // so many fields
    for (int line = body.first; line < body.end && tried < lines_to_try; ++line) {
        const bool is_plain = separator == ' ' || lines[line].find(separator) == std::string::npos;
        if (stripped(lines[line]).empty() || (is_plain && lines.is_caption(line))) continue;
        ++tried;
        int fields = 0;
        bool is_drawing = false;
        for_each_field(lines[line], separator, [&](std::string_view field) {
            ++fields;
            is_drawing |= !could_be_cell(field);
        });
        if (fields < 3 || is_drawing) continue;
        ++parted;
        ++lines_with[fields];
    }
    if (tried < 2) return false;
    if (separator != ' ') return 4 * parted >= 3 * tried;
    // A drawing has spaces too, but not the same number of them in every line.
    return std::ranges::any_of(lines_with, [&](const auto& count) {
        return count.second >= 2 && 4 * count.second >= 3 * tried;
    });
}

/// Whether these are the headings or numbers that a spreadsheet has along its edge.
bool are_labels(std::string_view cells, const Tally& tally) {
    std::ptrdiff_t labels = 0;
    std::ptrdiff_t others = 0;
    for (const char cell : cells) {
        if (cell != ' ') ++(cell == Alphabet::other || tally[cell] <= 3 ? labels : others);
    }
    const bool is_lone_mark = labels == 1 && is_mark(stripped(cells)[0]);
    return labels > others && !is_lone_mark;
}

void drop_labels(SymbolRows& grid) {
    const Tally tally = grid.tally(grid.region());
    const auto is_surplus = [&](std::string_view row) { return are_labels(row, tally); };
    const auto first = std::ranges::find_if_not(
        grid.rows, [&](std::string_view row) { return is_surplus(row) || stripped(row).empty(); });
    // Empty rows go only with a heading above them: a maze may have an open edge.
    const auto heading_end =
        std::any_of(grid.rows.begin(), first, is_surplus) ? first : grid.rows.begin();
    grid.first_line += static_cast<int>(heading_end - grid.rows.begin());
    grid.rows.erase(grid.rows.begin(), heading_end);
    while (!grid.rows.empty() && is_surplus(grid.rows.back())) grid.rows.pop_back();

    std::string first_column;
    for (const std::string_view row : grid.rows) first_column += symbol_at(row, 0);
    if (grid.count() < 4 || !is_surplus(first_column)) return;
    for (std::string_view& row : grid.rows) row.remove_prefix(row.empty() ? 0 : 1);
}

SymbolRows split_into_fields(const Lines& lines, Span body, Separator separator,
                             Progress& progress) {
    SymbolRows grid{
        .first_line = body.first, .alphabet = lines.alphabet(), .parted_by = separator.name};
    grid.made.resize(body.length());
    // From the middle outwards, so that the maze has its symbols before labels use them all up.
    for (int step = 0; step < body.length(); ++step) {
        const int row = (body.length() / 2 + step) % body.length();
        std::string& cells = grid.made[row];
        for_each_field(lines[body.first + row], separator.symbol, [&](std::string_view field) {
            cells += field.size() == 1
                         ? field[0]
                         : grid.alphabet.symbol_for(lines.alphabet().spelling_of(field));
        });
        progress.advance(0);
    }
    grid.rows.assign(grid.made.begin(), grid.made.end());
    drop_labels(grid);
    return grid;
}

/// The columns that the commonest symbol keeps to: every one, or every second, third or fourth.
struct Stride {
    int first = 0;
    int step = 1;
};

Stride stride_of(const Lines& lines, Span body) {
    constexpr int widest = 4;
    Span used;
    int step = 0;
    const auto drawing = [&](int line) {
        return lines[line].substr(0, lines.find_word(lines[line]));
    };
    for (int line = body.first; line < body.end && step != 1; ++line) {
        for (int col = 0; const char symbol : drawing(line)) {
            if (symbol == lines.commonest()) {
                if (used.length() > 0) step = std::gcd(step, col - used.first);
                used = used.joined({col, col + 1});
            }
            ++col;
        }
    }
    if (step < 2 || step > widest || body.length() < 2) return {};
    for (int line = body.first; line < body.end; ++line) {
        for (int col = 0; const char symbol : part_of(drawing(line), used)) {
            if (col++ % step != 0 && symbol != ' ') return {};
        }
    }
    return {used.first % step, step};
}

SymbolRows split_into_characters(const Lines& lines, Span body, Stride stride) {
    SymbolRows grid{.first_line = body.first, .alphabet = lines.alphabet(), .prose = &lines};
    if (stride.step > 1) grid.parted_by = spaces.name;
    const std::string_view sample = body.length() > 0 ? lines[body.middle()] : "";
    const std::string_view indent = sample.substr(0, sample.find_first_not_of('\t'));
    for (int line = body.first; line < body.end; ++line) {
        std::string_view text = lines[line];
        if (text.starts_with(indent) && stride.step == 1) text.remove_prefix(indent.size());
        while (text.ends_with('\t')) text.remove_suffix(1);
        if (stride.step > 1) {
            // Words stay whole, so that they are still known for what they are.
            const std::size_t word = std::min(text.size(), lines.find_word(text));
            std::string& cells = grid.made.emplace_back();
            for (std::size_t at = stride.first; at < word; at += stride.step) cells += text[at];
            text = cells.append(text.substr(word));
        }
        grid.rows.push_back(text);
    }
    return grid;
}

}  // namespace

Region SymbolRows::region() const {
    std::size_t widest = 0;
    for (const std::string_view row : rows) widest = std::max(widest, row.size());
    return Region::whole({count(), static_cast<int>(widest)});
}

Tally SymbolRows::tally(Region within) const {
    // Four at a time, as counting the same symbol twice running has to wait for memory.
    std::array<Tally, 4> parts;
    Tally total;
    for (int row = within.rows.first; row < within.rows.end; ++row) {
        const std::string_view cells = part_of(rows[row], within.cols);
        for (std::size_t at = 0; at < cells.size(); ++at) ++parts[at % 4][cells[at]];
        total[' '] += within.cols.length() - std::ssize(cells);
    }
    for (const Tally& part : parts) {
        std::ranges::transform(part.values, total.values, total.values.begin(), std::plus{});
    }
    return total;
}

SymbolRows symbol_rows(const Lines& lines, Progress& progress) {
    const Span body = lines.body();
    for (const Separator separator :
         {Separator{'\t', "tabs"}, {';', "semicolons"}, {',', "commas"}}) {
        const Span table = table_lines(lines, separator.symbol);
        if (!is_parted_by(lines, table, separator.symbol)) continue;
        return split_into_fields(lines, table, separator, progress);
    }
    const Stride stride = stride_of(lines, body);
    if (stride.step == 1 && is_parted_by(lines, body, ' ')) {
        return split_into_fields(lines, body, spaces, progress);
    }
    return split_into_characters(lines, body, stride);
}

}  // namespace skerry::maze
