#include "maze/draw/maze_scene.hpp"

#include <doctest/doctest.h>

#include "export/canvas.hpp"
#include "maze/draw/maze_colours.hpp"
#include "maze/draw/maze_pages.hpp"
#include "support/contrast.hpp"

namespace skerry::test {
namespace {

const MazeColours screen_colours = maze_colours(dark_palette, Medium::Screen);

Scene maze_scene_of(const MazePicture& picture, const BoardView& view) {
    Scene scene{view.viewport().inset(-8)};
    draw_maze(scene, picture, view, dark_palette);
    return scene;
}

Pixels maze_pixels_of(const MazePicture& picture, const BoardView& view) {
    Pixels pixels;
    rasterise(maze_scene_of(picture, view), pixels);
    return pixels;
}

TEST_CASE("a wall is drawn exactly where the maze has one, as shapes and as pixels") {
    Progress progress;
    const maze::Maze maze = maze::generate(GridSize{9, 13}, maze::default_generator(), 4, progress);
    for (const int cell : {2, 3, 7, 8, 9, 16, 25, 60}) {
        const auto size = static_cast<float>(cell);
        const Pixels pixels = maze_pixels_of({&maze}, {maze.size(), {8, 8, 13 * size, 9 * size}});
        for_each_cell(maze.size(), [&](Cell at) {
            const auto is_wall = [&](int down, int across) {
                const Colour colour =
                    rgb(pixels[{8 + at.row * cell + down, 8 + at.col * cell + across}]);
                // Either bare floor or something far darker: not even a shadow lies across a way.
                const bool dark = contrast(colour, screen_colours.floor) >= 2.5;
                CHECK(dark != (colour == screen_colours.floor));
                return dark;
            };
            CHECK(is_wall(0, cell / 2) != maze.is_open(at, Side::North));
            CHECK(is_wall(cell / 2, 0) != maze.is_open(at, Side::West));
            CHECK_FALSE(is_wall(cell / 2, cell / 2));
        });
    }
}

TEST_CASE("every carve ends looking like its finished maze") {
    Progress progress;
    for (const maze::Generator& generator : maze::generators()) {
        INFO(generator.name);
        const auto carve = maze::record_generate(GridSize{6, 7}, generator, 2, 100'000, progress);
        Replay replay(carve.recording);
        const BoardView view({6, 7}, {8, 8, 84, 72});
        const Pixels finished = maze_pixels_of({&carve.result}, view);
        const auto pixels_at = [&](int position, double clock) {
            replay.seek(position);
            return maze_pixels_of(
                {.maze = &carve.result, .replay = &replay, .carver = &generator, .clock = {clock}},
                view);
        };
        CHECK_FALSE(pixels_at(9, 9) == finished);
        CHECK(pixels_at(carve.recording->size(), 1e6) == finished);
    }
}

TEST_CASE("every block is a hedge, and the ground between them is bare") {
    const maze::Maze maze = maze::Maze::from_blocks({5, 7}, [](int row, auto ground) {
        for (int col = 0; col < 7; ++col) ground[col] = (row * 3 + col * col) % 4 != 0 ? 1 : 0;
    });
    for (const int cell : {4, 8, 31}) {
        const auto size = static_cast<float>(cell);
        const Pixels pixels =
            maze_pixels_of({&maze, true}, {maze.size(), {8, 8, 7 * size, 5 * size}});
        for_each_cell(maze.size(), [&](Cell at) {
            const Colour middle =
                rgb(pixels[{8 + at.row * cell + cell / 2, 8 + at.col * cell + cell / 2}]);
            CHECK((maze.is_solid(at) ? contrast(middle, screen_colours.floor) >= 2.5
                                     : middle == screen_colours.floor));
        });
    }
}

TEST_CASE("hedges and the route stand out from the ground in every theme") {
    for (const Theme theme : {Theme::Dark, Theme::Light, Theme::HighContrast}) {
        const MazeColours colours = maze_colours(palette_of(theme), Medium::Screen);
        std::vector grounds{colours.floor,    colours.dead_end, colours.stacked,  colours.explored,
                            colours.frontier, colours.walked,   colours.ruled_out};
        grounds.insert(grounds.end(), colours.spectrum.begin(), colours.spectrum.end());
        for (const Colour ground : grounds) {
            CHECK(contrast(colours.wall, ground) >= 3);
            CHECK(contrast(palette_of(theme).ink, ground) >= 4.5);
        }
        CHECK(contrast(colours.wall, colours.uncarved) >= 3);
        CHECK(contrast(colours.route, colours.rim) >= 3);
        CHECK(contrast(colours.route, colours.floor) >= 3);
    }
}

TEST_CASE("the puffin hops and cheers by the playhead, and keeps still under reduced motion") {
    Progress progress;
    const maze::Maze maze = maze::generate(GridSize{5, 5}, maze::default_generator(), 1, progress);
    const std::vector<Cell> goals{{4, 4}};
    Replay replay(
        maze::record_solve(maze, maze::solvers().front(), {0, 0}, goals, 1000, progress).recording);
    const RouteMap map(maze::longest_path(maze, progress).value_or(maze::Route{}), maze.size());
    const BoardView view(maze.size(), {8, 8, 150, 150});
    for (const int position : {3, replay.recording().size()}) {
        replay.seek(position);
        for (const bool reduced : {false, true}) {
            const auto after = [&](double steps) {
                return maze_pixels_of({.maze = &maze,
                                       .route = replay.at_end() ? &map : nullptr,
                                       .replay = &replay,
                                       .clock = {position + steps, 2},
                                       .reduced_motion = reduced},
                                      view);
            };
            CHECK((after(0.2) == after(0.4)) == reduced);
        }
    }
}

TEST_CASE("a scene's size follows the viewport, and the route shows at every zoom") {
    Progress progress;
    const maze::Maze maze =
        maze::generate(GridSize{501, 703}, maze::default_generator(), 1, progress);
    const maze::Route route = maze::longest_path(maze, progress).value_or(maze::Route{});
    const RouteMap map(route, maze.size());
    const maze::Distances distances = maze::distances_from(maze, {0, 0}, progress);
    for (const bool blocks : {false, true}) {
        Camera camera;
        for (int step = 0; step < 9; ++step) {
            const BoardView view(maze.size(), {8, 8, 160, 120}, camera);
            const MazePicture picture{
                .maze = &maze, .blocks = blocks, .route = &map, .distances = &distances};
            const Scene scene = maze_scene_of(picture, view);
            CHECK(scene.shapes.size() < 1500);
            for (const Shape& shape : scene.shapes) {
                const auto* const image = std::get_if<Image>(&shape);
                if (image != nullptr) CHECK(image->pixels->size().cell_count() < 200 * 160);
            }
            const Pixels pixels = maze_pixels_of(picture, view);
            CHECK(std::ranges::count(pixels.values(), screen_colours.route.pixel()) > 0);
            const BoardPoint focus = BoardPoint::middle_of(route.cells()[route.length() / 2]);
            camera = {camera.zoom * 1.7F, {focus.row - 250.5F, focus.col - 351.5F}};
        }
    }
}

TEST_CASE("a worksheet shows routes only on its answer page") {
    Progress progress;
    const maze::Maze maze = maze::generate(GridSize{8, 8}, maze::default_generator(), 1, progress);
    const RouteMap map(maze::longest_path(maze, progress).value_or(maze::Route{}), maze.size());
    const std::vector<MazePicture> pictures(8, {.maze = &maze, .route = &map});
    const std::vector<Scene> pages = worksheet_pages(pictures, {Paper::Letter});
    REQUIRE(pages.size() == 3);
    const auto has_route = [](const Scene& page) {
        return std::ranges::any_of(
            page.shapes, [](const Shape& shape) { return std::holds_alternative<Line>(shape); });
    };
    CHECK_FALSE(has_route(pages[0]));
    CHECK_FALSE(has_route(pages[1]));
    CHECK(has_route(pages[2]));
    CHECK(pages[0].bounds.width / page_pixels_per_inch == doctest::Approx(8.5));
}

TEST_CASE("a route is still there when its whole board is smaller than a pixel") {
    const RouteMap map(maze::Route{}, {3, 3});
    CHECK(map.at_level(9).size() == GridSize{1, 1});
    CHECK(map.at_level(9)[Cell{0, 0}] == RouteMap::on_route);
}

}  // namespace
}  // namespace skerry::test
