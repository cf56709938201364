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

TEST_CASE("a pasted maze opens, and one with no clear wall asks first") {
    World world(1);
    send(world, {PasteCode{"[[1,0,1,1],[1,0,0,1],[1,1,0,1]]"}});
    REQUIRE(world.mode == Mode::Maze);
    check_notice(world, "the first gap");
    const State& state = maze_of(world);
    const auto before = state.document.maze;

    const PasteCode unclear{"0 1 0 0\n0 0 0 1\n1 0 1 1\n1 0 0 0\n"};
    send(world, {unclear});
    REQUIRE(state.question.readings.size() == 2);
    send(world, {Escape{}});
    CHECK(state.question.readings.empty());
    CHECK(state.document.maze == before);

    send(world, {unclear});
    CHECK(state.question.readings[0].wall == "1");
    send(world, {state.question.readings[0].load});
    CHECK(state.question.readings.empty());
    CHECK(state.survey.shortest.value_or(Way{}).length == 6);
}

TEST_CASE("a picture with no grid is shown as itself, and its length is in pixels") {
    const test::ScratchFolder scratch;
    Scene scene{{0, 0, 140, 140}};
    scene.add(Box{scene.bounds, light_palette.paper});
    for (const float radius : {15.F, 30.F, 45.F, 60.F}) {
        scene.add(ring({70, 70}, radius, 2, light_palette.ink));
        scene.add(disc({70, 70 - radius}, 7, light_palette.paper));
    }
    Progress unwatched;
    write_picture(scratch / "round.png", scene, unwatched, {});
    World world(1);
    // The goal is put on a wall, and moves to the floor beside it.
    send(world, {OpenFile{scratch / "round.png"}, PlaceEnd{End::Goal, {70, 56}},
                 Solve{&maze::default_solver()}});
    REQUIRE(maze_of(world).document.original);
    world.stage().playback.reset();
    check_hint(world, " pixels");
    send(world, {SaveFile{scratch / "solved.png"}});
    check_notice(world, "Saved");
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
