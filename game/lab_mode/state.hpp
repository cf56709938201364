#pragma once

namespace skerry::game::lab_mode {

struct State {};

}  // namespace skerry::game::lab_mode
