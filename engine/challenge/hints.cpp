#include "challenge/hints.hpp"

#include <fmt/core.h>

#include "challenge/best.hpp"
#include "challenge/score.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {
namespace {

PitLayout without(std::span<const Cell> cells, std::span<const Cell> unwanted) {
    PitLayout rest(cells.begin(), cells.end());
    std::erase_if(rest, [&](Cell cell) { return std::ranges::count(unwanted, cell) > 0; });
    return rest;
}

/// Levels can have several best layouts, and a player on the way to one should not be turned back.
PitLayout answer_for(const Level& level, std::span<const Cell> placed, Progress& progress) {
    constexpr std::uint64_t brief_work = 200'000;
    const Best& best = level.best.value();
    if (without(placed, best.pits).empty()) return best.pits;
    Best rest =
        find_best({.board = island::with_pits(level.board, placed)}, progress, {1, brief_work});
    progress.advance(0);  // a cancelled search returns, but a cancelled hint must not
    if (rest.points < best.points) return best.pits;
    rest.pits.insert(rest.pits.end(), placed.begin(), placed.end());
    return rest.pits;
}

/// The free water in a square that holds `pit` anywhere, so that its middle gives nothing away.
std::vector<Cell> region_around(const Level& level, Cell pit) {
    constexpr int extent = 4;
    Random random(derive(pit.row, pit.col));
    const Cell corner{pit.row - static_cast<int>(random.below(extent)),
                      pit.col - static_cast<int>(random.below(extent))};
    std::vector<Cell> region;
    for_each_cell({extent, extent}, [&](Cell offset) {
        const Cell cell{corner.row + offset.row, corner.col + offset.col};
        if (!why_no_pit(level, {}, cell)) region.push_back(cell);
    });
    return region;
}

/// The missing pit that the run meets first, so that placing it changes something at once.
Cell first_met(const Level& level, const PitLayout& kept, const PitLayout& missing) {
    for (const Cell cell : score(level, kept).run.island) {
        if (std::ranges::count(missing, cell) > 0) return cell;
    }
    return missing.front();
}

}  // namespace

Hint hint_for(const Level& level, std::span<const Cell> placed, HintStage stage,
              Progress& progress) {
    if (stage == HintStage::None) return {};
    const int best = level.best.value().points;
    const bool is_struggle = level.goal() == Goal::Struggle;
    if (points_of(level, placed).value_or(0) >= best) {
        if (is_struggle) return {"No better layout is known."};
        return {best > 0 ? "This layout solves the level." : "No answer is known."};
    }
    const PitLayout answer = answer_for(level, placed, progress);
    const PitLayout missing = without(answer, placed);
    Hint hint{.misplaced = without(placed, answer)};
    if (stage == HintStage::Answer) hint.pits = answer;
    if (!hint.misplaced.empty()) {
        hint.text = fmt::format("Take back {}. ", counted(hint.misplaced.size(), "pit"));
    }
    if (missing.empty()) {
        hint.text += "The rest is right.";
        return hint;
    }
    if (stage == HintStage::Answer) {
        hint.text +=
            fmt::format("Dig where marked, to {}.",
                        is_struggle ? "make " + counted(best, "backtrack") : "solve the level");
        return hint;
    }
    const Cell next = first_met(level, without(placed, hint.misplaced), missing);
    if (stage == HintStage::Region) {
        hint.region = without(region_around(level, next), placed);
        hint.text += "A pit belongs on one of the framed cells.";
    } else {
        hint.pits = {next};
        hint.text += "A pit belongs on the marked cell.";
    }
    return hint;
}

Hint hint_for(const Level& level, std::span<const Cell> placed, HintStage stage) {
    Progress unwatched;
    return hint_for(level, placed, stage, unwatched);
}

}  // namespace skerry::challenge
