#include "modes/island/update.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "island/island_at.hpp"
#include "island/ocean_file.hpp"
#include "island/share_code.hpp"
#include "modes/island/commands.hpp"
#include "modes/island/draw.hpp"
#include "modes/island/runs.hpp"
#include "modes/island/saving.hpp"
#include "modes/island/state.hpp"
#include "replay/log.hpp"
#include "shared/effects.hpp"

namespace skerry::game::island_mode {
namespace {

std::string title(const World& world) {
    const island::Board& board = island_of(world).board;
    if (!board.title.empty()) return board.title;
    return fmt::format("{} ocean, {}", to_string(board.ocean.size()),
                       counted(board.ocean.pit_count(), "pit"));
}

std::string hint_after_success(const World& world) {
    const State& state = island_of(world);
    const Cost cost = world.stage().replay()->cost();
    if (cost.backtracks == 0) {
        return state.board.settings.rule == island::Rule::Coast
                   ? "No backtracks: under coast any candidate works while enough water is in "
                     "reach."
                   : "Grown without one backtrack. Paint some pits in its way, and it regrows.";
    }
    const bool is_best = state.best && cost.ratio() >= state.best->result.cost.ratio();
    return fmt::format("Grown after {}{}. {}", counted(cost.backtracks, "backtrack"),
                       is_best ? ": your best ratio yet" : "",
                       state.pit_placement ? "Paint on, or press Play to watch this run."
                                           : "Drag the seed or paint pits, and it regrows.");
}

std::string hint(const World& world) {
    const State& state = island_of(world);
    const Stage& stage = world.stage();
    if (!state.board.ocean.seed) {
        return state.pit_placement
                   ? "Drag to paint pits, or from a pit to fill them in. Then plant a seed."
                   : "Plant a seed in the water, and watch an island grow.";
    }
    if (!stage.playback) return "Press Play to grow the island.";
    if (!stage.at_end())
        return "The path is the call stack. At a dead end the puffin backtracks, and the land "
               "sinks.";
    if (stage.replay()->recording().verdict().outcome == Outcome::Success)
        return hint_after_success(world);
    return stage.narrator->why(*stage.replay());
}

}  // namespace

const ModeRules rules{
    .name = "Island",
    .summary = "Paint pits, place a seed, and watch recursion grow an island",
    .act = act,
    .can = can,
    .touch = touch_board,
    .draw = draw_board,
    .title = title,
    .hint = hint,
    .run_ended = run_ended,
    .update = follow_edits,
    .share_code = [](const World& world) { return island::share_code(island_of(world).board); },
    .save = [](const World& world, const Path& path) -> std::function<void(Progress&)> {
        return [board = island_of(world).board, path](Progress& progress) {
            save_island(path, board, progress);
        };
    },
    .formats = island_formats,
    .escape =
        [](World& world) {
            if (!shows_too_complex(world)) return false;
            carry_out(world, CloseTooComplex{});
            return true;
        },
    .open_board = [](const island::Shared& shared) -> std::optional<game::Command> {
        if (shared.board.budget) return std::nullopt;
        return LoadBoard{island::with_pits(shared.board, shared.pits)};
    },
    .lend = lend_to_show,
    .work = [](const World& world) -> std::optional<KeptWork> {
        return KeptWork{island::ocean_text(island_of(world).board)};
    },
    .read_work = [](std::string_view text) -> Finish {
        return [board = island::parse_ocean(text)](World& world) { replace_board(world, board); };
    },
};

}  // namespace skerry::game::island_mode
