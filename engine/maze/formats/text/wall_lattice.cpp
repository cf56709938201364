#include "maze/formats/text/wall_lattice.hpp"

#include <numeric>

#include "maze/formats/text/readers.hpp"

namespace skerry::maze {
namespace {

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
    std::uint8_t has_other = 0;  // bytes and no branches, so that many are tested at once
    for (const std::uint8_t c : text)
        has_other |= static_cast<std::uint8_t>((c >= '<') & (c != '|') & (c != 'o') & (c != '_'));
    if (has_other == 0) return text;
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

class LatticeFinder {
public:
    LatticeFinder(const Lines& lines, int top, Style style, Progress& progress)
        : lines_(lines),
          post_(style.post),
          progress_(progress),
          lattice_{&lines, style.format, top} {}

    /// Nothing if the lines are only a frame round something else.
    std::optional<WallLattice> find() && {
        constexpr int widest_room = 10;
        constexpr int tallest_room = 5;
        gather_lines();
        find_columns();
        find_rows();
        if (lattice_.width == 0 || lattice_.width > widest_room || lattice_.height > tallest_room)
            return std::nullopt;
        check_lattice();
        lines_.check_drawable(lattice_.size);
        return std::move(lattice_);
    }

private:
    bool is_wall_line(std::string_view line) const {
        switch (lattice_.format) {
            case Format::Underscores: return line.find('_') != line.npos;
            case Format::BoxLines:
                return std::ranges::any_of(line, [](char c) {
                    const Sides arms = Alphabet::arms_of(c);
                    return arms.count() == 1 || arms.has(Side::West) || arms.has(Side::East);
                });
            default:
                if (line.find("--") != line.npos) return true;
                return post_ == '+'
                           ? line.find('+') != line.npos
                           : symbol_at(line, written_part(lattice_.lines[0]).first) == post_;
        }
    }

    /// Takes the lines down to the last wall. Words may follow that.
    void gather_lines() {
        int last_wall = 0;
        for (int line = lattice_.top; line < lines_.count(); ++line) {
            const std::string_view text = lattice_.lines.emplace_back(
                drawing_in(lines_, line, lattice_.changed.emplace_back()));
            const bool is_words = text.data() != lines_[line].data() && line > lattice_.top &&
                                  !has_upright(text) && std::ranges::none_of(text, is_box) &&
                                  lines_.is_caption(line);
            if (is_words) lattice_.lines.back() = "";
            if (is_wall_line(lattice_.lines.back()))
                wall_lines_.push_back(last_wall = line - lattice_.top);
            progress_.advance(0);
        }
        for (int line = last_wall + 1; line < std::ssize(lattice_.lines); ++line) {
            if (!has_upright(stripped(lattice_.lines[line]).substr(0, 1)) &&
                std::ranges::none_of(lattice_.lines[line], is_box))
                continue;
            refuse("{}: the maze has no bottom wall; it may be cut off", lattice_.line_name(line));
        }
        if (last_wall == 0) refuse("{}: there are no cells below this wall", lattice_.line_name(0));
        lattice_.lines.resize(last_wall + 1);
    }

    void find_columns() {
        std::vector<std::uint8_t> has_corner;
        const char corner = lattice_.format == Format::Posts ? post_ : '|';
        for (const int line : wall_lines_) {
            const std::string_view text = lattice_.lines[line];
            has_corner.resize(std::max(has_corner.size(), text.size()));
            std::uint8_t* const found = has_corner.data();
            if (lattice_.format == Format::BoxLines) {
                for (std::size_t col = 0; col < text.size(); ++col)
                    found[col] |= static_cast<std::uint8_t>(is_box_corner(text[col]));
            } else {
                for (std::size_t col = 0; col < text.size(); ++col)
                    found[col] |= static_cast<std::uint8_t>(text[col] == corner);
            }
        }
        for (int col = 0; col < std::ssize(has_corner); ++col) {
            if (has_corner[col] == 0) continue;
            lattice_.cols = lattice_.cols.joined({col, col + 1});
            lattice_.width = std::gcd(lattice_.width, col - lattice_.cols.first);
        }
    }

    void find_rows() {
        for (const int line : wall_lines_) lattice_.height = std::gcd(lattice_.height, line);
        // Underscores draw no line under a row that is open all along, but their rooms are small.
        if (lattice_.format == Format::Underscores && lattice_.width == 2) lattice_.height = 1;
        if (lattice_.width > 0)
            lattice_.size = {wall_lines_.back() / lattice_.height,
                             (lattice_.cols.length() - 1) / lattice_.width};
    }

    void check_lattice() const {
        const bool is_boxed = lattice_.format == Format::BoxLines;
        if (lattice_.width == 1 && !is_packed()) {
            if (is_boxed) refuse("the corners of these walls are out of line with each other");
            throw WallUnknown(
                "the corners of the walls are out of line with each other, so each character may "
                "be a cell",
                {"+,-,|"});
        }
        for (std::size_t index = 1; index < wall_lines_.size(); ++index) {
            const int line = wall_lines_[index];
            const int step = line - wall_lines_[index - 1];
            const bool may_touch = lattice_.format != Format::Posts &&
                                   (lattice_.height == 1 && (!is_boxed || wall_lines_[1] == 1));
            if (step == 1 && !may_touch) {
                refuse("{}: expected a line of cells between two lines of walls",
                       lattice_.line_name(line));
            }
            if (lattice_.height == 1 && step > 1 &&
                (lattice_.format == Format::Posts || !may_touch) && step != wall_lines_[1]) {
                refuse("{}: the row of cells above is not as tall as the first",
                       lattice_.line_name(line));
            }
        }
        for (int line = 1; line < std::ssize(lattice_.lines); ++line) {
            if (!stripped(lattice_.lines[line]).empty()) continue;
            // A row of rooms may have no walls at all, but then it is not shut off from the next.
            const std::string_view next =
                lattice_.lines[std::min<std::size_t>(line + 1, lattice_.lines.size() - 1)];
            const bool is_open_below =
                4 * std::ranges::count(part_of(next, lattice_.cols), ' ') > lattice_.cols.length();
            if (line % lattice_.height != 0 && lattice_.format == Format::Posts && is_open_below)
                continue;
            refuse("{} is no part of the drawing, so this may be more than one maze: keep only one",
                   lattice_.line_name(line));
        }
        const int last = wall_lines_.back();
        if (written_part(lattice_.lines[last]).end <
            lattice_.cols.end - (lattice_.format == Format::Posts ? 0 : lattice_.width)) {
            refuse("{}: the bottom wall is short; the file may be cut off",
                   lattice_.line_name(last));
        }
    }

    /// Whether every character is a corner, as box lines allow.
    bool is_packed() const {
        if (lattice_.format != Format::BoxLines || lattice_.height > 1) return false;
        int odd = 0;
        int all = 0;
        for (const std::string_view line : lattice_.lines) {
            for (int col = lattice_.cols.first; col < lattice_.cols.end; ++col) {
                const int corner = is_box_corner(symbol_at(line, col)) ? 1 : 0;
                all += corner;
                odd += corner * ((col - lattice_.cols.first) % 2);
            }
        }
        return 4 * odd > all;
    }

    const Lines& lines_;
    char post_;
    Progress& progress_;
    WallLattice lattice_;
    std::vector<int> wall_lines_;
};

}  // namespace

void WallLattice::refuse_stray(int line, int col) const {
    refuse("{}: the {} in column {} is out of line with the corners, which are {} apart",
           line_name(line), file->alphabet().spelling_of(at(line, col)), col + 1, width);
}

std::optional<int> top_thin_wall(const Lines& lines) {
    for (int line = 0; line < lines.heading_limit(); ++line) {
        if (style_of(lines, line)) return line;
    }
    return std::nullopt;
}

std::optional<WallLattice> find_wall_lattice(const Lines& lines, Progress& progress) {
    const auto top = top_thin_wall(lines);
    const auto style = top ? style_of(lines, *top) : std::nullopt;
    if (!top || !style) return std::nullopt;
    if (const std::string_view above = *top > 0 ? stripped(lines[*top - 1]) : "";
        above.starts_with('|') || (!above.empty() && is_box_corner(above[0]))) {
        refuse("{}: the maze has no top wall, such as +---+", lines.name(*top - 1));
    }
    return LatticeFinder(lines, *top, *style, progress).find();
}

}  // namespace skerry::maze
