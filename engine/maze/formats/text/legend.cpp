#include "maze/formats/text/legend.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace skerry::maze {
namespace {

BySymbol<bool> set_of(std::string_view symbols) {
    BySymbol<bool> set;
    for (const char symbol : symbols) set[symbol] = true;
    return set;
}

}  // namespace

bool Legend::choose_wall(std::string_view given) {
    count_symbols();
    told = !given.empty();
    if (told) {
        take_walls(given);
    } else if (!find_wall()) {
        return false;
    }
    crop();
    return true;
}

std::string Legend::name_of(char symbol) const {
    if (symbol != ' ') return in_quotes(grid.alphabet.spelling_of(symbol));
    return grid.parted_by.empty() || grid.parted_by == "spaces" ? "spaces" : "empty cells";
}

bool Legend::is_common(char symbol) const {
    return tally[symbol] > 2 && 20 * tally[symbol] > box.area();
}

void Legend::ask(const std::string& why, const std::vector<std::string>& likeliest) const {
    std::vector<std::string> choices;
    const auto offer = [&](std::string_view listed) {
        std::vector<std::string> names;
        for (const char symbol : listed) names.push_back(grid.alphabet.spelling_of(symbol));
        const std::string choice = fmt::format("{}", fmt::join(names, ","));
        if (std::ranges::count(choices, choice) == 0) choices.push_back(choice);
    };
    for (const std::string& listed : likeliest) offer(listed);
    for (const char symbol : symbols.substr(0, 3)) {
        if (choices.size() < 2 || (is_common(symbol) && choices.size() < 4)) offer({&symbol, 1});
    }
    throw WallUnknown(why, choices);
}

void Legend::count_symbols() {
    tally = grid.tally(box);
    symbols = by_frequency(tally);
}

void Legend::take_walls(std::string_view given) {
    // Commas part the symbols, and may be left out where each is one character.
    const std::vector<std::string_view> fields = split(given, ',');
    const auto is_field = [&](char symbol) {
        return std::ranges::count(fields, grid.alphabet.spelling_of(symbol)) > 0;
    };
    std::ranges::copy_if(symbols, std::back_inserter(walls), is_field);
    if (walls.empty()) {
        walls = Alphabet(grid.alphabet).symbols_for(parse_title(given, "--wall"));
        if (given.find(' ') != given.npos && walls.empty()) walls = " ";
    }
    std::erase_if(walls, [&](char symbol) { return tally[symbol] == 0; });
    if (walls.empty()) ask(fmt::format("no cell of this grid is {}", in_quotes(given)));
    ring = find_ring(grid, set_of(walls));
}

char Legend::customary_wall() const {
    for (const char symbol : Alphabet(grid.alphabet).symbols_for("%#@█")) {
        if (tally[symbol] > 0) return symbol;
    }
    return 0;
}

bool Legend::stands_as_posts(char symbol, Region within) const {
    bool regular = within.shorter_side() >= 7 && within.rows.length() % 2 == 1 &&
                   within.cols.length() % 2 == 1;
    for (int row = 0; regular && row < within.rows.length(); ++row) {
        for (int col = row % 2; col < within.cols.length(); col += 2) {
            const char found = grid.at({within.rows.first + row, within.cols.first + col});
            regular &= (found == symbol) == (row % 2 == 0);
        }
    }
    return regular;
}

bool Legend::beats_ring(char symbol, const Ring& found_ring, char customary) const {
    if (symbol == customary || walls[0] == customary) return symbol == customary;
    const Ring other = ring.value_or(found_ring);
    const bool is_outer = found_ring.box.area() > other.box.area();
    const Ring& inner = is_outer ? other : found_ring;
    const bool is_frame = grid.tally(inner.box)[is_outer ? symbol : walls[0]] == 0;
    if (is_frame && inner.gaps <= 2 && inner.box != (is_outer ? found_ring : other).box.inset(1))
        return !is_outer;
    if (inner.gaps <= 2 && inner.box.area() < (is_outer ? found_ring : other).box.inset(1).area() &&
        inner.box.shorter_side() >= 7) {
        ask("two symbols each make a ring round the grid");
    }
    return is_outer;
}

bool Legend::find_wall() {
    constexpr int most_gaps = 4;
    const char customary = customary_wall();
    for (const char symbol : symbols.substr(0, 3)) {
        const auto found_ring = find_ring(grid, set_of({&symbol, 1}));
        if (!found_ring || (symbol != customary && found_ring->gaps > most_gaps)) continue;
        // Open ground with walls scattered on it is ringed by its floor.
        const bool may_be_floor = symbol == '.' || (symbol != customary && is_common(customary));
        if (may_be_floor && !stands_as_posts(symbol, found_ring->box)) {
            rival = symbol;
            continue;
        }
        if (ring && !beats_ring(symbol, *found_ring, customary)) continue;
        ring = found_ring;
        walls = {symbol};
    }
    if (!ring && customary != 0) walls = {customary};
    if (!walls.empty()) return true;
    constexpr std::size_t most_symbols = 12;
    if (grid.count() < 2 || symbols.empty() || symbols.size() > most_symbols ||
        !is_common(symbols[0])) {
        return false;
    }
    // In an open field there is less wall than floor.
    ask("no symbol makes a ring round the grid, so it is not clear which is the wall",
        {symbols.substr(symbols.size() > 1 && is_common(symbols[1]) ? 1 : 0, 1)});
}

bool Legend::has_written_floor() const {
    const auto is_floor = [&](char symbol) {
        return walls.find(symbol) == walls.npos && is_common(symbol) && !is_pacman();
    };
    return std::ranges::any_of(symbols, is_floor) &&
           std::ranges::none_of(
               grid.rows, [](std::string_view row) { return stripped(row).find(' ') != row.npos; });
}

void Legend::crop() {
    const Region before = box;
    const BySymbol<bool> is_wall = set_of(walls);
    if (ring) {
        ring = ring_within(*ring, grid, is_wall).value_or(*ring);
        box = ring->box;
        for (int row = box.rows.first; row < box.rows.end; ++row) {
            int end = ring->box.cols.end;
            while (end < before.cols.end && is_wall[grid.at({row, end})]) ++end;
            box.cols.end = std::max(box.cols.end, end);
        }
        if (ring->box == before) return;
        tally = grid.tally(ring->box);
        symbols = by_frequency(tally);
    } else if (has_written_floor()) {
        box = {};
        for (int row = 0; row < grid.count(); ++row) {
            const Span written = written_part(grid.rows[row]);
            if (written.length() > 0) box = box.joined({{row, row + 1}, written});
        }
        spaces_are_outside = true;
        count_symbols();
    }
}

bool Legend::is_pacman() const {
    return walls == "%" && (tally['P'] + tally['p'] > 0 || (tally['.'] > 0 && is_common(' ')));
}

bool Legend::counts_as_mark(char symbol) const {
    if (is_pacman()) return symbol == 'P' || symbol == 'p' || symbol == '.';
    return is_mark(symbol) && !is_common(symbol);
}

void Legend::sort_symbols() {
    std::string others = symbols;
    if (tally[' '] > 0 && !spaces_are_outside) {
        const auto is_rarer = [&](char symbol) { return tally[symbol] <= tally[' ']; };
        others.insert(std::ranges::find_if(others, is_rarer), ' ');
    }
    std::erase_if(others, [&](char symbol) {
        return walls.find(symbol) != walls.npos || counts_as_mark(symbol);
    });
    // In Pacman these are ghosts and capsules, which stop nobody who only walks.
    const std::string_view alike = is_pacman() ? " oGg1234" : " .";
    const auto is_alike = [&](char symbol) { return alike.find(symbol) != alike.npos; };
    for (const char symbol : others) {
        const bool is_floor = symbol == others[0] || (is_alike(symbol) && is_alike(others[0]));
        (is_floor ? floors : odd) += symbol;
    }
    if (odd.empty() || told) return;
    const char first_odd = odd[0];
    const Cell first = cells_of(first_odd).front();
    ask(fmt::format(
            "{} is the wall and {} the floor, but nothing says what {} at {}{} {}",
            name_of(walls[0]), name_of(floors[0]), name_of(first_odd), to_string(first),
            tally[first_odd] > 1 ? " and in " + counted(tally[first_odd] - 1, "more cell") : "",
            first_odd == ' ' ? "are" : "is"),
        first_odd == ' ' ? std::vector{walls} : std::vector{walls, walls + first_odd});
}

std::vector<Cell> Legend::cells_of(char symbol) const {
    std::vector<Cell> cells;
    const Span cols = ring ? ring->box.cols : box.cols;
    for (int row = 0; row < box.rows.length(); ++row) {
        const std::string_view text = part_of(grid.rows[box.rows.first + row], cols);
        for (auto col = text.find(symbol); col != text.npos; col = text.find(symbol, col + 1)) {
            cells.push_back({row, static_cast<int>(col)});
        }
        const auto written = static_cast<int>(text.size());
        if (symbol == ' ' && written < cols.length()) cells.push_back({row, written});
    }
    return cells;
}

std::vector<Mark> Legend::find_marks() const {
    std::vector<Mark> marks;
    for (const char symbol : symbols) {
        if (!counts_as_mark(symbol) || walls.find(symbol) != walls.npos) continue;
        for (const Cell cell : cells_of(symbol)) marks.push_back({symbol, cell});
    }
    return marks;
}

}  // namespace skerry::maze
