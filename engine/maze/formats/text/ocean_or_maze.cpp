#include "core/text.hpp"
#include "island/keys.hpp"
#include "maze/formats/text/readers.hpp"
#include "maze/formats/text/symbol_rows.hpp"

namespace skerry::maze {
namespace {

bool has_ocean_key(const Lines& lines) {
    for (int line = 0; line < lines.count(); ++line) {
        const std::size_t colon = lines[line].find(':');
        if (colon == std::string::npos) continue;
        const std::string_view name = stripped(lines[line].substr(0, colon));
        if (island::find_key(name) != nullptr && !same_name(name, "title")) return true;
    }
    return false;
}

bool has_wide_water(const SymbolRows& grid) {
    for (int row = 1; row < grid.count(); ++row) {
        const std::string_view above = grid.rows[row - 1];
        for (auto col = above.find(".."); col != above.npos; col = above.find("..", col + 1)) {
            const int first = static_cast<int>(col);
            if (part_of(grid.rows[row], {first, first + 2}) == "..") return true;
        }
    }
    return false;
}

}  // namespace

bool grid_rather_than_ocean(const Lines& lines) {
    if (has_ocean_key(lines)) return false;
    Progress unwatched;
    const SymbolRows grid = symbol_rows(lines, unwatched);
    const Tally tally = grid.tally(grid.region());
    const std::string symbols = by_frequency(tally);
    const auto holds = [&](std::string_view any) {
        return symbols.find_first_of(any) != symbols.npos;
    };
    if (symbols.empty()) return false;
    if (holds("#%@") && holds("%EeGgAaBbFf")) return true;
    // An ocean with a slip in it is still nearly all water and pits.
    const std::int64_t written = grid.region().area() - tally[' '];
    const std::int64_t oceanic = tally['.'] + tally['#'] + tally['S'] + tally['s'];
    if (4 * oceanic < 3 * written)
        return holds("#%@") || (grid.count() >= 3 && 4 * tally[symbols[0]] > written);
    if (!holds("#")) return false;
    if (!holds(".")) return tally[' '] > 0;
    constexpr int fewest_rows = 5;
    return !holds("Ss") && grid.count() >= fewest_rows && !has_wide_water(grid);
}

}  // namespace skerry::maze
