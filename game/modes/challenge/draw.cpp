#include "modes/challenge/draw.hpp"

#include <fmt/core.h>

#include "draw/marks.hpp"
#include "island/draw/island_scene.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/state.hpp"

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
          palette_(world.palette()),
          visible_(view.visible_cells()),
          size_(view.cell_size()) {}

    void paint() {
        if (world_.stage().playback) {
            paint_run();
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
    void label(Cell cell, std::string_view sign, int count, Colour colour, Font font) {
        const std::string digits = brief_count(count, size_ >= 44);
        const auto letters = static_cast<float>(std::max<std::size_t>(digits.size() + 1, 3));
        const float size = std::floor(size_ * 1.15F / letters);
        if (size < view_.smallest_label) return;
        scene_.add(Text{std::string(sign) + digits, view_.centre_of(cell), size, colour,
                        Align::Centre, font});
    }

    void paint_island(const Replay& replay, std::span<const Flash> flashes) {
        const bool has_shore = size_ >= 8;
        island::Board board = island::with_pits(state_.level().board, state_.pits);
        // Tiles under the shore would double the cost of a frame. A run with no steps needs
        // them, to show the water in reach.
        if (has_shore && replay.recording().size() > 0) {
            std::ranges::fill(board.ocean.terrain.values(), island::Terrain::Water);
        }
        Palette stony = palette_;
        stony.pit = rock_colour(palette_);
        draw_island(scene_, view_, stony, {.board = board, .replay = &replay, .flashes = flashes});
        if (!has_shore) return;
        paint_rocks();
        // A placed pit is round, so whatever was drawn in its square turns back into water.
        for (const Cell pit : state_.pits) {
            if (!visible_.contains(pit)) continue;
            scene_.add(Box{view_.rect_of(pit).inset(1), palette_.water});
        }
    }

    /// Rocks run together into one shore, with a cliff where it faces south, so that the water
    /// shows the level's shape.
    void paint_rocks() {
        const island::Ocean& ocean = state_.level().board.ocean;
        const Colour stone = rock_colour(palette_);
        visible_.for_each([&](Cell cell) {
            if (ocean.is_water(cell)) return;
            Rect rect = view_.rect_of(cell);
            const bool is_dappled = (cell.row + cell.col) % 2 == 0;
            scene_.add(Box{rect, mix(stone, palette_.paper, is_dappled ? 0.03F : 0)});
            if (!ocean.is_water(neighbour(cell, Side::South))) return;
            scene_.add(
                Box{rect.cut_bottom(std::round(size_ / 6)), mix(stone, palette_.pit, 0.45F)});
        });
    }

    void paint_run() { paint_island(*world_.stage().replay(), world_.stage().entities.flashes); }

    /// The finished island, and beside it the heat of its dead ends.
    void paint_result() {
        const Result& result = *state_.result;
        paint_island(result.finished, {});
        // A single backtrack is never drawn hot, and the darkest heat would pass for a pit.
        const int hottest = std::max(std::ranges::max(result.wasted.values()), 4);
        visible_.for_each([&](Cell cell) {
            const int wasted = result.wasted[cell];
            if (wasted == 0) return;
            const float share = 0.7F * heat_share(wasted, hottest);
            const Colour heat = heat_colour(share, palette_);
            if (result.finished.state_of(cell) == StepKind::Add) {
                return draw_heat_on_path(scene_, view_.rect_of(cell), heat);
            }
            scene_.add(cell_tile(view_, cell, 0.05F, heat));
            label(cell, "✗", wasted, share < 0.6F ? palette_.ink : palette_.paper, Font::Regular);
        });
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
        draw_placed_pit(scene_, centre, pit_radius(), palette_);
        if (size_ < 18) return;
        if (std::ranges::count(state_.hint.misplaced, pit) > 0 &&
            state_.medal() != challenge::Medal::Perfect) {
            const Point corner = centre + Point{0.4F, -0.4F} * size_;
            scene_.add(disc(corner, size_ / 4, palette_.route));
            scene_.add(Text{"✕", corner, std::round(size_ / 3), palette_.paper, Align::Centre});
        }
        const auto worth = state_.worths.find(pit);
        if (worth == state_.worths.end()) return;
        label(pit, worth->second < 0 ? "−" : "+", std::abs(worth->second), palette_.paper,
              Font::Bold);
    }

    /// On the first and last rows, which are all rock.
    void paint_coaching(Coaching lesson) {
        Rect board = view_.board_rect();
        const float text_size = std::floor(std::min(board.width / 34, size_ / 2));
        const auto banner = [&](Rect row, std::string_view text, Colour colour) {
            row = row.inset(std::round(size_ / 7));
            scene_.add(Box{row, colour, row.height / 2});
            scene_.add(Text{std::string(text), row.centre(), text_size, palette_.ink, Align::Centre,
                            Font::Bold});
        };
        banner(board.cut_top(size_), lesson.seen, palette_.paper);
        banner(board.cut_bottom(size_), lesson.to_do, palette_.highlight);
    }

    Scene& scene_;
    const BoardView& view_;
    const World& world_;
    const State& state_;
    const Palette& palette_;
    CellRange visible_;
    float size_;
};

}  // namespace

void draw_challenge(Scene& scene, const BoardView& view, const World& world) {
    if (challenge_of(world).screen != Screen::Play && !world.presenter) return;
    ChallengePainter(scene, view, world).paint();
}

Colour rock_colour(const Palette& palette) {
    return mix(palette.pit, palette.paper, 0.36F);
}

void draw_placed_pit(Scene& scene, Point centre, float radius, const Palette& palette) {
    scene.add(disc(centre, radius, palette.paper));
    scene.add(disc(centre, radius - std::max(1.F, std::round(radius / 10)), palette.pit));
}

void draw_heat_on_path(Scene& scene, Rect cell, Colour heat) {
    Rect land = cell.inset(std::round(cell.width * 0.14F));
    const Rect bar = land.cut_bottom(std::ceil(cell.width * 0.16F));
    scene.add(Box{bar, heat, bar.height / 2});
}

void draw_thumbnail(Scene& scene, Rect rect, const island::Ocean& ocean, const Palette& palette) {
    const BoardView view(ocean.size(), rect);
    auto pixels = std::make_shared<Grid<std::uint32_t>>(ocean.size());
    const std::array colours{palette.water.pixel(), palette.pit.pixel()};
    std::ranges::transform(ocean.terrain.values(), pixels->values().begin(), [&](auto terrain) {
        return colours[static_cast<std::size_t>(terrain)];
    });
    scene.add(Image{view.board_rect(), pixels});
    if (!ocean.seed) return;
    scene.add(disc(view.centre_of(*ocean.seed), std::max(view.cell_size() / 2, 2.F), palette.seed));
}

}  // namespace skerry::game::challenge_mode
