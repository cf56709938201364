#pragma once

#include "maze/formats/ends.hpp"
#include "maze/formats/text/ring.hpp"

namespace skerry::maze {

/// Where the maze is in a text grid, and what its symbols mean.
class Legend {
public:
    explicit Legend(const SymbolRows& rows) : grid(rows), box(rows.region()) {}

    /// Finds the wall, or takes it from `given`, and crops the box to it. False if this is no grid.
    bool choose_wall(std::string_view given);
    /// Tells what each symbol is, and refuses any that nothing explains.
    void sort_symbols();

    std::string name_of(char symbol) const;
    bool is_common(char symbol) const;
    /// Offers each of the commonest symbols as the wall, after any `likeliest`.
    [[noreturn]] void ask(const std::string& why,
                          const std::vector<std::string>& likeliest = {}) const;
    /// Whether every other cell of every other row is this symbol, as posts are, but not all.
    bool stands_as_posts(char symbol, Region within) const;
    /// Counted from the corner of the maze.
    std::vector<Cell> cells_of(char symbol) const;
    std::vector<Mark> find_marks() const;

    const SymbolRows& grid;
    Region box;
    std::optional<Ring> ring;
    Tally tally;
    std::string symbols;  // the commonest first
    std::string walls;
    std::string floors;
    std::string odd;    // unexplained, and floor only because the wall was named
    char rival = 0;     // rings the grid, but was taken for its floor
    bool told = false;  // the user named the wall
    bool spaces_are_outside = false;

private:
    void count_symbols();
    void take_walls(std::string_view given);
    /// The wall of a grid with no ring, or 0.
    char customary_wall() const;
    /// Whether `symbol` is likelier the wall than the one that has a ring already. One ring lies
    /// within the other: the passages inside the outer wall, or the outer wall inside a frame or a
    /// margin.
    bool beats_ring(char symbol, const Ring& found_ring, char customary) const;
    /// False if this is no grid at all.
    bool find_wall();
    void crop();
    /// Whether the floor is some symbol, and there are spaces only round the rows.
    bool has_written_floor() const;
    bool is_pacman() const;
    bool counts_as_mark(char symbol) const;
};

}  // namespace skerry::maze
