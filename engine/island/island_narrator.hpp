#pragma once

#include "core/progress.hpp"
#include "island/board.hpp"
#include "island/padded_ocean.hpp"
#include "replay/narrator.hpp"

namespace skerry::island {

/// The text of recursion.hpp, taken at build time.
std::string_view recursion_source();

class IslandNarrator : public Narrator {
public:
    /// Runs the board's search once more, to note the order of every call's candidates.
    IslandNarrator(Board board, Progress& progress);

    std::string_view source() const override { return recursion_source(); }
    std::vector<std::string_view> lines_run(const Replay& replay) const override;
    std::optional<Cell> root() const override { return board_.ocean.seed; }
    std::vector<Cell> candidates(const Replay& replay, StepIndex call) const override;
    Ordering ordering() const override {
        return board_.settings.randomize ? Ordering::Shuffled : Ordering::Sorted;
    }
    std::string why(const Replay& replay) const override;
    StepIndex doomed_call(const Replay& replay) const override;

private:
    /// How many cells `island` still needs, and how many it can reach (counted no further).
    struct Prospects {
        int needed;
        int in_reach;
    };
    Prospects prospects(std::span<const Cell> island) const;
    std::string why_called(const Replay& replay) const;
    std::string why_undone(const Replay& replay) const;

    Board board_;
    std::vector<CellIndex> ordered_;
    std::vector<std::uint32_t> ordered_before_step_;  // how much of ordered_ there was by then
};

}  // namespace skerry::island
