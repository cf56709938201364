// Walls that are drawn between the cells: with posts, with underscores or with box lines. All three
// are a lattice of corners, and differ only in where a wall's mark stands.

#include <numeric>

#include "core/text.hpp"
#include "maze/formats/ends.hpp"
#include "maze/formats/text/readers.hpp"

namespace skerry::maze {
namespace {

bool is_among(char symbol, std::string_view symbols) {
    return symbols.find(symbol) != symbols.npos;
}

bool is_box(char symbol) {
    return Alphabet::arms_of(symbol).any();
}

bool is_box_corner(char symbol) {
    constexpr unsigned level = bit_of(Side::West) | bit_of(Side::East);
    return is_box(symbol) && Alphabet::arms_of(symbol).bits != level;
}

bool has_upright(std::string_view line) {
    return line.find('|') != line.npos || line.find('!') != line.npos;
}

/// A line without the captions and arrows beside the drawing.
std::string_view drawing_in(const Lines& lines, int line, std::string& changed) {
    const std::string_view text = lines[line];
    // Letters and arrows all come after the signs that walls are made of, but for these three.
    std::uint8_t highest = 0;
    for (const std::uint8_t c : text)
        highest = std::max(highest, c == '|' || c == 'o' || c == '_' ? std::uint8_t{0} : c);
    if (highest < '<') return text;
    changed = text;
    for (std::size_t at = 0; (at = lines.find_word(changed)) != changed.npos;) {
        const std::size_t first = changed.find_last_of(" |+", at) + 1;
        const std::size_t end = std::min(changed.size(), changed.find_first_of(" |+", at));
        changed.replace(first, end - first, end - first, ' ');
    }
    for (const std::string_view arrow : {"<--", "-->", "<-", "->"}) {
        for (std::size_t at = 0; (at = changed.find(arrow, at)) != changed.npos;) {
            changed.replace(at, arrow.size(), arrow.size(), ' ');
        }
    }
    return changed;
}

/// Whether a line near `first` has level and upright walls at once, as only underscores allow.
bool mixes_walls(const Lines& lines, int first) {
    for (int line = first; line < std::min(first + 10, lines.count()); ++line) {
        if (has_upright(lines[line]) && lines[line].find('_') != std::string_view::npos)
            return true;
    }
    return false;
}

struct Style {
    Format format;
    char post = 0;
};

/// The style of drawing whose top wall this line could be.
std::optional<Style> style_of(const Lines& lines, int line) {
    std::string changed;
    const std::string_view top = stripped(drawing_in(lines, line, changed));
    const std::string_view next = line + 1 < lines.count() ? lines[line + 1] : "";
    if (top.size() < 3) return std::nullopt;
    const auto is_made_of = [&](auto test) {
        const auto others =
            std::ranges::count_if(top, [&](char c) { return c != ' ' && !test(c); });
        return others <= 2 && 2 * others < std::ssize(top);  // such as a mark in a gap
    };
    if (is_box(top[0]) && is_made_of(is_box) && std::ranges::any_of(next, is_box)) {
        return Style{Format::BoxLines};
    }
    const char post = top[0];
    const auto is_stroke = [](char c) { return is_among(c, "-_="); };
    if (is_among(post, "_.,") && is_made_of([](char c) { return is_among(c, "_.,"); }) &&
        top.find('_') != top.npos && has_upright(next) &&
        (post == '_' || mixes_walls(lines, line + 1))) {
        return Style{Format::Underscores};
    }
    if (!is_among(post, "+oO.*") || std::ranges::count(top, post) < 2 ||
        top.find(std::string(2, post)) != top.npos || std::ranges::none_of(top, is_stroke) ||
        !is_made_of([&](char c) { return c == post || is_stroke(c); })) {
        return std::nullopt;
    }
    if (!has_upright(next) && top.find(post, 1) < 3 && post != '+') return std::nullopt;
    return Style{Format::Posts, post};
}

/// Opens one side of each cell in a row where `walls` has 0. It has no branches, as a wall is as
/// hard to predict as a coin, and relies on the solid border round the maze.
void open_walls(Maze& maze, int row, Side side, std::span<std::uint8_t> walls) {
    CellBits* const here = &maze.bits()[maze.grid().index({row, 0})];
    CellBits* const there = here + maze.grid().step(side);
    for (std::size_t col = 0; col < walls.size(); ++col)
        walls[col] |= (here[col] | there[col]) & solid_bit;
    for (const auto& [cells, bit] :
         {std::pair(here, bit_of(side)), std::pair(there, bit_of(opposite(side)))}) {
        for (std::size_t col = 0; col < walls.size(); ++col)
            cells[col] |= walls[col] == 0 ? bit : CellBits{};
    }
}

bool has_thin_walls(const Maze& maze) {
    bool found = false;
    for_each_cell(maze.size(), [&](Cell cell) {
        for (const Side side : {Side::East, Side::South}) {
            const Cell beyond = neighbour(cell, side);
            found |= maze.contains(beyond) && !maze.is_solid(cell) && !maze.is_solid(beyond) &&
                     !maze.is_open(cell, side);
        }
    });
    return found;
}

class ThinWallReader {
public:
    ThinWallReader(const Lines& lines, int top, Style style, Progress& progress)
        : lines_(lines), top_(top), style_(style), progress_(progress) {}

    /// Nothing if the lines are only a frame round something else.
    std::optional<MazeFile> read() {
        constexpr int widest_room = 10;
        constexpr int tallest_room = 5;
        gather_lines();
        find_columns();
        find_rows();
        if (width_ == 0 || width_ > widest_room || height_ > tallest_room) return std::nullopt;
        check_lattice();
        lines_.check_drawable(size_);

        MazeFile file{
            .format = style_.format, .maze = Maze(size_), .title = lines_.title_above(top_)};
        for (int row = 0; row < size_.rows; ++row) read_rooms(file.maze, row);
        choose_wall_marks();
        const std::vector<Gap> gaps = read_walls(file.maze);
        file.blocks = has_solid_cells_ && !has_thin_walls(file.maze);

        use_marks(file, marks_);
        const bool posts = style_.format == Format::Posts;
        if (!posts && std::ssize(gaps) > std::max(2, (size_.rows + size_.cols) / 2)) {
            refuse("these lines make no outer wall, so they may be the passages and not the walls");
        }
        choose_ends(file, gaps, posts ? Custom::Micromouse : Custom::FirstAndLast);
        file.reading = fmt::format("rooms between {}", posts ? "posts and walls"
                                                       : style_.format == Format::BoxLines
                                                           ? "box lines"
                                                           : "underscores and bars");
        return file;
    }

private:
    std::string line_name(int line) const { return lines_.name(top_ + line); }
    char at(int line, int col) const { return symbol_at(drawn_[line], col); }

    bool is_wall_line(std::string_view line) const {
        switch (style_.format) {
            case Format::Underscores: return line.find('_') != line.npos;
            case Format::BoxLines:
                return std::ranges::any_of(line, [](char c) {
                    const Sides arms = Alphabet::arms_of(c);
                    return arms.count() == 1 || arms.has(Side::West) || arms.has(Side::East);
                });
            default:
                if (line.find("--") != line.npos) return true;
                return style_.post == '+'
                           ? line.find('+') != line.npos
                           : symbol_at(line, written_part(drawn_[0]).first) == style_.post;
        }
    }

    /// Takes the lines down to the last wall. Words may follow that.
    void gather_lines() {
        int last_wall = 0;
        for (int line = top_; line < lines_.count(); ++line) {
            const std::string_view text =
                drawn_.emplace_back(drawing_in(lines_, line, changed_.emplace_back()));
            const bool is_words = text.data() != lines_[line].data() && line > top_ &&
                                  !has_upright(text) && std::ranges::none_of(text, is_box) &&
                                  lines_.is_caption(line);
            if (is_words) drawn_.back() = "";
            if (is_wall_line(drawn_.back())) wall_lines_.push_back(last_wall = line - top_);
            progress_.advance(0);
        }
        for (int line = last_wall + 1; line < std::ssize(drawn_); ++line) {
            if (!has_upright(stripped(drawn_[line]).substr(0, 1)) &&
                std::ranges::none_of(drawn_[line], is_box))
                continue;
            refuse("{}: the maze has no bottom wall; it may be cut off", line_name(line));
        }
        if (last_wall == 0) refuse("{}: there are no cells below this wall", line_name(0));
        drawn_.resize(last_wall + 1);
    }

    void find_columns() {
        std::vector<std::uint8_t> has_corner;
        const char corner = style_.format == Format::Posts ? style_.post : '|';
        for (const int line : wall_lines_) {
            const std::string_view text = drawn_[line];
            has_corner.resize(std::max(has_corner.size(), text.size()));
            std::uint8_t* const found = has_corner.data();
            if (style_.format == Format::BoxLines) {
                for (std::size_t col = 0; col < text.size(); ++col)
                    found[col] |= is_box_corner(text[col]) ? 1 : 0;
            } else {
                for (std::size_t col = 0; col < text.size(); ++col)
                    found[col] |= text[col] == corner ? 1 : 0;
            }
        }
        for (int col = 0; col < std::ssize(has_corner); ++col) {
            if (has_corner[col] == 0) continue;
            cols_ = cols_.joined({col, col + 1});
            width_ = std::gcd(width_, col - cols_.first);
        }
    }

    void find_rows() {
        for (const int line : wall_lines_) height_ = std::gcd(height_, line);
        // Underscores draw no line under a row that is open all along, but their rooms are small.
        if (style_.format == Format::Underscores && width_ == 2) height_ = 1;
        if (width_ > 0) size_ = {wall_lines_.back() / height_, (cols_.length() - 1) / width_};
    }

    [[noreturn]] void refuse_stray(int line, int col, int apart) const {
        refuse("{}: the {} in column {} is out of line with the corners, which are {} apart",
               line_name(line), lines_.alphabet().spelling_of(at(line, col)), col + 1, apart);
    }

    void check_lattice() const {
        const bool is_boxed = style_.format == Format::BoxLines;
        if (width_ == 1 && !is_packed()) {
            if (is_boxed) refuse("the corners of these walls are out of line with each other");
            throw WallUnknown(
                "the corners of the walls are out of line with each other, so each character may "
                "be a cell",
                {"+,-,|"});
        }
        for (std::size_t index = 1; index < wall_lines_.size(); ++index) {
            const int line = wall_lines_[index];
            const int step = line - wall_lines_[index - 1];
            const bool may_touch = style_.format != Format::Posts &&
                                   (height_ == 1 && (!is_boxed || wall_lines_[1] == 1));
            if (step == 1 && !may_touch) {
                refuse("{}: expected a line of cells between two lines of walls", line_name(line));
            }
            if (height_ == 1 && step > 1 && (style_.format == Format::Posts || !may_touch) &&
                step != wall_lines_[1]) {
                refuse("{}: the row of cells above is not as tall as the first", line_name(line));
            }
        }
        for (int line = 1; line < std::ssize(drawn_); ++line) {
            if (!stripped(drawn_[line]).empty()) continue;
            // A row of rooms may have no walls at all, but then it is not shut off from the next.
            const std::string_view next =
                drawn_[std::min<std::size_t>(line + 1, drawn_.size() - 1)];
            const bool is_open_below =
                4 * std::ranges::count(part_of(next, cols_), ' ') > cols_.length();
            if (line % height_ != 0 && style_.format == Format::Posts && is_open_below) continue;
            refuse("{} is no part of the drawing, so this may be more than one maze: keep only one",
                   line_name(line));
        }
        const int last = wall_lines_.back();
        if (written_part(drawn_[last]).end <
            cols_.end - (style_.format == Format::Posts ? 0 : width_)) {
            refuse("{}: the bottom wall is short; the file may be cut off", line_name(last));
        }
    }

    /// Whether every character is a corner, as box lines allow.
    bool is_packed() const {
        if (style_.format != Format::BoxLines || height_ > 1) return false;
        int odd = 0;
        int all = 0;
        for (const std::string_view line : drawn_) {
            for (int col = cols_.first; col < cols_.end; ++col) {
                const int corner = is_box_corner(symbol_at(line, col)) ? 1 : 0;
                all += corner;
                odd += corner * ((col - cols_.first) % 2);
            }
        }
        return 4 * odd > all;
    }

    /// Finds the marks and the solid cells.
    void read_rooms(Maze& maze, int row) {
        const int lines = style_.format == Format::Underscores ? height_ : height_ - 1;
        // Box lines that leave no line for the rooms have their marks on the walls.
        for (int line = row * height_ + 1; line <= row * height_ + std::max(1, lines); ++line) {
            const std::string_view text = drawn_[line];
            if (const auto stray = text.find('|', cols_.end); stray != text.npos) {
                refuse_stray(line, static_cast<int>(stray), width_);
            }
            if (has_empty_rooms(text)) continue;
            for (int col = 0, left = cols_.first; col < size_.cols; ++col, left += width_) {
                const std::string_view inside = part_of(text, {left + 1, left + width_});
                for (const char& symbol : inside) {
                    if (symbol == ' ' || symbol == '_' || (lines == 0 && is_box(symbol))) continue;
                    if (symbol == '|' || is_box(symbol) ||
                        (is_mark(symbol) && (lines == 0 || hides_walls()))) {
                        refuse_symbol(line, static_cast<int>(&symbol - text.data()));
                    }
                    read_symbol(maze, {row, col}, symbol, inside);
                }
            }
        }
        progress_.advance(0);
    }

    /// A quick test that passes most lines.
    bool has_empty_rooms(std::string_view text) const {
        int written = 0;
        for (const char symbol : text) written += symbol != ' ' && symbol != '_' ? 1 : 0;
        for (std::size_t col = cols_.first; col < text.size(); col += width_)
            written -= text[col] != ' ' && text[col] != '_' ? 1 : 0;
        return written == 0;
    }

    /// Whether a room's one character is also the wall below it.
    bool hides_walls() const {
        return style_.format == Format::Underscores && width_ == 2 && height_ == 1;
    }

    [[noreturn]] void refuse_symbol(int line, int col) const {
        if (at(line, col) == '|' || is_box(at(line, col))) refuse_stray(line, col, width_);
        refuse(
            "{}: the {} in column {} may hide a wall; take it out, and give the ends with --from "
            "and --to",
            line_name(line), lines_.alphabet().spelling_of(at(line, col)), col + 1);
    }

    void read_symbol(Maze& maze, Cell room, char symbol, std::string_view inside) {
        const bool fills =
            std::ssize(inside) > 1 && inside.find_first_not_of(symbol) == inside.npos;
        if (symbol == '#' ||
            (fills && (is_among(symbol, "X%@") || static_cast<unsigned char>(symbol) >= 0x80))) {
            maze.set_solid(room);
            has_solid_cells_ = true;
            return;
        }
        if (is_mark(symbol)) marks_.push_back({symbol, room});
        is_in_rooms_[symbol] = true;
    }

    /// Any mark between two corners is a wall, but for the ends, arrows and a drawn route.
    void choose_wall_marks() {
        for (int byte = 0; byte < 256; ++byte) {
            const auto symbol = static_cast<char>(byte);
            const bool is_route = is_in_rooms_[symbol] && !is_among(symbol, "-_!");
            is_wall_[symbol] = !is_route && !is_mark(symbol) && !is_among(symbol, " <>^vV");
        }
    }

    /// For each column of rooms, whether the wall above row `row` stands.
    void find_level_walls(int row, std::span<std::uint8_t> walls) const {
        const std::string_view text = drawn_[row * height_];
        const int width = width_;
        for (int left = cols_.first; std::uint8_t & wall : walls) {
            if (width == 1) {
                wall = Alphabet::arms_of(symbol_at(text, left)).has(Side::East) &&
                       Alphabet::arms_of(symbol_at(text, left + 1)).has(Side::West);
            } else {
                const auto is_marked = [&](int offset) {
                    return is_wall_[symbol_at(text, left + offset)] ? 1 : 0;
                };
                const int middle = is_marked(width / 2);
                wall = static_cast<std::uint8_t>(middle | is_marked(1) | is_marked(width - 1));
                // Underscores leave room for a mark in their middle.
                if (wall != middle && style_.format != Format::Underscores)
                    refuse_door(row * height_, left);
            }
            left += width;
        }
    }

    [[noreturn]] void refuse_door(int line, int left) const {
        refuse(
            "{}: only part of the wall after column {} is drawn, so it is not clear whether it is "
            "a door",
            line_name(line), left + 1);
    }

    std::string_view line_through(int row) const {
        return drawn_[row * height_ + (height_ + 1) / 2];
    }

    /// For each column of corners, whether the wall in row `row` stands.
    void find_upright_walls(int row, std::span<std::uint8_t> walls) const {
        const std::string_view text = line_through(row);
        const auto fill = [&, first = cols_.first, width = width_](auto is_wall) {
            for (int col = first; std::uint8_t & wall : walls) {
                wall = is_wall(col, symbol_at(text, col));
                col += width;
            }
        };
        if (style_.format == Format::Underscores) {
            fill([](int, char symbol) { return symbol == '|' || symbol == '!'; });
        } else if (height_ > 1) {
            fill([&](int, char symbol) { return is_wall_[symbol]; });
        } else {
            fill([&](int col, char symbol) {
                return Alphabet::arms_of(at(row, col)).has(Side::South) &&
                       Alphabet::arms_of(symbol).has(Side::North);
            });
        }
    }

    /// Returns the rooms behind the gaps in the outer wall.
    std::vector<Gap> read_walls(Maze& maze) {
        std::vector<Gap> gaps;
        std::vector<std::uint8_t> level(size_.cols);
        std::vector<std::uint8_t> upright(size_.cols + 1);
        const auto add_gap = [&](Cell room, std::string_view line, Span place) {
            if (maze.is_solid(room)) return;
            gaps.push_back({room});
            for (const char symbol : part_of(line, place)) {
                if (is_mark(symbol)) marks_.push_back({symbol, room});
            }
        };
        for (int row = 0; row <= size_.rows; ++row) {
            find_level_walls(row, level);
            for (int col = 0; row % size_.rows == 0 && col < size_.cols; ++col) {
                const int left = cols_.first + col * width_;
                if (level[col] == 0)
                    add_gap({std::max(0, row - 1), col}, drawn_[row * height_],
                            {left + 1, left + width_});
            }
            if (row == size_.rows) break;
            find_upright_walls(row, upright);
            if (upright.front() == 0)
                add_gap({row, 0}, line_through(row), {cols_.first, cols_.first + 1});
            if (upright.back() == 0)
                add_gap({row, size_.cols - 1}, line_through(row), {cols_.last(), cols_.end});
            open_walls(maze, row, Side::North, level);
            open_walls(maze, row, Side::West, std::span(upright).first(size_.cols));
            progress_.advance(0);
        }
        std::ranges::sort(gaps);
        return gaps;
    }

    const Lines& lines_;
    int top_;
    Style style_;
    Progress& progress_;
    std::vector<std::string_view> drawn_;  // from the top wall to the bottom one
    std::deque<std::string> changed_;
    std::vector<int> wall_lines_;
    Span cols_;
    // How many characters apart the corners are.
    int width_ = 0;
    int height_ = 0;
    GridSize size_;
    BySymbol<bool> is_in_rooms_;
    BySymbol<bool> is_wall_;
    std::vector<Mark> marks_;
    bool has_solid_cells_ = false;
};

}  // namespace

std::optional<int> top_thin_wall(const Lines& lines) {
    for (int line = 0; line < lines.heading_limit(); ++line) {
        if (style_of(lines, line)) return line;
    }
    return std::nullopt;
}

std::optional<MazeFile> read_thin_walls(const Lines& lines, Progress& progress) {
    const auto top = top_thin_wall(lines);
    const auto style = top ? style_of(lines, *top) : std::nullopt;
    if (!top || !style) return std::nullopt;
    if (const std::string_view above = *top > 0 ? stripped(lines[*top - 1]) : "";
        above.starts_with('|') || (!above.empty() && is_box_corner(above[0]))) {
        refuse("{}: the maze has no top wall, such as +---+", lines.name(*top - 1));
    }
    return ThinWallReader(lines, *top, *style, progress).read();
}

}  // namespace skerry::maze
