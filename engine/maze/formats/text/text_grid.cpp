// Every grid in which a wall is a cell, whatever its symbols are.

#include <fmt/format.h>

#include "core/text.hpp"
#include "maze/formats/ground.hpp"
#include "maze/formats/text/legend.hpp"
#include "maze/formats/text/readers.hpp"

namespace skerry::maze {
namespace {

class GridReader {
public:
    GridReader(const Lines& lines, Progress& progress)
        : lines_(lines), progress_(progress), grid_(symbol_rows(lines, progress)), legend_(grid_) {}

    std::optional<MazeFile> read(std::string_view wall) {
        if (legend_.box.empty()) return std::nullopt;
        lines_.check_drawable(legend_.box.size());
        if (!legend_.choose_wall(wall)) return std::nullopt;
        is_enclosed_ = legend_.ring.has_value();
        check_rows();
        legend_.sort_symbols();

        MazeFile file{.format = Format::Blocks, .blocks = true};
        file.title = lines_.title_above(grid_.first_line + legend_.box.rows.first);
        const std::vector<Mark> marks = legend_.find_marks();
        use_marks(file, marks);
        if (marks.empty()) use_odd_pair(file);
        const Bytes cells = ground_cells(file);
        file.maze = maze_on(cells, progress_);
        choose_ends(file, is_enclosed_ ? gaps_in(cells) : std::vector<Gap>{}, Custom::FirstAndLast);
        check_sense(file, cells);
        check_rival(cells);
        file.reading = reading();
        return file;
    }

private:
    std::string line_of(int row) const { return lines_.name(grid_.first_line + row); }

    void check_rows() const {
        std::int64_t spaced = 0;
        for (int row = legend_.box.rows.first; row < legend_.box.rows.end; ++row) {
            const std::string_view cells = part_of(grid_.rows[row], legend_.box.cols);
            if (legend_.tally['\t'] > 0 && cells.find('\t') != cells.npos) {
                refuse("{}: a tab has no set width; use spaces", line_of(row));
            }
            const bool has_wall = cells.find_first_of(legend_.walls) != cells.npos;
            if (!has_wall && grid_.has_word(cells)) {
                refuse("{}: {} is words, in the middle of what should be a maze", line_of(row),
                       in_quotes(grid_.alphabet.spelling_of(cells)));
            }
            if (grid_.rows[row].empty() || (stripped(cells).empty() && !may_be_open_row(cells))) {
                refuse(
                    "{} is empty, so this may be more than one maze: take the line out, or keep "
                    "only one",
                    line_of(row));
            }
            const std::string apart{legend_.walls[0], ' ', legend_.walls[0], ' ',
                                    legend_.walls[0], ' ', legend_.walls[0]};
            spaced += cells.find(std::string(2, legend_.walls[0])) == cells.npos &&
                      cells.find(apart) != cells.npos;
            check_length(row);
        }
        if (!legend_.ring && grid_.parted_by.empty() && 2 * spaced > legend_.box.rows.length() &&
            !holds_run_of_walls()) {
            refuse(
                "there are spaces between the cells, but the rows are out of line with each other");
        }
    }

    /// A blank row within a ring is a passage only if it is written out, and is the way through.
    bool may_be_open_row(std::string_view cells) const {
        if (!legend_.ring) return true;
        return legend_.ring->gaps <= 2 && grid_.parted_by.empty() && legend_.find_marks().empty() &&
               std::ssize(cells) == legend_.box.cols.length();
    }

    bool holds_run_of_walls() const {
        return std::ranges::any_of(grid_.rows,
                                   [run = std::string(2, legend_.walls[0])](std::string_view row) {
                                       return row.find(run) != row.npos;
                                   });
    }

    /// Where the floor is written out, a row of fields that is short has lost one.
    void check_length(int row) const {
        const int length = written_part(grid_.rows[row]).end;
        if (grid_.parted_by.empty() || legend_.is_common(' ') || length >= legend_.box.cols.end)
            return;
        if (legend_.tally[' '] == 0 ||
            (legend_.ring && std::ssize(grid_.rows[row]) >= legend_.box.cols.end))
            return;
        refuse("{} has {}, and other rows have {}", line_of(row),
               counted(std::max(0, length - legend_.box.cols.first), "cell"),
               with_commas(legend_.box.cols.length()));
    }

    /// Once the wall is named, two symbols that occur once each can only be the ends.
    void use_odd_pair(MazeFile& file) const {
        if (legend_.odd.size() != 2 || legend_.tally[legend_.odd[0]] != 1 ||
            legend_.odd.find(' ') != legend_.odd.npos)
            return;
        file.start = {legend_.cells_of(legend_.odd[0]),
                      "the only " + legend_.name_of(legend_.odd[0])};
        file.goals = {legend_.cells_of(legend_.odd[1]),
                      "the only " + legend_.name_of(legend_.odd[1])};
    }

    /// An end that `file` marks outside a shaped wall shows that the edges are open.
    Bytes ground_cells(const MazeFile& file) {
        BySymbol<std::uint8_t> kind;
        kind.values.fill(ground::floor);
        if (legend_.spaces_are_outside) kind[' '] = ground::outside;
        for (const char symbol : legend_.walls) kind[symbol] = ground::wall;
        Bytes cells(legend_.box.size(), kind[' ']);
        const Span cols = legend_.ring ? legend_.ring->box.cols : legend_.box.cols;
        for (int row = 0; row < cells.size().rows; ++row) {
            std::ranges::transform(part_of(grid_.rows[legend_.box.rows.first + row], cols),
                                   cells.row(row).begin(),
                                   [&](char symbol) { return kind[symbol]; });
            std::ranges::fill(cells.row(row).subspan(cols.length()), ground::outside);
        }
        if (legend_.spaces_are_outside)
            is_enclosed_ = gaps_in(cells).size() == 2 && legend_.tally[' '] > 0;
        if (legend_.ring || !legend_.floors.starts_with(' ')) return cells;
        auto shaped = with_outside_of_shape(cells, 2);
        const auto is_inside = [&](Cell cell) {
            return shaped && (*shaped)[cell] == ground::floor;
        };
        is_enclosed_ = shaped && std::ranges::all_of(file.start.cells, is_inside) &&
                       std::ranges::all_of(file.goals.cells, is_inside);
        return shaped && is_enclosed_ ? std::move(*shaped) : cells;
    }

    /// A ring of 0s may be the open edge of a field, whose obstacles would then pass for floor.
    void check_sense(const MazeFile& file, const Bytes& cells) const {
        if (legend_.told || !legend_.ring || legend_.floors.empty() || legend_.floors[0] == ' ' ||
            legend_.floors[0] == '.' ||
            std::string_view("#%@").find(legend_.walls[0]) != std::string_view::npos ||
            legend_.stands_as_posts(legend_.walls[0], legend_.ring->box)) {
            return;
        }
        const Pieces floor(cells, ground::floor, Region::whole(cells.size()), Touch::Sides,
                           progress_);
        const bool is_sparse = 5 * floor.cells() < legend_.box.area();
        const bool is_scattered = floor.largest_share() < (legend_.walls == "0" ? 1 : 0.5);
        const bool is_doubtful = legend_.walls == "0" || legend_.ring->gaps > 0;
        if (is_sparse || is_scattered || (is_doubtful && !has_way_through(file, progress_))) {
            legend_.ask(fmt::format("{} rings this grid, but as the wall it would leave {}",
                                    legend_.name_of(legend_.walls[0]),
                                    floor.all().size() > 1
                                        ? "the floor in " + counted(floor.all().size(), "piece")
                                        : "hardly any floor"));
        }
    }

    /// Walls that all hang together inside a ring of floor may be the passages.
    void check_rival(const Bytes& cells) const {
        if (legend_.rival == 0 || legend_.ring ||
            4 * legend_.tally[legend_.walls[0]] < legend_.box.area())
            return;
        const Pieces walls(cells, ground::wall, Region::whole(cells.size()), Touch::Sides,
                           progress_);
        if (walls.largest_share() < 0.8) return;
        legend_.ask(fmt::format("{} is usually the wall, but here {} makes the ring",
                                legend_.name_of(legend_.walls[0]), legend_.name_of(legend_.rival)),
                    {legend_.walls});
    }

    std::string reading() const {
        const auto names = [&](std::string_view symbols) {
            constexpr std::size_t most = 4;
            std::vector<std::string> each;
            for (const char symbol : symbols.substr(0, most))
                each.push_back(legend_.name_of(symbol));
            return fmt::format("{}{}", fmt::join(each, " and "),
                               symbols.size() > most ? " and more" : "");
        };
        std::string text = "walls of " + names(legend_.walls);
        if (!legend_.floors.empty()) text += ", floor of " + names(legend_.floors + legend_.odd);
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
    Legend legend_;
    bool is_enclosed_ = false;
};

}  // namespace

std::optional<MazeFile> read_text_grid(const Lines& lines, std::string_view wall,
                                       Progress& progress) {
    return GridReader(lines, progress).read(wall);
}

}  // namespace skerry::maze
