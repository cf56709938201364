#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "maze/formats/region.hpp"
#include "maze/formats/text/alphabet.hpp"

namespace skerry::maze {

/// A text file's lines, from the first that is not empty to the last, with one byte a character.
/// It knows the words in them from the drawing.
class Lines {
public:
    explicit Lines(std::string_view bytes);
    Lines(const Lines&) = delete;
    Lines& operator=(const Lines&) = delete;

    int count() const { return static_cast<int>(lines_.size()); }
    std::string_view operator[](int index) const { return lines_[index]; }
    const Alphabet& alphabet() const { return alphabet_; }
    /// "line 7", counted as in the file.
    std::string name(int index) const;
    /// The first words above line `index`.
    std::string title_above(int index) const;

    /// The symbol that the text uses most, other than the space.
    char commonest() const { return common_.empty() ? ' ' : common_[0]; }
    /// Where the first word of `text` starts, or npos. Marks, and letters that the maze is drawn
    /// with, make no words.
    std::size_t find_word(std::string_view text) const;
    bool has_word(std::string_view text) const { return find_word(text) != text.npos; }
    /// Whether a line is a title, a note, a size or a rule, and so no part of a drawing.
    bool is_caption(int index) const;
    /// All lines but the captions and empty lines above and below.
    Span body() const {
        return without([&](int index) { return lines_[index].empty() || is_caption(index); });
    }
    /// All lines but those at the top and the bottom that pass `is_outside`.
    template <class Test>
    Span without(Test is_outside) const {
        Span kept{0, count()};
        while (kept.length() > 0 && is_outside(kept.first)) ++kept.first;
        while (kept.length() > 0 && is_outside(kept.last())) --kept.end;
        return kept;
    }

    /// How far down a format's first line is looked for, past a title and comments.
    int heading_limit() const { return std::min(count(), 40); }
    /// As check_size(), and also refuses a size far beyond what this much text could draw.
    void check_drawable(GridSize size) const;

private:
    void drop_double_spacing();
    void find_common_symbols();
    bool is_common(char symbol) const { return common_.find(symbol) != std::string::npos; }
    bool is_size(std::string_view text) const;

    Alphabet alphabet_;
    std::vector<std::string_view> lines_;
    std::vector<int> numbers_;
    std::vector<std::string_view> heading_;  // the first few as they were written
    std::deque<std::string> narrowed_;       // holds those that had to change
    std::string common_;                     // up to two symbols
    BySymbol<bool> is_letter_;
    std::size_t usual_length_ = 0;
    std::size_t byte_count_;
};

/// A line is taken to go on with spaces.
inline char symbol_at(std::string_view line, int col) {
    return static_cast<std::size_t>(col) < line.size() ? line[col] : ' ';
}

/// What a line holds of these columns.
inline std::string_view part_of(std::string_view line, Span cols) {
    cols = cols.clipped({0, static_cast<int>(line.size())});
    return cols.length() > 0 ? line.substr(cols.first, cols.length()) : "";
}

/// The columns from the first symbol to the last.
inline Span written_part(std::string_view line) {
    const std::size_t first = line.find_first_not_of(" \t");
    if (first == line.npos) return {};
    return {static_cast<int>(first), static_cast<int>(line.find_last_not_of(" \t")) + 1};
}

inline std::string_view stripped(std::string_view line) {
    return part_of(line, written_part(line));
}

}  // namespace skerry::maze
