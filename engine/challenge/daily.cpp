#include "challenge/daily.hpp"

#include "challenge/best.hpp"
#include "challenge/fairness.hpp"
#include "challenge/score.hpp"
#include "challenge/trap.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

// Every number and draw here decides which level a date gets, in the past as well.

namespace skerry::challenge {
namespace {

constexpr GridSize daily_size{11, 15};
constexpr int daily_budget = 3;

/// An oval lagoon with rocks mirrored left to right, which the eye reads as a shape.
island::Board draw_daily_board(Random& random) {
    const Cell centre = daily_size.centre();
    island::Board board{.ocean = {Grid(daily_size, island::Terrain::Pit)}, .budget = daily_budget};
    std::vector<Cell> water;
    for_each_cell({daily_size.rows, centre.col + 1}, [&](Cell cell) {
        const int down = (cell.row - centre.row) * daily_size.cols;
        const int across = (cell.col - centre.col) * daily_size.rows;
        const int radius = daily_size.rows * daily_size.cols / 2;
        if (down * down + across * across > radius * radius || random.below(100) < 18) return;
        for (const int col : {cell.col, daily_size.cols - 1 - cell.col}) {
            board.ocean.terrain[water.emplace_back(Cell{cell.row, col})] = island::Terrain::Water;
        }
    });
    board.ocean.seed = water[random.below(static_cast<std::uint32_t>(water.size()))];
    board.settings.target = 15 + static_cast<int>(random.below(6));
    return board;
}

/// Proves the level's best, and says whether it is worth a day. About one board in fifty is, so
/// the cheapest tests come first.
bool vet(Level& level) {
    constexpr std::uint64_t most_work = 60'000;
    const std::optional<int> bare = points_of(level, {});
    if (!bare || *bare > 3) return false;
    const Best& best = level.best.emplace(find_best(level, {1, most_work}));
    if (!best.proven || std::ssize(best.pits) < daily_budget || best.points < 100) return false;
    // A trap that is short of water can be found by counting.
    const Pocket trap = find_trap(level, best.pits, score(level, best.pits).run).trap.value();
    if (trap.holds() >= trap.needs || !is_clean(level)) return false;
    const Medal climbed = medal_for(climb(level).points, best);
    return climbed == Medal::Bronze || climbed == Medal::Silver;
}

}  // namespace

Date today() {
    return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

Date parse_date(std::string_view text) {
    const auto parts = split(text, '-');
    if (parts.size() != 3) refuse("a date must be YYYY-MM-DD, not {}", in_quotes(text));
    const Date date = std::chrono::year(parse_int(parts[0], "the year", 1970, 9999)) /
                      parse_int(parts[1], "the month", 1, 12) /
                      parse_int(parts[2], "the day", 1, 31);
    if (!date.ok()) refuse("there is no such day as {}", in_quotes(text));
    return date;
}

std::string date_text(Date date) {
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string daily_id(Date date) {
    return "daily-" + date_text(date);
}

Level daily_level(Date date, Progress& progress) {
    Random random(derive(std::chrono::sys_days(date).time_since_epoch().count(), 0));
    Level level;
    do {
        progress.advance(0);
        level = make_level(draw_daily_board(random));
    } while (!vet(level));
    level.id = daily_id(date);
    level.board.title = "Daily " + date_text(date);
    level.chapter = "Daily";
    level.teaser = "A new lagoon every day. Always taking the best next move will not win gold.";
    return level;
}

Level daily_level(Date date) {
    Progress unwatched;
    return daily_level(date, unwatched);
}

std::optional<Date> daily_date(const island::Board& board) {
    constexpr std::string_view prefix = "Daily ";
    if (!board.title.starts_with(prefix)) return std::nullopt;
    try {
        return parse_date(std::string_view(board.title).substr(prefix.size()));
    } catch (const InputError&) {
        return std::nullopt;  // a title such as "Daily 7" is only a title
    }
}

}  // namespace skerry::challenge
