// Seeded mazes, drawn in each style that people use, must read back as themselves or be refused.

#include <cmath>

#include "draw/motion.hpp"
#include "engine/maze/formats/seeded_maze.hpp"
#include "export/picture.hpp"
#include "maze/draw/maze_pages.hpp"
#include "support/encoders.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xFFFFFF);

maze::Raster raster_of(const Scene& scene) {
    const ScratchFolder scratch;
    Progress progress;
    write_picture(scratch / "scene.png", scene, progress);
    return maze::read_raster(contents_of(scratch / "scene.png"), progress);
}

/// Where the blocks of a maze fall on a sheet.
struct Sheet {
    float wall = 2;
    float passage = 14;
    float margin = 10;
    Colour ink = black;
    Colour ground = white;

    float edge(int block) const {
        const int pairs = block / 2;
        return margin + static_cast<float>(pairs) * (wall + passage) +
               static_cast<float>(block % 2) * wall;
    }
    Rect rect_of(Cell block) const {
        return {edge(block.col), edge(block.row), edge(block.col + 1) - edge(block.col),
                edge(block.row + 1) - edge(block.row)};
    }

    Scene blank(const SeededMaze& seeded) const {
        const auto [rows, cols] = seeded.blocks.size();
        Scene scene{{0, 0, std::ceil(edge(cols) + margin), std::ceil(edge(rows) + margin)}};
        scene.add(Box{scene.bounds, ground});
        return scene;
    }

    void add_spots(Scene& scene, const SeededMaze& seeded) const {
        if (seeded.ends != SeededMaze::Ends::Marks) return;
        scene.add(disc(rect_of(seeded.start).centre(), 0.4F * passage, rgb(0x18A030)));
        scene.add(disc(rect_of(seeded.goal).centre(), 0.4F * passage, rgb(0xE01818)));
    }

    Scene drawn(const SeededMaze& seeded) const {
        Scene scene = blank(seeded);
        // One figure, so that no seam shows between its blocks.
        Contour walls;
        for_each_cell(seeded.blocks.size(), [&](Cell block) {
            if (!seeded.blocks.is_solid(block)) return;
            const Rect rect = rect_of(block);
            walls.move_to(rect.top_left())
                .line_to({rect.right(), rect.y})
                .line_to({rect.right(), rect.bottom()})
                .line_to({rect.x, rect.bottom()})
                .close();
        });
        scene.add(Figure{walls, ink});
        add_spots(scene, seeded);
        return scene;
    }
};

Sheet any_sheet(Random& random) {
    Sheet sheet = any_of<Sheet>(random, {{1, 9},
                                         {2, 14},
                                         {3, 20},
                                         {6, 6},
                                         {9, 9},
                                         {4, 8},
                                         {1.6F, 11.7F},
                                         {2.5F, 17.2F},
                                         {7.4F, 7.4F}});
    sheet.margin = any_of(random, {0.F, 5.F, 14.F});
    return sheet;
}

TEST_CASE("a picture reads back at any scale, in any of the four formats") {
    for (RngNumber seed = 0; seed < 48; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        const bool is_grey = seed % 4 == 3;
        const SeededMaze seeded(random, is_grey ? SeededMaze::Ends::Gaps : any_ends(random));
        const maze::Raster raster = raster_of(any_sheet(random).drawn(seeded));
        const int quality = any_of(random, {60, 75, 90});
        const std::string bytes = is_grey         ? as_gif(raster)
                                  : seed % 4 == 0 ? as_png(raster)
                                  : seed % 4 == 1 ? as_jpeg(raster, quality)
                                                  : as_bmp(raster);
        CHECK_NOTHROW(seeded.check_blocks(maze::parse_maze(bytes)));
        check_refused([&] { maze::parse_maze(bytes.substr(0, bytes.size() * 3 / 4)); }, "cut off");
    }
}

TEST_CASE("light walls, a frame, a title and a drawn route change nothing") {
    for (RngNumber seed = 0; seed < 48; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        const bool is_negative = random.below(3) == 0;
        const SeededMaze seeded(random, is_negative ? SeededMaze::Ends::Gaps : any_ends(random));
        Sheet sheet = any_sheet(random);
        sheet.margin = 44;
        sheet.ink = is_negative ? white : any_of(random, {black, rgb(0x203060), rgb(0x505050)});
        sheet.ground = is_negative ? rgb(0x101020) : any_of(random, {white, rgb(0xF4ECD0)});
        Scene scene = sheet.drawn(seeded);
        if (random.below(2) == 0)
            scene.add(Box{scene.bounds.inset(any_of(random, {0.F, 3.F})), sheet.ink,
                          any_of(random, {0.F, 6.F}), 2});
        if (random.below(2) == 0)
            scene.add(Text{"A puzzle",
                           {scene.bounds.centre().x, 22},
                           18,
                           sheet.ink,
                           Align::Centre,
                           Font::Bold});
        if (random.below(2) == 0) {
            Line route{{},
                       any_of(random, {rgb(0x7020C0), rgb(0x2060FF), rgb(0xFFD020)}),
                       sheet.passage / 3};
            for (const Cell block : seeded.route())
                route.points.push_back(sheet.rect_of(block).centre());
            scene.add(route);
            sheet.add_spots(scene, seeded);
        }
        CHECK_NOTHROW(seeded.check_blocks(maze::parse_maze(as_bmp(raster_of(scene)))));
    }
}

TEST_CASE("a dark ground right against the outer wall does not close its gaps") {
    for (const Colour ground : {rgb(0x707070), rgb(0x4169E1)}) {
        Random random(2);
        const SeededMaze seeded(random, SeededMaze::Ends::Gaps);
        Scene scene = Sheet{8, 8, 20}.drawn(seeded);
        scene.add(Box{scene.bounds, ground, 0, 20});
        seeded.check_blocks(maze::parse_maze(as_bmp(raster_of(scene))));
    }
}

TEST_CASE("tiles with lines between them read back") {
    for (RngNumber seed = 0; seed < 24; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        const SeededMaze seeded(random, any_ends(random));
        const float side = any_of(random, {10.F, 14.F, 12.6F});
        const Sheet sheet{side, side, any_of(random, {0.F, 12.F})};
        Scene scene = sheet.blank(seeded);
        scene.add(Box{scene.bounds.inset(sheet.margin),
                      any_of(random, {black, rgb(0x909090), rgb(0xD0D0D0)})});
        const float half_line = any_of(random, {0.5F, 1.F});
        for_each_cell(seeded.blocks.size(), [&](Cell block) {
            const Rect rect = sheet.rect_of(block).inset(half_line);
            scene.add(Box{{rect.x + half_line, rect.y + half_line, rect.width, rect.height},
                          seeded.blocks.is_solid(block) ? rgb(0x282828) : white});
        });
        sheet.add_spots(scene, seeded);
        CHECK_NOTHROW(seeded.check_blocks(maze::parse_maze(as_bmp(raster_of(scene)))));
    }
}

TEST_CASE("a page that Skerry printed reads back, with its ends") {
    Random random(1);
    const SeededMaze seeded(random, SeededMaze::Ends::Marks);
    const Cell goal = SeededMaze::room_of(seeded.goal);
    Progress progress;
    const auto route = maze::solve(seeded.rooms, maze::default_solver(),
                                   SeededMaze::room_of(seeded.start), {&goal, 1}, progress)
                           .route;
    const RouteMap map(route.value_or(maze::Route{}), seeded.rooms.size());
    const MazePicture picture{
        &seeded.rooms, false, SeededMaze::room_of(seeded.start), {&goal, 1}, &map};
    seeded.check_blocks(maze::parse_maze(
        as_bmp(raster_of(maze_page(picture, {Paper::A4, "Class 4B", "Small print"})))));
}

/// Rings with one door in each, alternately east and west, and a way out through the last.
Scene round_maze(int rings, float pitch, bool has_second_opening) {
    const float middle = static_cast<float>(rings + 1) * pitch;
    Scene scene{{0, 0, 2 * middle, 2 * middle}};
    scene.add(Box{scene.bounds, white});
    for (int ring_number = 1; ring_number <= rings; ++ring_number) {
        const float radius = static_cast<float>(ring_number) * pitch;
        scene.add(ring({middle, middle}, radius + 1, 2, black));
        scene.add(
            disc({middle + (ring_number % 2 == 0 ? radius : -radius), middle}, pitch / 2, white));
    }
    if (has_second_opening) {
        // Next to the first, with a wall between them: the way round the outside is far shorter.
        const float outer = static_cast<float>(rings) * pitch;
        const Point centre{middle, middle};
        scene.add(disc(centre + turned({outer, 0}, 0.6F), pitch / 2, white));
        scene.add(
            Line{{centre + turned({outer - pitch, 0}, 0.3F), centre + turned({outer, 0}, 0.3F)},
                 black,
                 2});
    }
    return scene;
}

TEST_CASE("a round maze is solved on its pixels, and never round the outside") {
    for (const float pitch : {12.F, 21.F}) {
        const maze::MazeFile file =
            maze::parse_maze(as_jpeg(raster_of(round_maze(6, pitch, true)), 80));
        REQUIRE((file.original && file.start.cells.size() == 1 && file.goals.cells.size() == 1));
        Progress progress;
        const auto route = maze::solve(file.maze, maze::default_solver(), file.start.cells[0],
                                       file.goals.cells, progress)
                               .route;
        // Nearly once round, whichever rings it takes.
        CHECK((route && static_cast<float>(route->length()) > 20 * pitch));
        CHECK(file.maze.is_solid({1, 1}));
    }
    const maze::MazeFile one_way_in = maze::parse_maze(as_bmp(raster_of(round_maze(6, 14, false))));
    CHECK(one_way_in.start.reason == "the only opening");
    CHECK(one_way_in.goals.cells.empty());
}

TEST_CASE("a weave and two mazes are refused, and not called unsolvable") {
    for (RngNumber seed = 0; seed < 6; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        const SeededMaze seeded(random, SeededMaze::Ends::Gaps);
        const Sheet sheet{6, 14};
        Scene weave = sheet.blank(seeded);
        for (const float grown : {2.F, 0.F}) {
            for_each_cell(seeded.blocks.size(), [&](Cell block) {
                if (!seeded.blocks.is_solid(block))
                    weave.add(Box{sheet.rect_of(block).inset(-grown), grown > 0 ? black : white});
            });
        }
        for_each_cell(seeded.rooms.size(), [&](Cell room) {
            if ((room.row + room.col) % 4 != 0) return;
            const Rect bridge = sheet.rect_of({2 * room.row + 1, 2 * room.col + 1}).inset(-2);
            for (const float y : {bridge.y, bridge.bottom() - 2})
                weave.add(Box{{bridge.x, y, bridge.width, 2}, black});
        });
        check_refused([&] { maze::parse_maze(as_bmp(raster_of(weave))); }, "sealed pieces");

        Scene two = Sheet{}.drawn(seeded);
        const Sheet lower{.margin = two.bounds.width + two.bounds.height};
        const Scene second = lower.drawn(seeded);
        two.bounds = second.bounds.clipped(
            {0, 0, lower.margin + two.bounds.width, lower.margin + two.bounds.height});
        two.shapes[0] = second.shapes[0];
        two.add(second.shapes[1]);
        if (seed == 0)
            check_refused([&] { maze::parse_maze(as_bmp(raster_of(two))); }, "more than one maze");
    }
}

TEST_CASE("a JPEG with too many Huffman codes never reaches the decoder") {
    std::string jpeg = as_jpeg({Grid<std::uint8_t>({8, 8})}, 50);
    jpeg.replace(jpeg.find("\xFF\xC4") + 19, 2, "\xC0\xC0");
    check_refused([&] { maze::parse_maze(jpeg); }, "damaged");
}

TEST_CASE("a picture that claims to be huge is refused before it is decoded") {
    std::string gif = as_gif({Grid<std::uint8_t>({4, 4})});
    gif.replace(6, 4, "\xFF\xFF\xFF\xFF");
    check_refused([&] { maze::parse_maze(gif); }, "the limit is");
}

}  // namespace
}  // namespace skerry::test
