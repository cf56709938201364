#include "world.hpp"

namespace skerry::game {

World::World(RngNumber rng, std::optional<Path> data_folder)
    : folder(std::move(data_folder)), random(rng) {
    if (folder) preferences = saved_preferences = load_preferences(*folder);
    island.board.settings.rng = roll();
    stage().change_board(island.board.ocean.size());
}

}  // namespace skerry::game
