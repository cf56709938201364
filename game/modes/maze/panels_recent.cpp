#include "core/text.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/panels.hpp"
#include "modes/maze/words.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::maze_mode::Shelved;

std::string shelved_tooltip(const Shelved& shelved) {
    const game::maze_mode::MazeDocument& plan = shelved.plan;
    std::string text =
        plan.file_name.empty()
            ? fmt::format("{}, {}, random number {}, braid {}%.", name_of(plan),
                          to_string(plan.maze->size()), plan.recipe.rng, plan.recipe.braid)
            : fmt::format("{}, {}.", name_of(plan), to_string(plan.maze->size()));
    if (const auto& figures = shelved.figures) {
        text += fmt::format(" {} in {}.", counted(figures->dead_ends, "dead end"),
                            counted(figures->cells, "cell"));
    }
    return fmt::format("{} {} Click to bring it back.", text,
                       plan.ends.placed() ? ends_text(plan.ends)
                                          : "The solution is the one that Solve would look for.");
}

void shelved_tile(Ui& ui, Rect rect, const Shelved& shelved, int place) {
    const Palette& palette = ui.palette();
    const bool on_stage = shelved.plan.number == ui.world.maze.plan.number;
    const Item item =
        shelf_tile(ui, fmt::format("maze {}", place), rect, shelved_tooltip(shelved), on_stage);
    if (item.pressed) ui.send(game::maze_mode::Recall{place});

    Scene& scene = ui.canvas();
    Rect inside = rect.inset(ui.px(space::tight));
    inside.cut_left(ui.px(space::tight));
    inside.cut_right(ui.px(space::tight));
    const float size = ui.px(type::small - 1);
    const float pitch = inside.height / 4;
    const std::string name = name_of(shelved.plan);
    const std::string sized = name + ", " + to_string(shelved.plan.maze->size());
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
    const auto& figures = shelved.figures;
    line("Dead ends", figures ? fmt::format("{:.0f}%", figures->dead_end_percent()) : "…");
    line("Longest path", figures ? with_commas(figures->longest) : "…");
    line("Solution", length_text(shelved.shortest));
}

}  // namespace

void maze_shelf(Ui& ui) {
    Rect shelf = ui.room();
    shelf.cut_bottom(ui.px(space::tight));
    const float between = ui.px(6);
    const float width =
        std::floor((shelf.width + between) / game::maze_mode::shelf_places) - between;
    const auto& mazes = ui.world.maze.shelf;
    for (int place = 0; const Shelved& shelved : mazes) {
        shelved_tile(ui, shelf.cut_left(width), shelved, place++);
        shelf.cut_left(between);
    }
    if (mazes.size() > 1) return;
    ui.canvas().add(Text{"Try another algorithm: it will line up here, to compare.", shelf.centre(),
                         ui.px(type::small), ui.palette().quiet_text, Align::Centre});
}

}  // namespace skerry::window
