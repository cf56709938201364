#pragma once

#include <doctest/doctest.h>

#include "challenge/catalog.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/sharing.hpp"
#include "modes/challenge/state.hpp"
#include "world.hpp"

namespace skerry::test {

inline game::Command any_challenge_command(Random& random, const game::World& world) {
    using namespace game::challenge_mode;
    const auto any_number = [&] {
        constexpr std::array odd_ones{-1, 0, 1'001, INT32_MAX, INT32_MIN};
        return random.below(5) == 0 ? odd_ones[random.below(odd_ones.size())]
                                    : static_cast<int>(random.below(8));
    };
    const auto any_of = [&]<class Enum>(Enum last) {
        return static_cast<Enum>(random.below(static_cast<std::uint32_t>(last) + 1));
    };
    const auto any_record = [&] {
        const auto newest = static_cast<int>(game::challenge_of(world).records.size()) - 1;
        return random.below(4) == 0 ? any_number() : newest - static_cast<int>(random.below(2));
    };
    const auto any_title = [&] {
        return random.below(9) == 0 ? "Daily 2001-02-03" : std::string(random.below(500), 'a');
    };
    switch (random.below(22)) {
        case 0: return Show{any_of(game::challenge_mode::Screen::Milestone)};
        case 1: return OpenLevel{random.below(2) == 0 ? any_number() : any_record()};
        case 2: return StepLevel{any_number()};
        // A daily level takes a while to prove.
        case 3: {
            if (random.below(20) != 0) return StepLevel{-1};
            return OpenDaily{std::chrono::year(1969 + static_cast<int>(random.below(3))) / 2 /
                             static_cast<int>(random.below(32))};
        }
        case 4: {
            island::Shared shared{challenge::shipped_levels()[random.below(6)].board};
            if (random.below(2) == 0) shared.board.budget = std::min(any_number(), 2);
            if (random.below(2) == 0) shared.pits = {{any_number(), any_number()}};
            if (random.below(2) == 0) shared.mark = any_number();
            return OpenShared{shared};
        }
        case 5: return RestoreBest{};
        case 6: return AskHint{};
        case 7: return AskHint{static_cast<challenge::HintStage>(random.below(4))};
        case 8: return ResumeAnalysis{};
        case 9: return any_of(Copy::Layout);
        // The editor proves whatever it is given, so most drafts are small.
        case 10:
            return SetDraft{{any_title(), random.below(9) == 0 ? any_number() : 1, any_number(),
                             any_of(challenge::Goal::Landfall)}};
        case 11: return TurnChart{any_of(ChartPage::Own)};
        case 12: return TurnCalendar{any_number()};
        case 13: return RenameLevel{any_record(), any_title()};
        case 14: return DeleteLevel{any_record()};
        case 15: return any_of(Edit::Level);
        case 16: return any_of(Brush::Finish);
        case 17: return ResizeDraft{{std::min(any_number(), 9), std::min(any_number(), 9)}};
        case 18: return ShowAnswer{random.below(2) == 0};
        case 19: return Show{game::challenge_mode::Screen::Play};
        default: {
            const Draft& draft = game::challenge_of(world).draft;
            const bool is_quick_to_prove = draft.budget <= 2 && draft.target <= 50;
            return is_quick_to_prove ? game::Command(MakeLevel{}) : SetDraft{{"Small", 1, 12}};
        }
    }
}

inline void check_challenge_invariants(const game::World& world) {
    const game::challenge_mode::State& state = game::challenge_of(world);
    if (state.records.empty()) {
        CHECK(world.mode != game::Mode::Challenge);
        return;
    }
    REQUIRE(state.current < state.records.size());
    const challenge::Level& level = state.level();
    const game::Stage& stage = world.stage(game::Mode::Challenge);
    using game::challenge_mode::Screen;
    const island::Ocean& painted = state.editor.ocean;
    CHECK(stage.board == (state.screen == Screen::Editor ? painted : level.board.ocean).size());
    CHECK(painted.is_water(painted.seed.value()));
    CHECK(
        (!painted.finish || (painted.is_water(*painted.finish) && painted.finish != painted.seed)));
    if (state.editor.proof)
        CHECK(state.editor.proof->answer.finished.recording().board() == painted.size());
    CHECK((state.screen != Screen::Milestone || state.milestone));
    CHECK((state.screen == Screen::Play || (!state.celebration && !stage.playback)));
    CHECK(!state.record().is_deleted);
    // The QR code asks for this while it is being drawn.
    if (state.screen == Screen::Editor) CHECK_NOTHROW(island::parse_share_code(draft_code(state)));
    REQUIRE_NOTHROW(challenge::check_layout(level, state.pits));
    CHECK(state.result->points == challenge::points_of(level, state.pits));
    if (state.grab) CHECK(state.grab->pit < state.pits.size());
    if (stage.playback) {
        CHECK(stage.replay()->recording().size() == state.result->finished.recording().size());
    }
    const game::challenge_mode::Record& record = state.record();
    if (record.best_pits.empty()) return;
    CHECK(std::ssize(record.island) == level.board.settings.target);
    CHECK(record.best_points == challenge::points_of(level, record.best_pits));
    if (level.best) CHECK(record.best_points <= level.best->points);
}

}  // namespace skerry::test
