#pragma once

#include "modes/challenge/state.hpp"
#include "shared/jobs.hpp"

// The player's records. Those in the world are the ones shown; the disk is only met on workers.

namespace skerry::game::challenge_mode {

/// Keeps the better of each part of `offered`, and returns the place of its level's record.
std::size_t take_in(State& state, const Record& offered);

/// Takes in what this and other windows have saved, then calls `afterwards`.
void load_records(World& world, Finish afterwards = {});
void save_record(World& world, std::size_t index);
void rename_record(World& world, std::size_t index, const std::string& title);
void delete_record(World& world, std::size_t index);

}  // namespace skerry::game::challenge_mode
