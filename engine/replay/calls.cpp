#include "replay/calls.hpp"

namespace skerry {

int call_count(const Replay& replay, const Narrator& narrator) {
    return static_cast<int>(replay.stack().size()) + (narrator.root() ? 1 : 0);
}

Call call_at(const Replay& replay, const Narrator& narrator, int level) {
    const Recording& recording = replay.recording();
    const int on_stack = level - (narrator.root() ? 1 : 0);
    Call call;
    call.add = on_stack < 0 ? no_step : replay.stack()[on_stack];
    call.cell = on_stack < 0 ? *narrator.root() : recording[call.add].cell();
    call.candidates = narrator.candidates(replay, call.add);
    call.trying = level + 1 < call_count(replay, narrator);
    call.tried = static_cast<int>(children_of(recording, call.add, replay.position()).size()) -
                 (call.trying ? 1 : 0);
    return call;
}

std::vector<StepIndex> children_of(const Recording& recording, StepIndex call, int position) {
    std::vector<StepIndex> children;
    for (StepIndex next = call + 1; next < position && recording[next].kind() == StepKind::Add;
         next = after_return_of(recording, next)) {
        children.push_back(next);
    }
    return children;
}

std::optional<int> after_next_backtrack(const Replay& replay) {
    const Recording& recording = replay.recording();
    for (StepIndex index = replay.position(); index < recording.size(); ++index) {
        if (recording[index].kind() == StepKind::Backtrack) return index + 1;
    }
    return std::nullopt;
}

int after_return_of(const Recording& recording, StepIndex call) {
    const StepIndex undo = call == no_step ? no_step : recording.partner(call);
    return undo == no_step ? recording.size() : undo + 1;
}

std::optional<CostlyChoice> costliest_choice(const Replay& replay, const Narrator& narrator) {
    const Recording& recording = replay.recording();
    CostlyChoice worst;
    if (const StepIndex doomed = narrator.doomed_call(replay); doomed != no_step) {
        worst = {doomed, replay.position() - doomed};
    }
    // Every finished branch hangs from a call that is still on the stack, so hop over them whole.
    for (StepIndex index = 0; index < replay.position();) {
        const StepIndex undo = recording.partner(index);
        const bool finished = undo > index && undo < replay.position();
        if (finished && undo + 1 - index > worst.steps) worst = {index, undo + 1 - index};
        index = finished ? undo + 1 : index + 1;
    }
    if (worst.add == no_step) return std::nullopt;
    return worst;
}

}  // namespace skerry
