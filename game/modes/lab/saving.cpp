#include "modes/lab/saving.hpp"

#include "draw/text/wrapping.hpp"
#include "export/picture.hpp"
#include "island/draw/sweep_plot.hpp"
#include "modes/lab/draw.hpp"
#include "modes/lab/mapping.hpp"

namespace skerry::game::lab_mode {
namespace {

constexpr float page_margin = 30;

/// A light page with a title, and whatever `draw` puts in the room below it.
void save_page(const Path& path, const std::string& title, Progress& progress,
               const std::function<void(Scene&, Rect)>& draw) {
    Scene scene{{0, 0, 1920, 1080}};
    scene.add(Box{scene.bounds, light_palette.backdrop});
    Rect page = scene.bounds.inset(page_margin);
    const Rect heading = page.cut_top(2 * page_margin);
    const float size = size_to_fit(title, page.width, 40, Font::Bold);
    scene.add(Text{
        title, {heading.x, heading.centre().y}, size, light_palette.text, Align::Left, Font::Bold});
    draw(scene, page);
    write_picture(path, scene, progress, {.title = title, .pixels_per_inch = 192});
}

}  // namespace

void save_sweeps(const Path& path, std::span<const island::SweepSeries> all, Progress& progress) {
    if (extension_of(path) == ".csv") return write_file(path, island::sweep_csv(all));
    const std::string& title = all.front().plan.board.title;
    save_page(path, title.empty() ? "What pits cost" : title, progress,
              [&](Scene& scene, Rect room) { SweepPlot(all, room).draw(scene, light_palette); });
}

void save_seed_map(const Path& path, const island::Board& board, const island::SeedMap& map,
                   Progress& progress) {
    if (extension_of(path) == ".csv") return write_file(path, island::seed_map_csv(map));
    const std::string title = fmt::format("The cost of each seed: {}, target {}",
                                          name_of(board.settings.rule), board.settings.target);
    save_page(path, title, progress, [&](Scene& scene, Rect room) {
        Rect legend = room.cut_bottom(2 * page_margin);
        draw_seed_map(scene, BoardView(board.ocean.size(), room.inset(page_margin / 2)),
                      light_palette, board, &map);
        draw_seed_map_legend(scene, legend.cut_left(legend.width / 3), map, light_palette);
        scene.add(Text{"✘ FAIL    ⚠ TOO COMPLEX",
                       {legend.right(), legend.centre().y},
                       24,
                       light_palette.quiet_text,
                       Align::Right});
    });
}

island::Board titled_board(const island::SweepPlan& plan, double density, int number) {
    island::Board board = island::sweep_board(plan.board, density, number);
    board.title =
        fmt::format("Run {} at {}% pits, from sweep {}", number, density, plan.board.settings.rng);
    return board;
}

}  // namespace skerry::game::lab_mode
