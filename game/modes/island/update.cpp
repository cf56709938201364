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
    const island::Settings& settings = island_of(world).board.settings;
    const int backtracks = world.stage().replay()->cost().backtracks;
    if (backtracks > 0) {
        return fmt::format("Grown, after {}. Move a pit or the seed, and compare.",
                           counted(backtracks, "backtrack"));
    }
    if (settings.rule == island::Rule::Coast) {
        return "No backtracks: under coast any candidate works while enough water is in reach.";
    }
    return "Grown without one backtrack. Paint some pits in its way, and try again.";
}

std::string hint(const World& world) {
    const State& state = island_of(world);
    const Stage& stage = world.stage();
    if (!stage.playback) {
        if (state.pit_placement) {
            return "Click or drag to paint and erase pits; Shift-click draws a line. P goes back "
                   "to placing the seed.";
        }
        if (!state.board.ocean.seed) return "Click the water to place a seed, or open an example.";
        return "Press Start (Space) to grow the island. Drag with the right button to paint pits.";
    }
    if (stage.at_end() && stage.replay()->recording().verdict().outcome == Outcome::Success) {
        return hint_after_success(world);
    }
    return stage.at_end() ? stage.narrator->why(*stage.replay())
                          : "Each red ✗ is a backtrack. Space pauses; ← and → step.";
}

void run_ended(World& world) {
    const Replay& replay = *world.stage().replay();
    if (replay.recording().verdict().outcome != Outcome::Success) return;
    throw_confetti(world, island::island_at(replay, *island_of(world).board.ocean.seed).back());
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
