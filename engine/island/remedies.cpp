#include "island/remedies.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "island/run.hpp"

namespace skerry::island {
namespace {

constexpr int tries_per_choice = 12;

class RemedyTrials {
public:
    RemedyTrials(const Board& board, Progress& progress)
        : board_(board), progress_(progress), random_(board.settings.rng) {}

    std::vector<Remedy> run() {
        const Settings& settings = board_.settings;
        if (board_.ocean.pit_count() > 0) offer(tries_per_choice, &RemedyTrials::fewer_pits);
        offer(tries_per_choice, &RemedyTrials::another_seed);
        offer(settings.randomize ? 1 : tries_per_choice, &RemedyTrials::other_order);
        if (!settings.look_ahead) offer_switch("Look ahead", &Settings::look_ahead);
        if (!settings.fewest_exits) offer_switch("Fewest exits", &Settings::fewest_exits);
        if (!settings.precheck) offer_switch("Pre-check on", &Settings::precheck);
        return std::move(remedies_);
    }

private:
    /// Changes the board for try number `attempt`, and says how.
    using Change = std::string (RemedyTrials::*)(Board& board, int attempt);

    void offer(int tries, Change change) {
        std::optional<Remedy> best;
        for (int attempt = 0; attempt < tries; ++attempt) {
            Board changed = board_;
            std::string label = (this->*change)(changed, attempt);
            const Result result = measure(changed, progress_);
            if (!best || result.outcome < best->result.outcome) {
                best = {std::move(label), std::move(changed), result};
            }
            if (result.outcome == Outcome::Success) break;
        }
        remedies_.push_back(std::move(*best));
    }

    void offer_switch(std::string label, bool Settings::*setting) {
        Board changed = board_;
        changed.settings.*setting = true;
        const Result result = measure(changed, progress_);
        remedies_.push_back({std::move(label), std::move(changed), result});
    }

    std::string fewer_pits(Board& board, int attempt) {
        std::vector<Terrain*> pits;
        for (Terrain& cell : board.ocean.terrain.values()) {
            if (cell == Terrain::Pit) pits.push_back(&cell);
        }
        random_.shuffle(pits);
        const std::size_t kept = pits.size() * (tries_per_choice - 1 - attempt) / 16;
        for (Terrain* const pit : std::span(pits).subspan(kept)) *pit = Terrain::Water;
        return fmt::format("Fewer pits: {} → {}", with_commas(pits.size()), with_commas(kept));
    }

    std::string another_seed(Board& board, int /*attempt*/) {
        std::vector<Cell> water;
        for_each_cell(board.ocean.size(), [&](Cell cell) {
            if (board.ocean.is_water(cell) && cell != board.ocean.seed) water.push_back(cell);
        });
        if (!water.empty()) {
            board.ocean.seed = water[random_.below(static_cast<std::uint32_t>(water.size()))];
        }
        return "Another seed: " + to_string(*board.ocean.seed);
    }

    std::string other_order(Board& board, int attempt) {
        board.settings.randomize = !board.settings.randomize;
        if (attempt > 0) board.settings.rng = random_.below(1'000'000);
        return board.settings.randomize ? "Randomize on" : "Randomize off";
    }

    const Board& board_;
    Progress& progress_;
    Random random_;
    std::vector<Remedy> remedies_;
};

}  // namespace

std::vector<Remedy> try_remedies(const Board& board, Progress& progress) {
    return RemedyTrials(board, progress).run();
}

}  // namespace skerry::island
