#pragma once

#include <memory>

#include "island/sweep.hpp"
#include "modes/lab/commands.hpp"
#include "world.hpp"

namespace skerry::island {
struct SeedMap;
}

namespace skerry::game::lab_mode {

class Feed;

struct State {
    Bench bench = Bench::Sweep;

    island::SweepPlan plan{{.settings = {.target = 100}}};  // of the next sweep
    std::vector<island::SweepSeries> series;
    std::vector<std::shared_ptr<Feed>> feeds;  // one a series: where its worker leaves news
    unsigned sweeps_started = 0;
    std::optional<Pick> picked;

    std::optional<island::Board> mapped;  // the last board that a map was begun for
    std::shared_ptr<const island::SeedMap> map;
    bool map_is_old = false;  // it stays in view, against flicker, while the next is under way
    bool paints = false;
    island::Terrain brush = island::Terrain::Pit;
};

}  // namespace skerry::game::lab_mode

namespace skerry::game {

inline constexpr StateOf<lab_mode::State> lab_of;

}  // namespace skerry::game
