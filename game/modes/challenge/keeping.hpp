#pragma once

// The level in the editor, and pits left on the shipped levels, as kept work. Best layouts are
// progress.

#include "shared/jobs.hpp"
#include "shared/kept_work.hpp"

namespace skerry::game::challenge_mode {

std::optional<KeptWork> challenge_work(const World& world);
Finish read_challenge_work(std::string_view text);

}  // namespace skerry::game::challenge_mode
