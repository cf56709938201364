#include "modes/challenge/draw.hpp"

#include <fmt/core.h>

#include "draw/marks.hpp"
#include "draw/text/shaping.hpp"
#include "draw/text/wrapping.hpp"
#include "island/share_code.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/state.hpp"
#include "modes/island/draw.hpp"

namespace skerry::game::challenge_mode {
namespace {

/// "12" or "12k", and where there is room "1.2k".
std::string brief_count(int count, bool has_room) {
    if (count < 1000) return std::to_string(count);
    return fmt::format("{:.{}f}k", count / 1000.0, has_room && count < 9950 ? 1 : 0);
}

class ChallengePainter {
public:
    ChallengePainter(Scene& scene, const BoardView& view, const World& world)
        : scene_(scene),
          view_(view),
          world_(world),
          state_(challenge_of(world)),
          board_(island::with_pits(state_.level().board, state_.pits)),
          palette_(world.palette()),
          visible_(view.visible_cells()),
          size_(view.cell_size()) {}

    void paint() {
        if (world_.stage().playback) {
            paint_island(island_mode::staged_look(world_, board_));
        } else {
            paint_result();
            paint_hint();
            paint_pit_to_come();
        }
        for (const Cell pit : state_.pits) paint_pit(pit);
        if (const auto lesson = coaching(world_)) paint_coaching(*lesson);
    }

private:
    bool is_placed(Cell cell) const { return std::ranges::count(state_.pits, cell) > 0; }
    float pit_radius() const { return std::max(std::round(size_ * 0.5F), 4.F); }

    /// A sign and a count, as large as fit the cell.
    void label(Scene& scene, Cell cell, std::string_view sign, int count, Colour colour,
               Font font) const {
        const std::string digits = brief_count(count, size_ >= 44);
        const auto letters = static_cast<float>(std::max<std::size_t>(digits.size() + 1, 3));
        const float size = std::floor(size_ * 1.15F / letters);
        if (size < view_.smallest_label) return;
        scene.add(Text{std::string(sign) + digits, view_.centre_of(cell), size, colour,
                       Align::Centre, font});
    }

    void paint_island(IslandLook look) {
        look.rocks = &state_.level().board.ocean;
        draw_island(scene_, view_, palette_, look);
    }

    /// The finished island, and beside it the heat of its dead ends.
    void paint_result() {
        const Result& result = *state_.result;
        Scene heat_marks;
        // A single backtrack is never drawn hot, and the darkest heat would pass for a pit.
        const int hottest = std::max(std::ranges::max(result.wasted.values()), 4);
        visible_.for_each([&](Cell cell) {
            const int wasted = result.wasted[cell];
            if (wasted == 0) return;
            const float share = 0.7F * heat_share(wasted, hottest);
            const Colour heat = heat_colour(share, palette_);
            if (result.finished.state_of(cell) == StepKind::Add) {
                return draw_heat_on_path(heat_marks, view_.rect_of(cell), heat);
            }
            heat_marks.add(cell_tile(view_, cell, 0.08F, heat));
            label(heat_marks, cell, "✗", wasted, share < 0.6F ? palette_.ink : palette_.paper,
                  Font::Regular);
        });
        IslandLook look = island_mode::staged_look(world_, board_);
        look.replay = &result.finished;
        look.heat = &heat_marks;
        paint_island(look);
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
        if (!visible_.contains(pit)) return;
        const Point centre = view_.centre_of(pit);
        scene_.add(ring(centre, 0.94F * pit_radius(), std::max(1.F, size_ / 20), palette_.paper));
        if (size_ < 18) return;
        if (std::ranges::count(state_.hint.misplaced, pit) > 0 &&
            state_.medal() != challenge::Medal::Perfect) {
            const Point corner = centre + Point{0.4F, -0.4F} * size_;
            scene_.add(disc(corner, size_ / 4, palette_.route));
            scene_.add(Text{"✕", corner, std::round(size_ / 3), palette_.paper, Align::Centre});
        }
        const auto worth = state_.worths.find(pit);
        if (worth == state_.worths.end()) return;
        label(scene_, pit, worth->second < 0 ? "−" : "+", std::abs(worth->second), palette_.paper,
              Font::Bold);
    }

    /// On the first and last rows, which are all rock, and outwards from them if it needs more
    /// room.
    void paint_coaching(Coaching lesson) {
        const Rect room = view_.viewport();
        const Rect board = view_.board_rect();
        // On a small board they would hide the cells that they speak of, and with a grid its
        // labels.
        const float spare = (room.height - board.height) / 2;
        if (spare + size_ < (room.width < 480 ? 46 : 28) || world_.shows_grid()) return;
        const float em = std::max(14.F, std::floor(std::min(board.width / 36, size_ / 2)));
        const float width = std::min(room.width, std::max(board.width - size_ / 2, 34 * em));
        const auto banner = [&](std::string_view text, Colour colour, bool on_top) {
            // Lines of about one length look better than a long one and a stub.
            const float most = width - 1.5F * em;
            const float whole = text_width(text, em, Font::Bold);
            const float even = whole / std::ceil(whole / most) + 3 * em;
            const std::vector<std::string> lines =
                wrapped_text(text, std::min(most, even), em, Font::Bold);
            const float line_height = std::round(1.3F * em);
            const float height = line_height * static_cast<float>(lines.size()) + 0.6F * em;
            const float clear = 0.45F * size_;
            const float top = on_top ? std::max(room.y, board.y + clear - height)
                                     : std::min(room.bottom() - height, board.bottom() - clear);
            Rect plate{std::round(room.centre().x - width / 2), std::round(top), width, height};
            scene_.add(Box{plate, colour, 0.95F * em});
            plate.cut_top(0.3F * em);
            for (const std::string& line : lines) {
                scene_.add(Text{line, plate.cut_top(line_height).centre(), em, palette_.ink,
                                Align::Centre, Font::Bold});
            }
        };
        banner(lesson.seen, palette_.paper, true);
        banner(lesson.to_do, palette_.highlight, false);
    }

    Scene& scene_;
    const BoardView& view_;
    const World& world_;
    const State& state_;
    island::Board board_;
    const Palette& palette_;
    CellRange visible_;
    float size_;
};

}  // namespace

void draw_challenge(Scene& scene, const BoardView& view, const World& world) {
    if (challenge_of(world).screen != Screen::Play && !world.presenter) return;
    ChallengePainter(scene, view, world).paint();
}

void draw_heat_on_path(Scene& scene, Rect cell, Colour heat) {
    scene.add(disc(cell.centre(), 0.26F * cell.width, light_palette.paper));
    scene.add(disc(cell.centre(), 0.21F * cell.width, heat));
}

}  // namespace skerry::game::challenge_mode
