#include "island/ocean_file.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "island/keys.hpp"

namespace skerry::island {
namespace {

constexpr std::string_view grid_characters = ".#SsFf";

struct GridRow {
    std::size_t line;
    std::string_view cells;
};

std::string line_name(std::size_t line) {
    return fmt::format("line {}", line);
}

/// Tells a title from a first row with a slip in it, which must not vanish silently.
bool reads_as_title(std::string_view line) {
    std::set<std::string_view> letters;
    int letter_count = 0;
    int marks = 0;
    for (std::size_t at = 0; at < line.size();) {
        const std::string_view character = character_at(line, at);
        at += character.size();
        if (character == "." || character == "#") ++marks;
        if (character.size() > 1 || std::isalnum(static_cast<unsigned char>(character[0])) != 0) {
            ++letter_count;
            if (character != "S" && character != "s") letters.insert(character);
        }
    }
    const bool spaced = line.find(' ') != std::string_view::npos;
    if (marks > 0 && !spaced) {  // among marks an F is likelier the finish than part of a word
        letters.erase("F");
        letters.erase("f");
    }
    return letters.size() >= 2 && (letter_count > marks || spaced);
}

bool reads_as_setting(std::string_view value) {
    const std::string word = lower_case(value);
    const bool number = word.find_first_not_of("0123456789,") == std::string::npos;
    return !word.empty() &&
           (number || word == "on" || word == "off" || word == "tip" || word == "coast");
}

class OceanReader {
public:
    explicit OceanReader(RngNumber default_rng) { board_.settings.rng = default_rng; }

    void read_line(std::size_t number, std::string_view line) {
        if (line.empty() || read_key(number, line)) return;
        if (rows_.empty() && reads_as_title(line)) {
            if (board_.title.empty()) find_key("title")->read(board_, line, "the title");
            return;
        }
        if (const auto stray = line.find_first_not_of(grid_characters); stray != line.npos) {
            refuse("{} in column {} is not . (water), # (a pit), S (the seed) or F (the finish)",
                   in_quotes(character_at(line, stray)), stray + 1);
        }
        if (std::ssize(line) > max_ocean_extent || std::ssize(rows_) == max_ocean_extent) {
            refuse("the ocean is too large: the limit is {0} rows and {0} columns",
                   max_ocean_extent);
        }
        rows_.push_back({number, line});
    }

    Board finish() {
        if (rows_.empty()) refuse("there is no grid: draw one with . (water), # (pits) and S");
        board_.ocean.terrain = Grid<Terrain>({static_cast<int>(rows_.size()), usual_width()});
        for (int row = 0; row < board_.ocean.size().rows; ++row) {
            at_place(line_name(rows_[row].line), [&] { read_row(row); });
        }
        return std::move(board_);
    }

private:
    /// False if the line is no attempt at a key.
    bool read_key(std::size_t number, std::string_view line) {
        const bool has_colon = line.find(':') != std::string_view::npos;
        const std::size_t gap = has_colon ? line.find(':') : line.find_last_of("= \t");
        if (gap == std::string_view::npos) return false;
        const std::string_view name = trimmed(line.substr(0, std::min(gap, line.find('='))));
        const std::string_view value = trimmed(line.substr(gap + 1));
        const Key* const key = find_key(name);
        if (!has_colon) {
            const bool has_equals = line.find('=') != std::string_view::npos;
            const bool is_setting =
                key == find_key("goal") ? find_goal(value).has_value() : reads_as_setting(value);
            if (!is_setting || (key == nullptr && !has_equals)) return false;
            refuse("a key needs a colon, as in \"target: 12\"");
        }
        if (key == nullptr) {
            // "Lesson 3: rings" is a title; "tagret: 12" and "look ahed: on" are slips.
            if (name.find(' ') != std::string_view::npos && !reads_as_setting(value)) return false;
            refuse("{} is not a key; the keys are {}", in_quotes(name), names_in(all_keys()));
        }
        const auto [first, is_new] = key_lines_.emplace(key, number);
        const std::string before = key->write(board_);
        key->read(board_, value, key->name);
        if (!is_new && key->write(board_) != before) {
            refuse("{} was given another value on line {}", key->name, first->second);
        }
        return true;
    }

    /// The commonest width, so that the odd row out is the one named even if it comes first.
    int usual_width() const {
        const auto popularity = [this](const GridRow& row) {
            const auto alike = std::ranges::count(
                rows_, row.cells.size(), [](const GridRow& other) { return other.cells.size(); });
            return std::pair{alike, row.cells.size()};
        };
        return static_cast<int>(std::ranges::max(rows_, {}, popularity).cells.size());
    }

    void read_row(int row) {
        Ocean& ocean = board_.ocean;
        const std::string_view cells = rows_[row].cells;
        if (std::ssize(cells) != ocean.size().cols) {
            refuse("this row is too {}: it has {} where the others have {}",
                   std::ssize(cells) < ocean.size().cols ? "short" : "long",
                   counted(cells.size(), "cell"), ocean.size().cols);
        }
        for (int col = 0; col < ocean.size().cols; ++col) {
            const Cell cell{row, col};
            if (cells[col] == '#') ocean.terrain[cell] = Terrain::Pit;
            if (cells[col] == 'S' || cells[col] == 's') mark_once(ocean.seed, cell, "seed");
            if (cells[col] == 'F' || cells[col] == 'f') mark_once(ocean.finish, cell, "finish");
        }
        if (ocean.finish && board_.goal != Goal::Landfall) {
            refuse("F marks the finish, which needs the key \"goal: landfall\"");
        }
    }

    void mark_once(std::optional<Cell>& mark, Cell cell, std::string_view name) const {
        if (mark) refuse("a second {}; the first is on line {}", name, rows_[mark->row].line);
        mark = cell;
    }

    Board board_;
    std::vector<GridRow> rows_;
    std::map<const Key*, std::size_t> key_lines_;
};

}  // namespace

Board parse_ocean(std::string_view text, RngNumber default_rng) {
    if (text.size() > max_ocean_file_bytes) {
        refuse("this is too large for an ocean: the limit is {} bytes",
               with_commas(max_ocean_file_bytes));
    }
    return parse_ocean(text_lines(text), 1, default_rng);
}

Board parse_ocean(std::span<const std::string_view> lines, std::size_t first_line,
                  RngNumber default_rng) {
    OceanReader reader(default_rng);
    std::size_t number = first_line - 1;
    for (const std::string_view line : lines) {
        ++number;
        at_place(line_name(number), [&] { reader.read_line(number, trimmed(line)); });
    }
    return reader.finish();
}

Board open_ocean(const Path& path, RngNumber default_rng) {
    const std::string text = read_file(path, max_ocean_file_bytes);
    return at_place(path.string(), [&] { return parse_ocean(text, default_rng); });
}

std::string ocean_text(const Board& board) {
    std::string text;
    for (const Key& key : all_keys()) {
        const std::string value = key.write(board);
        if (!value.empty()) text += fmt::format("{}: {}\n", key.name, value);
    }
    const Ocean& ocean = board.ocean;
    for_each_cell(ocean.size(), [&](Cell cell) {
        if (cell.col == 0) text += '\n';
        const char ground = ocean.is_water(cell) ? '.' : '#';
        text += cell == ocean.seed ? 'S' : cell == board.finish() ? 'F' : ground;
    });
    return text + '\n';
}

}  // namespace skerry::island
