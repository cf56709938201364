#include "modes/learn/commands.hpp"

#include "modes/island/commands.hpp"
#include "modes/learn/by_hand.hpp"
#include "modes/learn/predict.hpp"
#include "modes/learn/state.hpp"
#include "modes/learn/update.hpp"

namespace skerry::game::learn_mode {
namespace {

struct Handler {
    World& world;
    State& state = learn_of(world);

    void operator()(Activity activity) const {
        if (std::exchange(state.activity, activity) == activity) return;
        state.source == Source::Island ? begin_on_fitting_board(world) : begin_activity(world);
    }
    void operator()(Source source) const {
        if (source == Source::Island && !state.island_seen->ocean.seed) {
            return world.say("Your board has no seed yet. Place one in Island mode.");
        }
        if (std::exchange(state.source, source) != source) begin_activity(world);
    }
    void operator()(Difference difference) const {
        state.activity = Activity::Race;
        state.difference = difference;
        begin_activity(world);
    }
    void operator()(AddCell add) const {
        if (state.activity == Activity::ByHand) add_by_hand(world, add.cell);
    }
    void operator()(Backtrack /*backtrack*/) const {
        if (state.activity == Activity::ByHand) backtrack_by_hand(world);
    }
    void operator()(const Guess& made) const {
        if (state.activity == Activity::Predict) guess(world, made.answer);
    }
    void operator()(GoOn /*go_on*/) const {
        if (state.activity == Activity::Predict) go_on(world);
    }
    void operator()(WatchComputer /*watch*/) const {
        execute(world, island_mode::LoadBoard{state.board, true});
    }
};

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
}

}  // namespace skerry::game::learn_mode
