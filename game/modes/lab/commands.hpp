#pragma once

#include <variant>

#include "island/board.hpp"
#include "shared/commands.hpp"

namespace skerry::game::lab_mode {

enum class Bench : std::uint8_t { Sweep, SeedMap };

/// Those of the next sweep, or on the seed map those of the island board.
struct SetSettings {
    island::Settings settings;
};
struct SetRuns {
    int runs;
};
struct SetOceanSize {
    GridSize size;
};
/// Replaces the plot with the sweeps that answer one of questions().
struct Ask {
    int question;
};
struct RemoveSeries {
    int series;
};
struct Pick {
    int series;
    int point;
};
/// Runs a board from the picked point, in Island mode.
enum class Open : std::uint8_t { Typical, Worst };
/// Runs the island board from this seed, in Island mode.
struct RunFrom {
    Cell seed;
};

/// Whether a click on the seed map paints pits, or else runs from its cell.
struct SetPainting {
    bool on;
};

using Command = std::variant<Bench, SetSettings, SetRuns, SetOceanSize, Ask, RemoveSeries, Pick,
                             Open, RunFrom, SetPainting>;

void carry_out(World& world, const Command& command);
inline Mode home_of(const Command& /*command*/) {
    return Mode::Lab;
}

}  // namespace skerry::game::lab_mode
