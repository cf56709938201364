#pragma once

namespace skerry::game::learn_mode {

struct State {};

}  // namespace skerry::game::learn_mode
