#include "island/seed_map.hpp"

#include <fmt/core.h>

#include "core/parallel.hpp"
#include "island/sweep.hpp"

namespace skerry::island {
namespace {

void take_stock(SeedMap& map) {
    const auto backtracks_at = [&](Cell cell) { return map.results[cell]->cost.backtracks; };
    for_each_cell(map.results.size(), [&](Cell cell) {
        if (!map.results[cell]) return;
        const auto [outcome, cost] = *map.results[cell];
        ++map.endings[static_cast<std::size_t>(outcome)];
        map.most_backtracks = std::max(map.most_backtracks, cost.backtracks);
        if (outcome != Outcome::Success) return;
        if (!map.cheapest || cost.backtracks < backtracks_at(*map.cheapest)) map.cheapest = cell;
        if (!map.dearest || cost.backtracks > backtracks_at(*map.dearest)) map.dearest = cell;
    });
}

}  // namespace

SeedMap map_seeds(const Board& board, int threads, Progress& progress) {
    const GridSize size = board.ocean.size();
    SeedMap map{Grid<std::optional<Result>>(size)};
    progress.begin(size.cell_count());
    parallel_for(size.rows, threads, [&](std::size_t row) {
        Board seeded = board;
        for (Cell cell{static_cast<int>(row), 0}; cell.col < size.cols; ++cell.col) {
            progress.advance();
            if (!board.ocean.is_water(cell)) continue;
            seeded.ocean.seed = cell;
            map.results[cell] = measure_one_of_many(seeded, progress);
        }
    });
    take_stock(map);
    return map;
}

std::string seed_map_csv(const SeedMap& map) {
    std::string csv = "row,col,outcome,adds,backtracks\n";
    for_each_cell(map.results.size(), [&](Cell cell) {
        if (!map.results[cell]) return;
        const auto [outcome, cost] = *map.results[cell];
        csv += fmt::format("{},{},{},{},{}\n", cell.row, cell.col, key_of(outcome), cost.adds,
                           cost.backtracks);
    });
    return csv;
}

}  // namespace skerry::island
