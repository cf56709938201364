#pragma once

#include <deque>

#include "modes/show/commands.hpp"
#include "modes/show/slide.hpp"
#include "shared/stage.hpp"
#include "world.hpp"

namespace skerry::game::show {

/// Seconds without a touch, after which a loop goes on.
inline constexpr double visitor_gone_after = 30;

/// What the show borrows, and gives back when it ends.
struct Borrowed {
    std::vector<Finish> give_back;  // one for each mode that lent itself
    Mode mode = Mode::Island;
    View view = View::Log;
    int speed = 0;
    bool auto_speed = true;
    bool fullscreen = false;
};

struct State {
    bool loops = false;
    std::shared_ptr<const Script> script;  // null in a loop of fresh slides
    std::optional<std::string> code;
    int number = 0;
    Slide slide;
    std::deque<game::Command> cues;  // still to send; each waits for the work of the one before
    bool holds = false;              // the slide has a pause of its own that is not yet over

    // Seconds, for the loop.
    double on_stage = 0;
    double standing_still = 0;
    bool has_visitor = false;

    Borrowed before;
};

}  // namespace skerry::game::show

namespace skerry::game {

inline constexpr StateOf<show::State> show_of;

}  // namespace skerry::game
