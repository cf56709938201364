#include "export/picture.hpp"
#include "game/maze_mode/maze_play.hpp"
#include "maze/draw/maze_pages.hpp"
#include "modes/maze/state.hpp"
#include "support/process.hpp"

namespace skerry::game::maze_mode {
namespace {

TEST_CASE("a saved maze opens again the same, in a rectangle and in a shape") {
    const test::ScratchFolder scratch;
    for (const Outline shape : {Outline::Rectangle, Outline::Heart}) {
        for (const std::string& path : {scratch / "maze.txt", scratch / "maze.png"}) {
            World world(1);
            send(world, {generate({6, 9}), shape, SetBraid{30}, Option::Suggested, Option::Solution,
                         SaveFile{path}});
            World other(2);
            send(other, {OpenFile{path}});
            REQUIRE(other.mode == Mode::Maze);
            CHECK(*maze_of(other).document.maze == *maze_of(world).document.maze);
            CHECK(maze_of(other).document.ends.same_cells(maze_of(world).document.ends));
        }
    }
}

TEST_CASE("an opened file goes to its own mode, and a maze names its ends") {
    const test::ScratchFolder scratch;
    World world(1);
    send(world, {OpenFile{scratch.file("a.txt", "+---+---+\n|       |\n+---+---+\n")}});
    check_notice(world, "Start: (0, 0), the bottom left");
    check_hint(world, "Goal: any of 2 cells, the centre");
    send(world, {OpenFile{scratch.file("b.txt", "target: 3\n...\n.S.\n")}});
    CHECK(world.mode == Mode::Island);
    send(world, {OpenFile{scratch.file("c.txt", "target: 3\nbudget: 1\n...\n.S.\n")}});
    CHECK(world.mode == Mode::Challenge);
    send(world, {OpenFile{scratch.file("d.png", "\x89PNG\r\n\x1a\ncut short")}});
    check_notice(world, "d.png");
    CHECK(maze_of(world).document.file_name == "a.txt");
}

TEST_CASE("the dark part of a picture becomes the shape") {
    const test::ScratchFolder scratch;
    Scene scene{{0, 0, 100, 100}};
    scene.add(Box{scene.bounds, dark_palette.paper});
    scene.add(disc({50, 50}, 30, dark_palette.ink));
    Progress unwatched;
    write_picture(scratch / "disc.png", scene, unwatched, {});
    World world(1);
    send(world, {OpenFile{scratch / "disc.png", true}});
    const maze::Maze& carved = *maze_of(world).document.maze;
    CHECK(carved.is_solid({0, 0}));
    CHECK_FALSE(carved.is_solid(carved.size().centre()));
}

TEST_CASE("pages follow the print settings, and either kind of run makes a GIF") {
    const test::ScratchFolder scratch;
    World world(1);
    send(world, {generate({5, 7})});
    const auto saved = [&](std::string_view name) {
        send(world, {SaveFile{scratch / name}});
        check_notice(world, "Saved");
        return test::contents_of(scratch / name);
    };
    const std::string plain = saved("page.svg");
    test::check_mentions(plain, "random number 7");
    send(world, {Printing{Printing::Contents::Solution}});
    CHECK(saved("page.svg").size() > plain.size());
    send(world, {Printing{.paper = Paper::Letter}});
    CHECK(saved("page.svg") != plain);
    send(world, {Printing{Printing::Contents::Worksheet}});
    test::check_mentions(saved("sheet.svg"), "Answers");
    CHECK(saved("sheet.pdf").starts_with("%PDF"));

    const std::string carving = saved("run.gif");
    send(world, {Solve{&maze::default_solver()}});
    CHECK(saved("run.gif") != carving);
}

}  // namespace
}  // namespace skerry::game::maze_mode
