#include "modes/challenge/draw_words.hpp"

#include <algorithm>

#include "draw/text/shaping.hpp"
#include "draw/text/wrapping.hpp"

namespace skerry::game::challenge_mode {
namespace {

/// Lines of about one length look better than a long one and a stub.
std::vector<std::string> even_lines(std::string_view text, float most, float em, Font font) {
    const float whole = text_width(text, em, font);
    if (whole == 0) return {};
    return wrapped_text(text, std::min(most, whole / std::ceil(whole / most) + 3 * em), em, font);
}

}  // namespace

std::vector<Rect> draw_coaching(Scene& scene, const BoardView& view, const World& world,
                                Coaching lesson) {
    const Palette& palette = world.palette();
    const Rect room = view.viewport();
    const Rect board = view.board_rect();
    const float size = view.cell_size();
    // On a small board they would hide the cells that they speak of, and with a grid its labels.
    const float spare = (room.height - board.height) / 2;
    if (spare + size < (room.width < 480 ? 46 : 28) || world.shows_grid()) return {};
    const float em = std::max(14.F, std::floor(std::min(board.width / 36, size / 2)));
    const float width = std::min(room.width, std::max(board.width - size / 2, 34 * em));
    const auto banner = [&](std::string_view text, Colour colour, bool on_top) {
        const std::vector<std::string> lines = even_lines(text, width - 1.5F * em, em, Font::Bold);
        const float line_height = std::round(1.3F * em);
        const float height = line_height * static_cast<float>(lines.size()) + 0.6F * em;
        // They keep clear of the board's rim too, if there is the room.
        const float clear = spare > height + size / 3 ? -size / 3 : 0.3F * size;
        const float top = on_top ? std::max(room.y, board.y + clear - height)
                                 : std::min(room.bottom() - height, board.bottom() - clear);
        const Rect plate{std::round(room.centre().x - width / 2), std::round(top), width, height};
        scene.add(Box{plate, colour, 0.95F * em});
        Rect free = plate;
        free.cut_top(0.3F * em);
        for (const std::string& line : lines) {
            scene.add(Text{line, free.cut_top(line_height).centre(), em, palette.ink, Align::Centre,
                           Font::Bold});
        }
        return plate;
    };
    return {banner(lesson.seen, palette.paper, true),
            banner(lesson.to_do, palette.highlight, false)};
}

std::vector<Rect> draw_level_heading(Scene& scene, const BoardView& view, const World& world) {
    const challenge::Level& level = challenge_of(world).level();
    const Rect room = view.viewport();
    if (world.presenter || world.shows_grid() || world.stage().camera.zoom > 1) return {};
    const float em = std::clamp(std::round(room.width / 27), 13.F, 20.F);
    const float name_height = 2.1F * em;
    const float line_height = std::round(1.25F * em);
    const float spare = view.board_rect().y - room.y - 6;
    std::vector<std::string> lines = even_lines(level.teaser, room.width, em, Font::Regular);
    const auto height = [&] {
        return name_height + line_height * static_cast<float>(lines.size());
    };
    if (height() > spare) lines.clear();
    if (height() > spare || room.width > 1.25F * room.height) return {};

    const Rect heading{room.x, room.y + std::round((spare - height()) / 2), room.width, height()};
    const Colour ink = world.palette().on_sea;
    Rect free = heading;
    scene.add(Text{fitted_text(title_of(level), room.width, 1.6F * em, Font::Figure),
                   free.cut_top(name_height).centre(), std::round(1.6F * em), ink, Align::Centre,
                   Font::Figure});
    for (const std::string& line : lines) {
        scene.add(Text{line, free.cut_top(line_height).centre(), em, ink, Align::Centre});
    }
    return {heading};
}

}  // namespace skerry::game::challenge_mode
