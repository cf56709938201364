#include "challenge/level.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::challenge {

Level make_level(island::Board board) {
    if (!board.budget) refuse("a level needs a budget of pits, such as \"budget: 3\"");
    if (board.budget > max_budget) refuse("a budget is {} at most", counted(max_budget, "pit"));
    if (!board.ocean.seed) {
        at_place("with no seed (S), the centre is used",
                 [&] { board.ocean.place_seed(board.ocean.size().centre()); });
    }
    board.ocean.finish = board.finish();
    if (board.goal == Goal::Landfall && !board.ocean.finish) {
        refuse("a landfall level needs a finish (F) on open water");
    }
    board.settings = {.target = board.settings.target};
    island::check_depth(board);
    return {.board = std::move(board)};
}

bool same_puzzle(const Level& a, const Level& b) {
    return a.board.settings == b.board.settings && a.budget() == b.budget() &&
           a.goal() == b.goal() && a.board.ocean == b.board.ocean;
}

std::vector<Cell> rocks_of(const Level& level) {
    std::vector<Cell> rocks;
    for_each_cell(level.board.ocean.size(), [&](Cell cell) {
        if (!level.board.ocean.is_water(cell)) rocks.push_back(cell);
    });
    return rocks;
}

std::optional<std::string> why_no_pit(const Level& level, std::span<const Cell> placed, Cell cell) {
    const island::Ocean& ocean = level.board.ocean;
    if (!ocean.size().contains(cell)) {
        return fmt::format("it is outside the {} ocean", to_string(ocean.size()));
    }
    if (!ocean.is_water(cell)) return "it is a rock";
    if (cell == ocean.seed) return "it is the seed";
    if (cell == ocean.finish) return "it is the finish";
    if (std::ranges::find(placed, cell) != placed.end()) return "it has a pit already";
    if (std::ssize(placed) >= level.budget()) {
        return fmt::format("the budget of {} is spent", counted(level.budget(), "pit"));
    }
    return std::nullopt;
}

void check_layout(const Level& level, std::span<const Cell> pits) {
    for (std::size_t index = 0; index < pits.size(); ++index) {
        if (const auto reason = why_no_pit(level, pits.first(index), pits[index])) {
            refuse("no pit can go on {}: {}", to_string(pits[index]), *reason);
        }
    }
}

}  // namespace skerry::challenge
