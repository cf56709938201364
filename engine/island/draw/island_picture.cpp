#include "island/draw/island_picture.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "draw/text/wrapping.hpp"
#include "replay/log.hpp"

namespace skerry {

void draw_island_picture(Scene& scene, const IslandLook& look) {
    const island::Board& board = look.board;
    const Replay* const replay = look.replay;
    const Palette& palette = light_palette;
    const float unit = std::round(scene.bounds.height / 36);
    scene.add(Box{scene.bounds, palette.sea});
    Rect page = scene.bounds.inset(unit);

    const std::string title =
        board.title.empty()
            ? fmt::format("An island of {}, rule {}", counted(board.settings.target, "cell"),
                          name_of(board.settings.rule))
            : board.title;
    const float title_size = size_to_fit(title, page.width, 1.5F * unit, Font::Bold);
    const Rect heading = page.cut_top(2 * unit);
    const Rect figures = page.cut_bottom(1.6F * unit);

    const BoardView view(board.ocean.size(), page.inset(unit * 0.7F));
    draw_island(scene, view, palette, look);
    // Last, since the shallows of an island on the top row reach this far.
    scene.add(Text{title, heading.centre(), title_size, palette.on_sea, Align::Centre, Font::Bold});
    if (replay == nullptr) return;

    const Cost cost = replay->cost();
    std::string line = fmt::format("{} added  ·  {}  ·  ratio {:.1f}%", with_commas(cost.adds),
                                   counted(cost.backtracks, "backtrack"), cost.ratio());
    if (replay->at_end()) {
        line += fmt::format("  ·  {}", log_line(replay->recording().verdict().outcome));
    }
    scene.add(Text{line, figures.centre(), 1.15F * unit, palette.on_sea, Align::Centre});
}

}  // namespace skerry
