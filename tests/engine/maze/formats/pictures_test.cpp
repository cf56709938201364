#include "export/png_writer.hpp"
#include "maze/formats/mask_picture.hpp"
#include "maze/formats/maze_export.hpp"
#include "maze/formats/maze_file.hpp"
#include "support/encoders.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using Greys = Grid<std::uint8_t>;

/// With no note in it, like anyone else's picture.
std::string png_of(const Greys& greys) {
    return as_png({greys});
}

Greys greys_of(std::string_view png) {
    Progress progress;
    return maze::read_raster(png, progress).brightness;
}

Greys blurred(const Greys& sharp, int reach) {
    Greys soft(sharp.size());
    for_each_cell(sharp.size(), [&](Cell pixel) {
        int sum = 0;
        const GridSize window{2 * reach + 1, 2 * reach + 1};
        for_each_cell(window, [&](Cell offset) {
            const Cell near{pixel.row + offset.row - reach, pixel.col + offset.col - reach};
            sum += sharp.contains(near) ? sharp[near] : 255;
        });
        soft[pixel] = static_cast<std::uint8_t>(sum / window.cell_count());
    });
    return soft;
}

/// A solved maze, saved and read back.
class SavedMaze {
public:
    SavedMaze(maze::Maze original, bool blocks) : maze_(std::move(original)), blocks_(blocks) {
        route_ = maze::longest_path(maze_, progress_).value_or(maze::Route{});
    }

    std::string bytes(std::string_view name, std::optional<int> cell) {
        const RouteMap map(route_, maze_.size());
        save_maze(scratch_ / name, {&maze_, blocks_, route_.start, {&route_.end, 1}, &map}, {cell},
                  progress_);
        return contents_of(scratch_ / name);
    }

    void check_same(const std::optional<maze::MazeFile>& file) const {
        REQUIRE(file);
        if (!file) return;
        CHECK(file->maze == maze_);
        CHECK(file->start.cells == std::vector{route_.start});
        CHECK(file->goals.cells == std::vector{route_.end});
    }

private:
    ScratchFolder scratch_;
    Progress progress_;
    maze::Maze maze_;
    bool blocks_;
    maze::Route route_;
};

maze::Maze carved_for_saving(GridSize size, RngNumber rng, bool masked = false) {
    Random random(rng);
    maze::Mask mask(size, 1);
    for (std::uint8_t& inside : mask.values().subspan(1)) inside = !masked || random.below(4) != 0;
    Progress progress;
    maze::Maze carved = maze::generate(mask, maze::default_generator(), rng, progress);
    maze::braid(carved, 50.0 * static_cast<double>(rng % 3), rng, progress);
    return carved;
}

TEST_CASE("text and PNG open again as the same maze, with masks, marks and a drawn route") {
    RngNumber rng = 0;
    for (const GridSize size : {GridSize{1, 1}, {1, 9}, {8, 1}, {2, 2}, {7, 12}, {31, 4}}) {
        for (const bool masked : {false, true}) {
            SavedMaze saved(carved_for_saving(size, ++rng, masked), false);
            saved.check_same(maze::parse_maze(saved.bytes("m.txt", {})));
            for (const int cell : {1, 2, 6, 7, 10, 17}) {
                INFO(size.rows, "×", size.cols, ", cell ", cell);
                saved.check_same(maze::parse_maze(saved.bytes("m.png", cell)));
            }
        }
    }
}

TEST_CASE("a maze of blocks keeps its margins and its repeated rows") {
    SavedMaze saved(maze::parse_maze("......\n.##...\n.##...\n...#..\n").maze, true);
    CHECK(maze::parse_maze(saved.bytes("m.txt", {})).blocks);
    saved.check_same(maze::parse_maze(saved.bytes("m.txt", {})));
    for (const int cell : {1, 3, 9}) saved.check_same(maze::parse_maze(saved.bytes("m.png", cell)));
}

TEST_CASE("blocks that draw rooms come back as blocks") {
    SavedMaze saved(maze::parse_maze("#####\n#   #\n### #\n#   #\n#####\n").maze, true);
    for (const int cell : {1, 4}) saved.check_same(maze::parse_maze(saved.bytes("m.png", cell)));
}

TEST_CASE("a saved PNG reads the same by its pixels alone") {
    const maze::Maze original = carved_for_saving({9, 11}, 3);
    SavedMaze saved(original, false);
    for (const int cell : {1, 4, 20}) {
        const Greys greys = greys_of(saved.bytes("m.png", cell));
        if (cell == 1) CHECK(greys.size() == GridSize{19, 23});
        const auto thin = maze::with_thin_walls(maze::parse_maze(png_of(greys)));
        CHECK((thin && thin->maze == original));
        if (cell < 20) continue;
        const auto soft = maze::with_thin_walls(maze::parse_maze(png_of(blurred(greys, 2))));
        CHECK((soft && soft->maze == original));
    }
}

TEST_CASE("a picture blurred to a haze is refused and not called unsolvable") {
    SavedMaze saved(carved_for_saving({30, 30}, 3), false);
    const Greys greys = greys_of(saved.bytes("m.png", 1));
    check_refused([&] { maze::parse_maze(png_of(blurred(blurred(greys, 3), 3))); }, "blurred");
}

TEST_CASE("a damaged PNG, or one that claims to be huge, is refused") {
    const std::string whole = png_of(Greys({40, 40}, 0));
    check_refused([&] { maze::parse_maze(whole.substr(0, whole.size() - 30)); }, "damaged");
    check_refused([&] { maze::parse_maze(png_of(Greys({4, 4}, 255))); }, "one shade");
    const auto start_of = [](GridSize size) {
        std::string png;
        PngWriter writer({size, {Colour{}, Colour{}}, {}, false},
                         [&](std::string_view bytes) { png += bytes; });
        while (png.empty()) writer.add_packed_row(std::vector<std::uint8_t>(size.cols / 8));
        return png.substr(0, 200);
    };
    check_refused([&] { maze::parse_maze(start_of({80'000, 80'000})); }, "the limit is");
    check_refused([&] { maze::parse_maze(start_of({30'000, 30'000})); }, "too short");
}

TEST_CASE("a mask is the dark shape, without margins and not stretched") {
    Greys greys({50, 70}, 240);
    for_each_cell({20, 40}, [&](Cell at) {
        if (at.row >= 10 || at.col < 10) greys[{at.row + 5, at.col + 9}] = 180;
    });
    Progress progress;
    const maze::Mask mask = maze::parse_mask(png_of(greys), {4, 4}, progress);
    CHECK(std::ranges::equal(mask.values(), std::array{0, 0, 0, 0, 1, 0, 0, 0,  //
                                                       1, 1, 1, 1, 0, 0, 0, 0}));
    check_refused(
        [&] {
            maze::parse_mask(png_of(Greys({3, 3}, 9)), {4, 4}, progress);
        },
        "one shade");
}

}  // namespace
}  // namespace skerry::test
