#include "core/text.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/panels.hpp"
#include "modes/maze/state.hpp"
#include "modes/maze/words.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::maze_mode::RecentMaze;

std::string recent_tooltip(const RecentMaze& recent) {
    const game::maze_mode::MazeDocument& document = recent.document;
    std::string text =
        document.file_name.empty()
            ? fmt::format("{}, {}, random number {}, braid {}%.", name_of(document),
                          to_string(document.maze->size()), document.recipe.rng,
                          document.recipe.braid)
            : fmt::format("{}, {}.", name_of(document), to_string(document.maze->size()));
    if (const auto& figures = recent.figures) {
        text += fmt::format(" {} in {}.", counted(figures->dead_ends, "dead end"),
                            counted(figures->cells, "cell"));
    }
    return fmt::format("{} {} Click to bring it back.", text,
                       document.ends.placed()
                           ? ends_text(document.ends)
                           : "The solution is the one that Solve would look for.");
}

bool recent_maze(Ui& ui, const RecentMaze& recent, int place) {
    const Palette& palette = ui.palette();
    const bool on_stage = recent.document.number == game::maze_of(ui.world).document.number;
    const Item item =
        recent_tile(ui, fmt::format("maze {}", place), ui.px(84), recent_tooltip(recent), on_stage);
    if (item.pressed) ui.send(game::maze_mode::Recall{place});

    Scene& scene = ui.canvas();
    Rect inside = item.rect.inset(ui.px(space::small));
    inside.cut_left(ui.px(space::tight));
    inside.cut_right(ui.px(space::tight));
    const float size = ui.px(type::small);
    const float pitch = inside.height / 4;
    const std::string name = name_of(recent.document);
    const std::string sized = name + ", " + to_string(recent.document.maze->size());
    const bool size_fits = ui.text_width(sized, size, Font::Bold) <= inside.width;
    scene.add(Text{size_fits ? sized : ui.fitted(name, inside.width, size, Font::Bold),
                   {inside.x, inside.cut_top(pitch).centre().y},
                   size,
                   on_stage ? palette.accent : palette.text,
                   Align::Left,
                   Font::Bold});
    const auto line = [&](std::string_view label, std::string value) {
        const float y = inside.cut_top(pitch).centre().y;
        const float room = inside.width - ui.text_width(value, size, Font::Bold);
        scene.add(Text{ui.fitted(label, room, size), {inside.x, y}, size, palette.quiet_text});
        scene.add(Text{
            std::move(value), {inside.right(), y}, size, palette.text, Align::Right, Font::Bold});
    };
    const auto& figures = recent.figures;
    line("Dead ends", figures ? fmt::format("{:.0f}%", figures->dead_end_percent()) : "…");
    line("Longest path", figures ? with_commas(figures->longest) : "…");
    line("Solution", length_text(recent.shortest));
    return item.pressed;
}

}  // namespace

bool recent_mazes(Ui& ui) {
    const auto& mazes = game::maze_of(ui.world).recent;
    bool picked = false;
    for (int place = static_cast<int>(mazes.size()) - 1; place >= 0; --place)
        picked |= recent_maze(ui, mazes[place], place);
    return picked;
}

}  // namespace skerry::window
