// Every grid in which a wall is a cell, whatever its symbols are.

#include <fmt/format.h>

#include "core/text.hpp"
#include "maze/formats/ground.hpp"
#include "maze/formats/text/readers.hpp"
#include "maze/formats/text/ring.hpp"

namespace skerry::maze {
namespace {

BySymbol<bool> set_of(std::string_view symbols) {
    BySymbol<bool> set;
    for (const char symbol : symbols) set[symbol] = true;
    return set;
}

class GridReader {
public:
    GridReader(const Lines& lines, Progress& progress)
        : lines_(lines),
          progress_(progress),
          grid_(symbol_rows(lines, progress)),
          box_(grid_.region()) {}

    std::optional<MazeFile> read(std::string_view wall) {
        if (box_.empty()) return std::nullopt;
        lines_.check_drawable(box_.size());
        count_symbols();
        told_ = !wall.empty();
        if (told_) {
            take_walls(wall);
        } else if (!find_wall()) {
            return std::nullopt;
        }
        crop();
        check_rows();
        sort_symbols();

        MazeFile file{.format = Format::Blocks, .blocks = true};
        file.title = lines_.title_above(grid_.first_line + box_.rows.first);
        const std::vector<Mark> marks = find_marks();
        const Bytes cells = ground_cells(marks);
        file.maze = maze_on(cells, progress_);
        use_marks(file, marks);
        if (marks.empty()) use_odd_pair(file);
        choose_ends(file, is_enclosed_ ? gaps_in(cells) : std::vector<Gap>{}, Custom::FirstAndLast);
        check_sense(file, cells);
        check_rival(cells);
        file.reading = reading();
        return file;
    }

private:
    void count_symbols() {
        tally_ = grid_.tally(box_);
        symbols_ = by_frequency(tally_);
    }

    std::string name_of(char symbol) const {
        if (symbol != ' ') return in_quotes(grid_.alphabet.spelling_of(symbol));
        return grid_.parted_by.empty() || grid_.parted_by == "spaces" ? "spaces" : "empty cells";
    }

    bool is_common(char symbol) const {
        return tally_[symbol] > 2 && 20 * tally_[symbol] > box_.area();
    }

    /// Offers each of the commonest symbols as the wall, after any `likeliest`.
    [[noreturn]] void ask(const std::string& why,
                          const std::vector<std::string>& likeliest = {}) const {
        std::vector<std::string> choices;
        const auto offer = [&](std::string_view symbols) {
            std::vector<std::string> names;
            for (const char symbol : symbols) names.push_back(grid_.alphabet.spelling_of(symbol));
            const std::string choice = fmt::format("{}", fmt::join(names, ","));
            if (std::ranges::count(choices, choice) == 0) choices.push_back(choice);
        };
        for (const std::string& symbols : likeliest) offer(symbols);
        for (const char symbol : symbols_.substr(0, 3)) {
            if (choices.size() < 2 || (is_common(symbol) && choices.size() < 4))
                offer({&symbol, 1});
        }
        throw WallUnknown(why, choices);
    }

    void take_walls(std::string_view given) {
        // Commas part the symbols, and may be left out where each is one character.
        const std::vector<std::string_view> fields = split(given, ',');
        const auto is_field = [&](char symbol) {
            return std::ranges::count(fields, grid_.alphabet.spelling_of(symbol)) > 0;
        };
        std::ranges::copy_if(symbols_, std::back_inserter(walls_), is_field);
        if (walls_.empty()) {
            walls_ = grid_.alphabet.symbols_for(parse_title(given, "--wall"));
            if (given.find(' ') != given.npos && walls_.empty()) walls_ = " ";
        }
        std::erase_if(walls_, [&](char symbol) { return tally_[symbol] == 0; });
        if (walls_.empty()) ask(fmt::format("no cell of this grid is {}", in_quotes(given)));
        ring_ = find_ring(grid_, set_of(walls_));
    }

    /// The wall of a grid with no ring, or 0.
    char customary_wall() {
        for (const char symbol : grid_.alphabet.symbols_for("%#@█")) {
            if (tally_[symbol] > 0) return symbol;
        }
        return 0;
    }

    /// Whether every other cell of every other row is this symbol, as posts are, but not all.
    bool stands_as_posts(char symbol, Region box) const {
        bool regular =
            box.shorter_side() >= 7 && box.rows.length() % 2 == 1 && box.cols.length() % 2 == 1;
        for (int row = 0; regular && row < box.rows.length(); ++row) {
            for (int col = row % 2; col < box.cols.length(); col += 2) {
                const char found = grid_.at({box.rows.first + row, box.cols.first + col});
                regular &= (found == symbol) == (row % 2 == 0);
            }
        }
        return regular;
    }

    /// Whether `symbol` is likelier the wall than the one that has a ring already. One ring lies
    /// within the other: the passages inside the outer wall, or the outer wall inside a frame or a
    /// margin.
    bool beats_ring(char symbol, const Ring& ring, char customary) const {
        if (symbol == customary || walls_[0] == customary) return symbol == customary;
        const Ring other = ring_.value_or(ring);
        const bool is_outer = ring.box.area() > other.box.area();
        const Ring& inner = is_outer ? other : ring;
        const bool is_frame = grid_.tally(inner.box)[is_outer ? symbol : walls_[0]] == 0;
        if (is_frame && inner.gaps <= 2 && inner.box != (is_outer ? ring : other).box.inset(1))
            return !is_outer;
        if (inner.gaps <= 2 && inner.box.area() < (is_outer ? ring : other).box.inset(1).area() &&
            inner.box.shorter_side() >= 7) {
            ask("two symbols each make a ring round this grid");
        }
        return is_outer;
    }

    /// False if this is no grid at all.
    bool find_wall() {
        constexpr int most_gaps = 4;
        const char customary = customary_wall();
        for (const char symbol : symbols_.substr(0, 3)) {
            const auto ring = find_ring(grid_, set_of({&symbol, 1}));
            if (!ring || (symbol != customary && ring->gaps > most_gaps)) continue;
            // Open ground with walls scattered on it is ringed by its floor.
            const bool may_be_floor =
                symbol == '.' || (symbol != customary && is_common(customary));
            if (may_be_floor && !stands_as_posts(symbol, ring->box)) {
                rival_ = symbol;
                continue;
            }
            if (ring_ && !beats_ring(symbol, *ring, customary)) continue;
            ring_ = ring;
            walls_ = {symbol};
        }
        if (!ring_ && customary != 0) walls_ = {customary};
        if (!walls_.empty()) return true;
        constexpr std::size_t most_symbols = 12;
        if (grid_.count() < 2 || symbols_.empty() || symbols_.size() > most_symbols ||
            !is_common(symbols_[0])) {
            return false;
        }
        ask("no symbol makes a ring round this grid, so it is not clear which is the wall");
    }

    void crop() {
        const Region before = box_;
        const BySymbol<bool> is_wall = set_of(walls_);
        if (ring_) {
            ring_ = ring_within(*ring_, grid_, is_wall).value_or(*ring_);
            box_ = ring_->box;
            for (int row = box_.rows.first; row < box_.rows.end; ++row) {
                int end = ring_->box.cols.end;
                while (end < before.cols.end && is_wall[grid_.at({row, end})]) ++end;
                box_.cols.end = std::max(box_.cols.end, end);
            }
            is_enclosed_ = true;
            if (ring_->box == before) return;
            tally_ = grid_.tally(ring_->box);
            symbols_ = by_frequency(tally_);
        } else if (has_written_floor()) {
            box_ = {};
            for (int row = 0; row < grid_.count(); ++row) {
                const Span written = written_part(grid_.rows[row]);
                if (written.length() > 0) box_ = box_.joined({{row, row + 1}, written});
            }
            spaces_are_outside_ = true;
            count_symbols();
        }
    }

    /// Whether the floor is some symbol, and there are spaces only round the rows.
    bool has_written_floor() const {
        const auto is_floor = [&](char symbol) {
            return walls_.find(symbol) == walls_.npos && is_common(symbol) && !is_pacman();
        };
        return std::ranges::any_of(symbols_, is_floor) &&
               std::ranges::none_of(grid_.rows, [](std::string_view row) {
                   return stripped(row).find(' ') != row.npos;
               });
    }

    std::string line_of(int row) const { return lines_.name(grid_.first_line + row); }

    void check_rows() const {
        std::int64_t spaced = 0;
        for (int row = box_.rows.first; row < box_.rows.end; ++row) {
            const std::string_view cells = part_of(grid_.rows[row], box_.cols);
            if (tally_['\t'] > 0 && cells.find('\t') != cells.npos) {
                refuse("{}: a tab has no set width; use spaces", line_of(row));
            }
            const bool has_wall = cells.find_first_of(walls_) != cells.npos;
            if (!has_wall && grid_.has_word(cells)) {
                refuse("{}: {} is words, in the middle of what should be a maze", line_of(row),
                       in_quotes(grid_.alphabet.spelling_of(cells)));
            }
            if (grid_.rows[row].empty() || (stripped(cells).empty() && ring_ && ring_->gaps > 2)) {
                refuse("{} is empty, so this may be more than one maze: keep only one",
                       line_of(row));
            }
            const std::string apart{walls_[0], ' ', walls_[0], ' ', walls_[0], ' ', walls_[0]};
            spaced += cells.find(std::string(2, walls_[0])) == cells.npos &&
                      cells.find(apart) != cells.npos;
            check_length(row);
        }
        if (!ring_ && grid_.parted_by.empty() && 2 * spaced > box_.rows.length() &&
            !holds_run_of_walls()) {
            refuse(
                "there are spaces between the cells, but the rows are out of line with each other");
        }
    }

    bool holds_run_of_walls() const {
        return std::ranges::any_of(grid_.rows,
                                   [run = std::string(2, walls_[0])](std::string_view row) {
                                       return row.find(run) != row.npos;
                                   });
    }

    /// Where the floor is written out, a row of fields that is short has lost one.
    void check_length(int row) const {
        const int length = written_part(grid_.rows[row]).end;
        if (grid_.parted_by.empty() || is_common(' ') || length >= box_.cols.end) return;
        if (tally_[' '] == 0 || (ring_ && std::ssize(grid_.rows[row]) >= box_.cols.end)) return;
        refuse("{} has {}, and other rows have {}", line_of(row),
               counted(std::max(0, length - box_.cols.first), "cell"),
               with_commas(box_.cols.length()));
    }

    bool is_pacman() const {
        return walls_ == "%" &&
               (tally_['P'] + tally_['p'] > 0 || (tally_['.'] > 0 && is_common(' ')));
    }

    bool counts_as_mark(char symbol) const {
        if (is_pacman()) return symbol == 'P' || symbol == 'p' || symbol == '.';
        return is_mark(symbol) && !is_common(symbol);
    }

    /// Tells what each symbol is, and refuses any that nothing explains.
    void sort_symbols() {
        std::string others = symbols_;
        if (tally_[' '] > 0 && !spaces_are_outside_) {
            const auto is_rarer = [&](char symbol) { return tally_[symbol] <= tally_[' ']; };
            others.insert(std::ranges::find_if(others, is_rarer), ' ');
        }
        std::erase_if(others, [&](char symbol) {
            return walls_.find(symbol) != walls_.npos || counts_as_mark(symbol);
        });
        // In Pacman these are ghosts and capsules, which stop nobody who only walks.
        const std::string_view alike = is_pacman() ? " oGg1234" : " .";
        const auto is_alike = [&](char symbol) { return alike.find(symbol) != alike.npos; };
        for (const char symbol : others) {
            const bool is_floor = symbol == others[0] || (is_alike(symbol) && is_alike(others[0]));
            (is_floor ? floors_ : odd_) += symbol;
        }
        if (odd_.empty() || told_) return;
        const char odd = odd_[0];
        const Cell first = cells_of(odd).front();
        ask(fmt::format("{} is the wall and {} the floor, but nothing says what {} at {}{} {}",
                        name_of(walls_[0]), name_of(floors_[0]), name_of(odd), to_string(first),
                        tally_[odd] > 1 ? " and in " + counted(tally_[odd] - 1, "more cell") : "",
                        odd == ' ' ? "are" : "is"),
            odd == ' ' ? std::vector{walls_} : std::vector{walls_, walls_ + odd});
    }

    /// Counted from the corner of the maze.
    std::vector<Cell> cells_of(char symbol) const {
        std::vector<Cell> cells;
        const Span cols = ring_ ? ring_->box.cols : box_.cols;
        for (int row = 0; row < box_.rows.length(); ++row) {
            const std::string_view text = part_of(grid_.rows[box_.rows.first + row], cols);
            for (auto col = text.find(symbol); col != text.npos; col = text.find(symbol, col + 1)) {
                cells.push_back({row, static_cast<int>(col)});
            }
            const auto written = static_cast<int>(text.size());
            if (symbol == ' ' && written < cols.length()) cells.push_back({row, written});
        }
        return cells;
    }

    std::vector<Mark> find_marks() const {
        std::vector<Mark> marks;
        for (const char symbol : symbols_) {
            if (!counts_as_mark(symbol) || walls_.find(symbol) != walls_.npos) continue;
            for (const Cell cell : cells_of(symbol)) marks.push_back({symbol, cell});
        }
        return marks;
    }

    /// Once the wall is named, two symbols that occur once each can only be the ends.
    void use_odd_pair(MazeFile& file) const {
        if (odd_.size() != 2 || tally_[odd_[0]] != 1 || odd_.find(' ') != odd_.npos) return;
        file.start = {cells_of(odd_[0]), "the only " + name_of(odd_[0])};
        file.goals = {cells_of(odd_[1]), "the only " + name_of(odd_[1])};
    }

    Bytes ground_cells(std::span<const Mark> marks) {
        BySymbol<std::uint8_t> kind;
        kind.values.fill(ground::floor);
        if (spaces_are_outside_) kind[' '] = ground::outside;
        for (const char symbol : walls_) kind[symbol] = ground::wall;
        Bytes cells(box_.size(), kind[' ']);
        const Span cols = ring_ ? ring_->box.cols : box_.cols;
        for (int row = 0; row < cells.size().rows; ++row) {
            std::ranges::transform(part_of(grid_.rows[box_.rows.first + row], cols),
                                   cells.row(row).begin(),
                                   [&](char symbol) { return kind[symbol]; });
            std::ranges::fill(cells.row(row).subspan(cols.length()), ground::outside);
        }
        if (spaces_are_outside_) is_enclosed_ = gaps_in(cells).size() == 2 && tally_[' '] > 0;
        if (ring_ || !floors_.starts_with(' ')) return cells;
        auto shaped = with_outside_of_shape(cells, 2);
        is_enclosed_ = shaped && std::ranges::all_of(marks, [&](Mark mark) {
                           return (*shaped)[mark.cell] == ground::floor;
                       });
        return shaped && is_enclosed_ ? std::move(*shaped) : cells;
    }

    /// A ring of 0s may be the open edge of a field, whose obstacles would then pass for floor.
    void check_sense(const MazeFile& file, const Bytes& cells) const {
        if (told_ || !ring_ || floors_.empty() || floors_[0] == ' ' || floors_[0] == '.' ||
            std::string_view("#%@").find(walls_[0]) != std::string_view::npos ||
            stands_as_posts(walls_[0], ring_->box)) {
            return;
        }
        const Pieces floor(cells, ground::floor, Region::whole(cells.size()), Touch::Sides,
                           progress_);
        const bool is_sparse = 5 * floor.cells() < box_.area();
        const bool is_scattered = floor.largest_share() < 0.5;
        const bool is_doubtful = walls_ == "0" || ring_->gaps > 0;
        if (is_sparse || is_scattered || (is_doubtful && !has_way_through(file, progress_))) {
            ask(fmt::format(
                "{} rings this grid, but as the wall it would leave {}", name_of(walls_[0]),
                floor.all().size() > 1 ? "the floor in " + counted(floor.all().size(), "piece")
                                       : "hardly any floor"));
        }
    }

    /// Walls that all hang together inside a ring of floor may be the passages.
    void check_rival(const Bytes& cells) const {
        if (rival_ == 0 || ring_ || 4 * tally_[walls_[0]] < box_.area()) return;
        const Pieces walls(cells, ground::wall, Region::whole(cells.size()), Touch::Sides,
                           progress_);
        if (walls.largest_share() < 0.8) return;
        ask(fmt::format("{} is usually the wall, but here {} makes the ring", name_of(walls_[0]),
                        name_of(rival_)),
            {walls_});
    }

    std::string reading() const {
        const auto names = [&](std::string_view symbols) {
            constexpr std::size_t most = 4;
            std::vector<std::string> each;
            for (const char symbol : symbols.substr(0, most)) each.push_back(name_of(symbol));
            return fmt::format("{}{}", fmt::join(each, " and "),
                               symbols.size() > most ? " and more" : "");
        };
        std::string text = "walls of " + names(walls_);
        if (!floors_.empty()) text += ", floor of " + names(floors_ + odd_);
        if (!grid_.parted_by.empty()) text += fmt::format(", parted by {}", grid_.parted_by);
        if (!is_enclosed_) text += ", with open edges";
        // Some programs put the ends there, but as x and y or as row and column, from 0 or from 1.
        int sizes = 0;
        for (int line = 0; line < grid_.first_line; ++line)
            sizes += lines_.is_caption(line) && !lines_.has_word(lines_[line]) ? 1 : 0;
        return sizes < 3 ? text : text + "; the numbers above it are not used";
    }

    const Lines& lines_;
    Progress& progress_;
    SymbolRows grid_;
    Region box_;
    Tally tally_;
    std::string symbols_;  // the commonest first
    std::optional<Ring> ring_;
    std::string walls_;
    std::string floors_;
    std::string odd_;  // unexplained, and floor only because the wall was named
    char rival_ = 0;   // rings the grid, but was taken for its floor
    bool told_ = false;
    bool is_enclosed_ = false;
    bool spaces_are_outside_ = false;
};

}  // namespace

std::optional<MazeFile> read_text_grid(const Lines& lines, std::string_view wall,
                                       Progress& progress) {
    return GridReader(lines, progress).read(wall);
}

}  // namespace skerry::maze
