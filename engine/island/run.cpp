#include "island/run.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

namespace skerry::island {
namespace {

std::vector<Cell> cells_of(std::span<const CellIndex> spots) {
    std::vector<Cell> cells(spots.size());
    std::ranges::transform(spots, cells.begin(), cell_of);
    return cells;
}

class Recorder : public NoObserver {
public:
    Recorder(Run& run, Progress& progress) : run_(run), progress_(progress) {}

    void step(Step step) {
        if (next_ == end_) make_room();
        *next_++ = step;
    }

    void ended(std::span<const CellIndex> island) {
        run_.steps.resize(run_.steps.size() - (end_ - next_));
        run_.island = cells_of(island);
    }

private:
    [[gnu::noinline]] void make_room() {
        constexpr int batch = 1024;
        progress_.advance(batch);
        run_.steps.resize(run_.steps.size() + batch);
        end_ = run_.steps.data() + run_.steps.size();
        next_ = end_ - batch;
    }

    Run& run_;
    Progress& progress_;
    Step* next_ = nullptr;
    Step* end_ = nullptr;
};

std::string reason_for(const Run& run, const Settings& settings) {
    if (run.verdict.outcome == Outcome::Success) return "";
    if (run.verdict.outcome == Outcome::TooComplex) {
        return fmt::format("no answer within {}", counted(settings.step_limit, "step"));
    }
    if (run.reachable < settings.target) {
        return fmt::format("{} in reach, {} needed", counted(run.reachable, "cell"),
                           with_commas(settings.target));
    }
    return fmt::format("no path from the seed is {} long", counted(settings.target, "cell"));
}

}  // namespace

Run record(const Board& board, Progress& progress) {
    Run run;
    // Pages that are never written cost nothing, and a usual run is never copied to grow.
    run.steps.reserve(default_step_limit + 1024);
    progress.begin(board.settings.step_limit);
    Recorder recorder(run, progress);
    const Result result = search(board, recorder);
    run.cost = result.cost;
    run.reachable = 1 + static_cast<int>(water_in_reach(board.ocean).size());
    run.verdict.outcome = result.outcome;
    run.verdict.reason = reason_for(run, board.settings);
    return run;
}

Run record(const Board& board) {
    Progress unwatched;
    return record(board, unwatched);
}

std::shared_ptr<const Recording> recording_of(const Board& board, Progress& progress) {
    Run run = record(board, progress);
    return std::make_shared<Recording>(board.ocean.size(), std::move(run.steps), run.verdict);
}

Result measure(const Board& board) {
    NoObserver nobody;
    return search(board, nobody);
}

Result measure(const Board& board, Progress& progress) {
    struct CancelWatcher : NoObserver {
        Progress& progress;
        unsigned steps = 0;
        void step(Step /*step*/) {
            if (++steps % 1024 == 0) progress.advance(0);
        }
    } watcher{{}, progress};
    return search(board, watcher);
}

std::vector<Cell> water_in_reach(const Ocean& ocean) {
    const std::array seed{spot_of(ocean.seed.value())};
    return cells_of(PaddedOcean(ocean).water_in_reach(seed));
}

std::vector<Cell> water_in_reach(std::span<const Cell> island, const Board& board, int enough) {
    PaddedOcean waters(board.ocean);
    std::vector<CellIndex> land(island.size());
    std::ranges::transform(island, land.begin(), spot_of);
    for (const CellIndex spot : land) waters.make_land(spot);
    const auto edge =
        board.settings.rule == Rule::Tip ? TipEdge::growing(land) : CoastEdge::growing(land);
    return cells_of(waters.water_in_reach(edge, enough));
}

std::vector<Cell> candidates_beside(std::span<const Cell> island, const Board& board) {
    // Asking for none stops the search at its first ring.
    std::vector<Cell> candidates = water_in_reach(island, board, 0);
    std::ranges::sort(candidates);
    return candidates;
}

}  // namespace skerry::island
