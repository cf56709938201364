#pragma once

namespace skerry::game::challenge_mode {

struct State {};

}  // namespace skerry::game::challenge_mode
