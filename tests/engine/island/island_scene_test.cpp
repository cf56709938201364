#include "island/draw/island_scene.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "draw/palette_cache.hpp"
#include "export/canvas.hpp"
#include "island/draw/island_art.hpp"
#include "island/draw/island_moment.hpp"
#include "island/draw/samples.hpp"
#include "island/ocean_file.hpp"
#include "island/run.hpp"

namespace skerry {
namespace {

constexpr std::string_view pocket_ocean =
    "target: 26\n\n"
    ".#.#....\n"
    ".#.#....\n"
    "..S.....\n"
    "........\n"
    ".....#..\n"
    "........\n";
constexpr std::string_view sealed_ocean =
    "target: 9\n\n"
    "..#..\n"
    "S.#..\n";

/// A run, and pictures of it.
struct Sitting {
    explicit Sitting(std::string_view ocean) : Sitting(island::parse_ocean(ocean)) {}
    explicit Sitting(island::Board its_board)
        : board(std::move(its_board)), replay(island::recording_of(board, progress)) {}

    double steps() const { return replay.recording().size(); }
    IslandLook at(PlaybackClock clock) {
        replay.seek(static_cast<int>(std::min(clock.steps, steps())));
        return {.board = board, .replay = &replay, .clock = clock};
    }
    BoardView view() const {
        const GridSize size = board.ocean.size();
        return {size,
                {0, 0, cell_size * static_cast<float>(size.cols),
                 cell_size * static_cast<float>(size.rows)}};
    }
    Scene scene(const IslandLook& look) const {
        Scene drawn{view().viewport()};
        draw_island(drawn, view(), light_palette, look);
        return drawn;
    }
    Pixels picture(const IslandLook& look) const {
        Pixels pixels;
        rasterise(scene(look), pixels);
        return pixels;
    }
    bool shows(const IslandLook& look, Colour colour, Cell cell) const {
        const Pixels pixels = picture(look);
        const auto size = static_cast<int>(cell_size);
        bool found = false;
        for_each_cell({size, size}, [&](Cell at) {
            found = found ||
                    pixels[{cell.row * size + at.row, cell.col * size + at.col}] == colour.pixel();
        });
        return found;
    }

    Progress progress;
    island::Board board;
    Replay replay;
    float cell_size = 32;
};

PlaybackClock paused_at(double steps) {
    return {.steps = steps, .steps_per_second = 2, .rested_at = steps};
}

TEST_CASE("a moment looks the same whether it was played up to or sought from the end") {
    Sitting played(pocket_ocean);
    Sitting sought(pocket_ocean);
    for (int frame = 0; frame < 12; ++frame) {
        const PlaybackClock clock{0.7 * frame, 4};
        sought.at(long_after);
        CHECK(played.picture(played.at(clock)) == sought.picture(sought.at(clock)));
    }
}

TEST_CASE("a paused step is settled and true, and reduced motion never leaves the ground") {
    Sitting run(pocket_ocean);
    CHECK(run.shows(run.at(paused_at(0)), light_palette.candidate, {1, 2}));
    CHECK(run.shows(run.at(paused_at(1.1)), light_palette.trying, {1, 2}));
    CHECK(run.shows(run.at(paused_at(3)), light_palette.flash, {0, 2}));
    CHECK(run.shows(run.at(paused_at(3)), light_palette.seed, {2, 2}));

    const Pixels settled = run.picture(run.at(paused_at(1)));
    CHECK(run.picture(run.at(paused_at(1.1))) == settled);
    IslandLook moving = run.at({1.1, 2});
    CHECK(run.picture(moving) != settled);
    moving.reduced_motion = true;
    CHECK(run.picture(moving) == settled);
}

TEST_CASE("every ending moves, and is over when the clock stops") {
    for (const Outcome outcome : all_outcomes) {
        island::Board board =
            island::parse_ocean(outcome == Outcome::Fail ? sealed_ocean : pocket_ocean);
        if (outcome == Outcome::TooComplex) board.settings.step_limit = 6;
        Sitting run(board);
        REQUIRE(run.replay.recording().verdict().outcome == outcome);
        const Pixels over = run.picture(run.at(long_after));
        for (const double speed : {0.5, 8.0, 3840.0}) {
            CHECK(run.picture(run.at({run.steps() + 0.5 * speed, speed})) != over);
            CHECK(run.picture(run.at({run.steps() + ending_span(speed), speed})) == over);
        }
    }
}

TEST_CASE("a FAIL lights the water in reach, with the pre-check or without") {
    for (const bool precheck : {true, false}) {
        island::Board board = island::parse_ocean(sealed_ocean);
        board.settings.precheck = precheck;
        Sitting run(board);
        CHECK(IslandMoment(run.at(long_after)).lagoon.size() == 3);
        CHECK(run.shows(run.at(long_after), light_palette.highlight, {0, 1}));
        CHECK_FALSE(run.shows(run.at(long_after), light_palette.highlight, {0, 3}));
    }
}

TEST_CASE("the trap is where the search was stuck, and at turbo its land does not flicker") {
    // A dead end to the north is soon given up, and then the bay to the west is too small.
    Sitting run(
        "target: 40\n\n"
        "......#.#.......\n"
        "......#.#.......\n"
        ".......S........\n"
        "......##........\n"
        "......##........\n"
        "......##........\n");
    REQUIRE(run.replay.recording().verdict().outcome == Outcome::TooComplex);
    run.at(long_after);
    CHECK(is_in_trap(run.replay, {4, 3}));
    CHECK_FALSE(is_in_trap(run.replay, {0, 7}));
    CHECK_FALSE(is_in_trap(run.replay, {2, 6}));

    int changes = 0;
    Grid<std::uint8_t> was_land(run.board.ocean.size());
    for (int frame = 0; frame < 30; ++frame) {
        const IslandLook look = run.at({20'000.0 + 64 * frame, 3840});
        const IslandMoment moment(look);
        for_each_cell(was_land.size(), [&](Cell cell) {
            const std::uint8_t is_land = moment.is_land(cell) ? 1 : 0;
            if (std::exchange(was_land[cell], is_land) != is_land && frame > 0) ++changes;
        });
    }
    CHECK(changes < 10);
}

TEST_CASE("no tree or house stands on the footpath") {
    island::Board board;
    board.ocean.seed = Cell{10, 15};
    board.settings.target = 150;
    Random random(3);
    board.ocean.sprinkle(8, random);
    Sitting run(board);
    REQUIRE(run.replay.recording().verdict().outcome == Outcome::Success);
    const IslandLook look = run.at(long_after);
    const std::vector<Cell> path = IslandMoment(look).cells;
    const IslandScenery& scenery = made_for<IslandArt>(light_palette).scenery;

    int standing = 0;
    for (const Shape& shape : run.scene(look).shapes) {
        const Stamp* const stamp = std::get_if<Stamp>(&shape);
        if (stamp == nullptr) continue;
        if (std::ranges::count(scenery.trees, stamp->drawing) +
                std::ranges::count(scenery.houses, stamp->drawing) ==
            0)
            continue;
        ++standing;
        Rect bounds{stamp->at.x, stamp->at.y};
        for (const Figure& figure : figures_of(*stamp)) {
            for (const Point point : figure.contour.points())
                bounds = bounds.joined({point.x, point.y});
        }
        CHECK(std::ranges::adjacent_find(path, [&](Cell from, Cell to) {
                  const auto patch = [&](Cell cell) {
                      return Rect::around(run.view().centre_of(cell),
                                          path_reach * run.cell_size - 0.1F);
                  };
                  return !patch(from).joined(patch(to)).clipped(bounds).empty();
              }) == path.end());
    }
    CHECK(standing > 20);
}

TEST_CASE("rocks look nothing like pits, however small the cells") {
    Sitting run(pocket_ocean);
    island::Ocean rocks = run.board.ocean;
    rocks.terrain[{4, 5}] = island::Terrain::Water;
    for (const float size : {4.F, 12.F, 32.F}) {
        run.cell_size = size;
        const IslandLook look{.board = run.board, .rocks = &rocks};
        CHECK(run.shows(look, light_palette.pit, {4, 5}));
        CHECK(run.shows(look, light_palette.rock, {0, 3}));
        CHECK_FALSE(run.shows(look, light_palette.pit, {0, 3}));
    }
}

TEST_CASE("each sample in a legend is a picture of its own") {
    std::set<std::vector<std::uint32_t>> pictures;
    constexpr int count = static_cast<int>(Sample::Rock) + 1;
    for (int sample = 0; sample < count; ++sample) {
        Scene scene{{0, 0, 28, 28}};
        draw_sample(scene, scene.bounds, dark_palette, static_cast<Sample>(sample));
        Pixels pixels;
        rasterise(scene, pixels);
        pictures.emplace(pixels.values().begin(), pixels.values().end());
    }
    CHECK(pictures.size() == count);
}

}  // namespace
}  // namespace skerry
