#include "game/monkey.hpp"

#include "loop.hpp"

namespace skerry::test {
namespace {

void push_click(Point at) {
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
        SDL_Event event{.button = {.type = type,
                                   .button = SDL_BUTTON_LEFT,
                                   .state = static_cast<Uint8>(type == SDL_MOUSEBUTTONDOWN),
                                   .x = static_cast<int>(at.x),
                                   .y = static_cast<int>(at.y)}};
        SDL_PushEvent(&event);
    }
}

TEST_CASE("the monkey's game is drawn with all its panels, whose controls it also presses") {
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const window::Video video;
    Random random(5);
    for (const GridSize size : {GridSize{720, 1280}, GridSize{640, 360}, GridSize{200, 200}}) {
        game::Monkey monkey(random.bits());
        window::App app(monkey.world(), size);
        for (int turn = 0; turn < 150; ++turn) {
            monkey.play(8);
            app.frame(0.02);
            // A file dialog would meet the real disk.
            const game::Dialog dialog = monkey.world().dialog;
            const bool has_files = dialog >= game::Dialog::Open;
            if (app.controls().empty() || has_files) continue;
            const auto count = static_cast<std::uint32_t>(app.controls().size());
            const window::NamedControl control = app.controls()[random.below(count)];
            if (control.name == "Play it" || control.name == "Search on") continue;  // minutes
            push_click(control.rect.centre());
            for (int frame = 0; frame < 3; ++frame) app.frame(0);
        }
    }
}

}  // namespace
}  // namespace skerry::test
