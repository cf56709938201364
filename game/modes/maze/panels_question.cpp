#include <fmt/core.h>

#include "maze/draw/maze_scene.hpp"
#include "maze/draw/maze_shore.hpp"
#include "modes/maze/panels.hpp"
#include "modes/maze/words.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

using game::maze_mode::WallQuestion;

void preview(Ui& ui, const maze::MazeFile& file, float height) {
    const Rect rect = ui.place({0, height});
    Scene scene{rect};
    scene.add(Box{rect, ui.palette().sea, ui.px(space::small)});
    const GridSize size = file.maze.size();
    const float margin = shore_reach(BoardView({size.rows + 2, size.cols + 2}, rect).cell_size()) +
                         ui.px(space::tight);
    const MazePicture picture{&file.maze, file.blocks, file.start.cells.front(), file.goals.cells};
    draw_maze(scene, picture, {size, rect.inset(margin)}, ui.palette());
    std::ranges::move(scene.shapes, std::back_inserter(ui.canvas().shapes));
}

}  // namespace

void wall_question(Ui& ui, const WallQuestion& question) {
    const WallQuestion::Reading& shown = question.readings[question.shown];
    const bool closes = dialog(ui, "Which is the wall?", ui.px(460), [&] {
        paragraph(ui, fmt::format("In {}, {}.", shown.load.name, question.cause),
                  {.size = type::body, .colour = ui.palette().text});
        std::vector<std::string> labels;
        labels.reserve(question.readings.size());
        for (const WallQuestion::Reading& reading : question.readings) {
            labels.push_back(game::maze_mode::wall_label(reading.wall));
        }
        std::vector<Choice> choices;
        choices.reserve(labels.size());
        for (const std::string& label : labels)
            choices.push_back({label, "See the maze with this as its wall"});
        if (const auto chosen = segmented(ui, choices, question.shown)) {
            WallQuestion changed = question;
            changed.shown = *chosen;
            ui.send(changed);
        }
        const maze::MazeFile& file = *shown.load.file;
        preview(ui, file, ui.px(ui.compact() ? 150 : 220));
        paragraph(ui, game::maze_mode::ends_text({file.start, file.goals}));
        command_button(ui, "Open this maze", shown.load,
                       {.tooltip = "Every other symbol is floor", .look = Look::Primary});
    });
    if (closes) ui.send(WallQuestion{});
}

}  // namespace skerry::window
