#include "island/island_narrator.hpp"

#include <fmt/core.h>

#include "core/embedded.hpp"
#include "core/text.hpp"
#include "island/island_at.hpp"
#include "island/run.hpp"
#include "replay/calls.hpp"

namespace skerry::island {

std::string_view recursion_source() {
    return embedded::source_named("recursion");
}

IslandNarrator::IslandNarrator(Board board, Progress& progress)
    : board_(std::move(board)), ordered_before_step_{0} {
    struct OrderNoter : NoObserver {
        std::vector<CellIndex>& spots;
        std::vector<std::uint32_t>& before_step;
        Progress& progress;

        void mark() { before_step.push_back(static_cast<std::uint32_t>(spots.size())); }
        void step(Step /*step*/) {
            mark();
            if (before_step.size() % 1024 == 0) progress.advance(1024);
        }
        void ordered(std::span<const CellIndex> /*island*/, std::span<const CellIndex> candidates) {
            for (const CellIndex spot : candidates) spots.push_back(spot);
        }
        void ended(std::span<const CellIndex> /*island*/) { mark(); }
    } noter{{}, ordered_, ordered_before_step_, progress};
    progress.begin(board_.settings.step_limit);
    search(board_, noter);
}

std::vector<Cell> IslandNarrator::candidates(const Replay& /*replay*/, StepIndex call) const {
    std::vector<Cell> cells;
    for (auto at = ordered_before_step_[call + 1]; at < ordered_before_step_[call + 2]; ++at) {
        cells.push_back(cell_of(ordered_[at]));
    }
    return cells;
}

IslandNarrator::Prospects IslandNarrator::prospects(std::span<const Cell> island) const {
    const int needed = board_.settings.target - static_cast<int>(island.size());
    return {needed, static_cast<int>(water_in_reach(island, board_, needed).size())};
}

std::vector<std::string_view> IslandNarrator::lines_run(const Replay& replay) const {
    const Recording& recording = replay.recording();
    const int position = replay.position();
    const std::string_view gives_up = "    return false;";
    if (replay.at_end() && recording.verdict().outcome == Outcome::Success) return {"is_complete"};
    if (replay.at_end() && recording.verdict().outcome == Outcome::TooComplex) return {".add("};
    if (recording.size() == 0) return {};
    if (replay.at_end()) return {gives_up};

    const bool goes_on = recording[position].kind() == StepKind::Add;
    if (position > 0 && recording[position - 1].kind() == StepKind::Backtrack) {
        return {".remove(", goes_on ? "for (" : gives_up};
    }
    if (!goes_on && board_.settings.look_ahead) return {"is_doomed"};
    if (!goes_on) return {gives_up};
    if (position == 0) return {"is_complete", ".candidates(", "sort_or_shuffle", ".add("};
    return {"if (grow(", "is_complete", ".candidates(", "sort_or_shuffle", ".add("};
}

std::string IslandNarrator::why(const Replay& replay) const {
    const Verdict& verdict = replay.recording().verdict();
    if (!replay.at_end()) {
        const auto step = replay.last_step();
        return step && step->kind() == StepKind::Backtrack ? why_undone(replay)
                                                           : why_called(replay);
    }
    if (verdict.outcome == Outcome::Success) {
        return fmt::format("The island has {}: the base case returns true, and so does every call.",
                           counted(board_.settings.target, "cell"));
    }
    if (verdict.outcome == Outcome::TooComplex) {
        return fmt::format("The search needs more than {}, so it stops here.",
                           counted(board_.settings.step_limit, "step"));
    }
    if (replay.position() == 0 && board_.settings.precheck) {
        return fmt::format("The pre-check stops the run before it starts: {}.", verdict.reason);
    }
    return fmt::format("Nothing works, so the first call returns false: {}.", verdict.reason);
}

std::string IslandNarrator::why_called(const Replay& replay) const {
    const std::vector<Cell> island = island_at(replay, *root());
    const std::string cell = to_string(island.back());
    const bool tip = board_.settings.rule == Rule::Tip;
    const auto [needed, in_reach] = prospects(island);
    if (in_reach == 0) {
        return fmt::format("{} has no water beside it, so this call returns false.",
                           tip ? cell : "The island");
    }
    if (in_reach < needed) {
        return fmt::format("This pocket holds {} and {} are needed, {}.", counted(in_reach, "cell"),
                           with_commas(needed),
                           board_.settings.look_ahead ? "so looking ahead returns false at once"
                                                      : "but the search cannot see that yet");
    }
    const std::size_t count = candidates(replay, replay.position() - 1).size();
    return fmt::format("{} {}, and {} call has {} to try.", cell,
                       island.size() == 1 ? "is the seed" : "becomes land",
                       island.size() == 1 ? "the first" : "a new", counted(count, "candidate"));
}

std::string IslandNarrator::why_undone(const Replay& replay) const {
    const Call caller = call_at(replay, *this, call_count(replay, *this) - 1);
    const bool has_more = caller.tried < std::ssize(caller.candidates);
    return fmt::format("Nothing worked from {}, so it is water again, and the call at {} {}.",
                       to_string(replay.last_step()->cell()), to_string(caller.cell),
                       has_more ? "tries " + to_string(caller.candidates[caller.tried])
                                : "has nothing left to try");
}

StepIndex IslandNarrator::doomed_call(const Replay& replay) const {
    const Recording& recording = replay.recording();
    if (recording.verdict().outcome != Outcome::TooComplex) return Narrator::doomed_call(replay);
    // A run that was cut short never undoes its worst choice: the first to leave too little water.
    const std::vector<Cell> island = island_at(replay, *root());
    const auto stack = replay.stack();
    const auto trapped = std::ranges::partition_point(stack, [&](const StepIndex& add) {
        const auto [needed, in_reach] = prospects(std::span(island).first(&add - stack.data() + 2));
        return in_reach >= needed && recording.partner(add) == no_step;
    });
    return trapped == stack.end() ? no_step : *trapped;
}

}  // namespace skerry::island
