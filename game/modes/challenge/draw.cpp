#include "modes/challenge/draw.hpp"

#include <algorithm>

#include "draw/marks.hpp"
#include "draw/motion.hpp"
#include "island/share_code.hpp"
#include "modes/challenge/celebration.hpp"
#include "modes/challenge/draw_medals.hpp"
#include "modes/challenge/draw_result.hpp"
#include "modes/challenge/draw_words.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/island/draw.hpp"

namespace skerry::game::challenge_mode {
namespace {

class ChallengePainter {
public:
    ChallengePainter(Scene& scene, const BoardView& view, const World& world)
        : scene_(scene),
          view_(view),
          world_(world),
          state_(challenge_of(world)),
          palette_(world.palette()),
          size_(view.cell_size()) {}

    void paint() {
        const ResultLook look{state_.level(), state_.pits, *state_.result};
        const bool is_running = world_.stage().playback || state_.awaits_medal();
        if (is_running) {
            paint_run();
        } else {
            draw_result(scene_, view_, world_, look);
            paint_hint();
            paint_pit_to_come();
        }
        for (const Cell pit : state_.pits) paint_pit(pit);
        const std::optional<Coaching> lesson = coaching(world_);
        std::vector<Rect> taken = lesson ? draw_coaching(scene_, view_, world_, *lesson)
                                         : draw_level_heading(scene_, view_, world_);
        if (is_running) return;
        if (state_.celebration) return paint_landing_medal();
        if (!hint_is_waiting()) label_result(scene_, view_, palette_, look, std::move(taken));
    }

private:
    bool is_placed(Cell cell) const { return std::ranges::count(state_.pits, cell) > 0; }
    /// Until it has been followed, a hint has the board to itself.
    bool hint_is_waiting() const {
        const auto placed = [&](Cell cell) { return is_placed(cell); };
        const challenge::Hint& hint = state_.hint;
        if (state_.medal() == challenge::Medal::Perfect) return false;
        return !std::ranges::all_of(hint.pits, placed) ||
               (!hint.region.empty() && std::ranges::none_of(hint.region, placed));
    }
    float pit_radius() const { return std::max(std::round(size_ * 0.5F), 4.F); }

    void paint_run() {
        const island::Board board = island::with_pits(state_.level().board, state_.pits);
        IslandLook look = island_mode::staged_look(world_, board);
        look.rocks = &state_.level().board.ocean;
        look.replay = &run_shown(world_);
        if (!world_.stage().playback) look.clock = struggle_clock(world_);
        draw_island(scene_, view_, palette_, look);
    }

    void paint_landing_medal() {
        const float along = progress_of(seconds_since(world_, state_.celebration->began),
                                        struggle_seconds, landing_seconds);
        const challenge::Medal medal = state_.medal();
        draw_landing_medal(scene_, view_.viewport(), medal,
                           verdict_title(state_.level(), medal) + "!", along, palette_);
    }

    void paint_hint() {
        const float rim = std::max(2.F, std::round(size_ / 12));
        const challenge::Hint& hint = state_.hint;
        if (state_.medal() == challenge::Medal::Perfect) return;
        for (const Cell cell : hint.region) {
            Box frame = cell_tile(view_, cell, 0.02F, palette_.route);
            frame.outline = rim;
            scene_.add(frame);
        }
        for (const Cell cell : hint.pits) {
            if (is_placed(cell)) continue;
            scene_.add(disc(view_.centre_of(cell), pit_radius(), palette_.paper));
            scene_.add(ring(view_.centre_of(cell), pit_radius(), rim * 1.5F, palette_.route));
            label_cell(scene_, view_, cell, "dig", palette_.route);
        }
    }

    void paint_pit_to_come() {
        const std::optional<Cell> cell = world_.stage().pointed_cell();
        const challenge::Level& level = state_.level();
        if (!cell || is_placed(*cell) || challenge::why_no_pit(level, {}, *cell)) return;
        if (state_.pits_left() == 0 && level.budget() > 1) return;
        scene_.add(disc(view_.centre_of(*cell), pit_radius() * 0.85F, palette_.pit.faded(0.4F)));
    }

    void paint_pit(Cell pit) {
        if (!view_.visible_cells().contains(pit)) return;
        draw_pit_rim(scene_, view_, palette_, pit);
        if (size_ < 18) return;
        if (std::ranges::count(state_.hint.misplaced, pit) > 0 &&
            state_.medal() != challenge::Medal::Perfect) {
            const Point corner = view_.centre_of(pit) + Point{0.4F, -0.4F} * size_;
            scene_.add(disc(corner, size_ / 4, palette_.route));
            scene_.add(Text{"✕", corner, std::round(size_ / 3), palette_.paper, Align::Centre});
        }
        const auto worth = state_.worths.find(pit);
        if (worth == state_.worths.end()) return;
        // A lighthouse or a puffin on the cell below may stand in front of the hole.
        scene_.add(disc(view_.centre_of(pit), 0.36F * size_,
                        mix(palette_.pit, palette_.pit_texture, 0.2F)));
        label_count(scene_, view_, pit, worth->second < 0 ? "−" : "+", std::abs(worth->second),
                    palette_.paper, Font::Bold);
    }

    Scene& scene_;
    const BoardView& view_;
    const World& world_;
    const State& state_;
    const Palette& palette_;
    float size_;
};

void draw_draft(Scene& scene, const BoardView& view, const World& world) {
    const State& state = challenge_of(world);
    const Editor& editor = state.editor;
    const challenge::Level level = draft_level(state);
    const ResultLook look = editor.shows_answer && editor.proof
                                ? ResultLook{level, editor.proof->best.pits, editor.proof->answer}
                                : ResultLook{level, {}, editor.bare.value()};
    draw_result(scene, view, world, look);
    for (const Cell pit : look.pits) draw_pit_rim(scene, view, world.palette(), pit);
    if (!editor.stroke) label_result(scene, view, world.palette(), look, {});
}

}  // namespace

void draw_challenge(Scene& scene, const BoardView& view, const World& world) {
    const Screen screen = challenge_of(world).screen;
    if (screen == Screen::Editor) return draw_draft(scene, view, world);
    if (screen == Screen::Play || world.presenter) ChallengePainter(scene, view, world).paint();
}

}  // namespace skerry::game::challenge_mode
