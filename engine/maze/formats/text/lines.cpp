#include "maze/formats/text/lines.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "maze/formats/ends.hpp"

namespace skerry::maze {

Lines::Lines(std::string_view bytes) : byte_count_(bytes.size()) {
    for (int number = 0; const std::string_view line : text_lines(bytes)) {
        ++number;
        if (line.empty() && lines_.empty()) continue;
        lines_.push_back(line);
        numbers_.push_back(number);
    }
    while (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
    drop_double_spacing();
    heading_.assign(lines_.begin(), lines_.begin() + heading_limit());
    for (std::string_view& line : lines_) {
        if (!is_ascii(line)) line = narrowed_.emplace_back(alphabet_.symbols_for(line));
    }
    find_common_symbols();
}

void Lines::drop_double_spacing() {
    const auto both_written = [](std::string_view a, std::string_view b) {
        return !a.empty() && !b.empty();
    };
    if (std::ranges::adjacent_find(lines_, both_written) != lines_.end()) return;
    std::size_t kept = 0;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        if (lines_[index].empty()) continue;
        numbers_[kept] = numbers_[index];
        lines_[kept++] = lines_[index];
    }
    lines_.resize(kept);
}

void Lines::find_common_symbols() {
    constexpr int most_lines = 101;
    constexpr int most_columns = 2000;
    Tally tally;
    std::int64_t total = 0;
    std::vector<std::size_t> lengths;
    // An odd step, as rows of walls and rows of rooms take turns.
    for (int index = 0; index < count(); index += count() / most_lines | 1) {
        for (const char symbol : part_of(lines_[index], {0, most_columns})) {
            ++tally[symbol];
            total += symbol != ' ' ? 1 : 0;
        }
        lengths.push_back(lines_[index].size());
    }
    std::ranges::sort(lengths);
    if (!lengths.empty()) usual_length_ = lengths[lengths.size() / 2];
    for (const char symbol : by_frequency(tally).substr(0, 2)) {
        if (common_.empty() || 7 * tally[symbol] >= total) common_ += symbol;
    }
    for (int byte = 0; byte < 256; ++byte) {
        const auto symbol = static_cast<char>(byte);
        const bool is_latin = static_cast<unsigned>((byte | 32) - 'a') < 26;
        const bool is_foreign = byte >= 0x80 && !Alphabet::arms_of(symbol).any();
        is_letter_[symbol] = (is_latin || is_foreign) && !is_common(symbol);
    }
}

std::string Lines::name(int index) const {
    return fmt::format("line {}", numbers_[index]);
}

std::string Lines::title_above(int index) const {
    constexpr std::size_t longest = 200;
    for (int above = 0; above < std::min(index, heading_limit()); ++above) {
        std::string_view line = heading_[above];
        if (line.size() > longest || !has_word(lines_[above])) continue;
        line = line.substr(0, line.find_last_not_of(",;#= \t") + 1);
        line.remove_prefix(std::min(line.size(), line.find_first_not_of("#/;%,= \t")));
        return parse_title(line, "the title");
    }
    return "";
}

std::size_t Lines::find_word(std::string_view text) const {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (!is_letter_[text[at]] || !is_letter_[text[at + 1]] || text[at] == text[at + 1])
            continue;
        const bool has_third = at + 2 < text.size() && is_letter_[text[at + 2]];
        if (has_third || !is_mark(text[at]) || !is_mark(text[at + 1])) return at;
    }
    return text.npos;
}

bool Lines::is_size(std::string_view text) const {
    constexpr std::size_t longest = 24;
    const auto is_digit = [](char symbol) { return symbol >= '0' && symbol <= '9'; };
    if (text.size() > longest || text.find_first_not_of("0123456789x,;() \t") != text.npos ||
        std::ranges::none_of(text, is_digit)) {
        return false;
    }
    return 2 * text.size() <= usual_length_ || std::ranges::none_of(text, [&](char symbol) {
               return is_digit(symbol) && is_common(symbol);
           });
}

bool Lines::is_caption(int index) const {
    const std::string_view text = stripped(lines_[index]);
    if (text.empty()) return false;
    const auto drawn_in = [&](std::string_view part) {
        return std::ranges::count_if(
            part, [&](char symbol) { return is_common(symbol) && symbol != ',' && symbol != ';'; });
    };
    if (const std::size_t word = find_word(text); word != text.npos) {
        // A row of the maze may have a word beside it, and a comment may start with a # or two.
        const auto letters = std::ranges::count_if(text, [&](char c) { return is_letter_[c]; });
        return drawn_in(text.substr(0, word)) <= 2 && letters > drawn_in(text);
    }
    const bool is_rule =
        text.find_first_not_of("[]{}();=`'\"-_~") == text.npos && drawn_in(text) == 0;
    const bool is_ruler = text.find("12345") != text.npos || text.find("1 2 3 4 5") != text.npos;
    return is_rule || is_ruler || is_size(text);
}

void Lines::check_drawable(GridSize size) const {
    check_size(size);
    if (Region::whole(size).area() > 1'000'000 + 16 * static_cast<std::int64_t>(byte_count_)) {
        refuse("this would be a {} maze, but the file draws almost none of it", to_string(size));
    }
}

}  // namespace skerry::maze
