#pragma once

#include "core/file_format.hpp"
#include "island/seed_map.hpp"
#include "island/sweep.hpp"

// What the Lab hands over, to the window and to the command line alike.

namespace skerry::game::lab_mode {

inline constexpr std::array lab_formats{
    FileFormat{".png", "A picture of the plot or the map"},
    FileFormat{".svg", "A drawing of it"},
    FileFormat{".pdf", "A page with it"},
    FileFormat{".csv", "Its figures, for a spreadsheet"},
};

/// There must be at least one series.
void save_sweeps(const Path& path, std::span<const island::SweepSeries> all, Progress& progress);
void save_seed_map(const Path& path, const island::Board& board, const island::SeedMap& map,
                   Progress& progress);

/// The board of one run, with a title that says where it came from.
island::Board titled_board(const island::SweepPlan& plan, double density, int number);

}  // namespace skerry::game::lab_mode
