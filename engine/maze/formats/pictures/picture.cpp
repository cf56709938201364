#include "maze/formats/pictures/picture.hpp"

#include <tuple>

#include "core/text.hpp"
#include "maze/formats/ground.hpp"
#include "maze/formats/pictures/blocks.hpp"
#include "maze/formats/pictures/free_form.hpp"
#include "maze/formats/pictures/tiles.hpp"

namespace skerry::maze {
namespace {

std::optional<std::uint8_t> ink_named(std::string_view wall) {
    if (wall.empty()) return std::nullopt;
    if (same_name(wall, "dark")) return dark;
    if (same_name(wall, "light")) return light;
    refuse("in a picture the wall is dark or light, not {}", in_quotes(wall));
}

std::string walls_of(const Inking& inking) {
    return inking.outline.ink == dark ? "dark walls" : "light walls";
}

struct Marker {
    Hue hue;
    Cell cell;

    ChosenCells chosen() const {
        constexpr std::array names{"mark",       "red spot",  "orange spot", "yellow spot",
                                   "green spot", "blue spot", "purple spot"};
        return {{cell}, fmt::format("the {}", names[static_cast<std::size_t>(hue)])};
    }
};

/// Green is the start and red the goal, but on Skerry's own pages orange is the start and green a
/// goal. Failing those and two gaps, any two markers will do, or one with one gap.
void use_markers(MazeFile& file, std::vector<Marker> markers, std::size_t gaps) {
    const auto count = [&](Hue hue) { return std::ranges::count(markers, hue, &Marker::hue); };
    const auto first = [&](Hue hue) {
        return std::ranges::find(markers, hue, &Marker::hue)->chosen();
    };
    if (count(Hue::Green) == 1 && count(Hue::Red) == 1) {
        file.start = first(Hue::Green);
        file.goals = first(Hue::Red);
        return;
    }
    if (count(Hue::Orange) == 1 && count(Hue::Green) > 0) {
        file.start = first(Hue::Orange);
        file.goals.reason = count(Hue::Green) == 1 ? "the green spot" : "the green spots";
        for (const Marker& marker : markers) {
            if (marker.hue == Hue::Green) file.goals.cells.push_back(marker.cell);
        }
        std::ranges::sort(file.goals.cells);
        return;
    }
    if (gaps == 2) return;
    if (count(Hue::None) < std::ssize(markers)) {
        std::erase_if(markers, [](const Marker& marker) { return marker.hue == Hue::None; });
    }
    std::ranges::stable_sort(markers, {}, [](const Marker& marker) {
        return std::tuple(marker.hue != Hue::Green, marker.hue == Hue::Red, marker.cell);
    });
    if (markers.size() == 2) file.start = markers.front().chosen();
    if (markers.size() == 2 || (markers.size() == 1 && gaps == 1))
        file.goals = markers.back().chosen();
}

/// A marker lies on the floor, or outside a gap.
std::vector<Marker> markers_on(const Blocks& blocks, const Inking& inking) {
    std::vector<Marker> markers;
    for (const Spot& spot : inking.spots) {
        const Cell block = blocks.block_at(spot.box.middle());
        if (blocks.cells[block] != ground::floor) continue;
        markers.push_back({spot.hue, block});
        const int room = inking.passage + 2 * inking.wall;
        if (!blocks.has_rooms || 4 * spot.box.shorter_side() < 5 * room ||
            !inking.outline.box.contains(spot.box.middle()))
            continue;
        bool shows_walls = false;
        spot.box.inset(spot.box.shorter_side() / 6).for_each([&](Cell at) {
            shows_walls |= inking.pixels[at] == pixel::ink;
        });
        if (!shows_walls)
            refuse("{} is larger than a room, and may hide walls: make it smaller",
                   markers.back().chosen().reason);
    }
    return markers;
}

bool has_every_post(const Blocks& blocks) {
    bool has_all = true;
    for_each_cell(blocks.cells.size(), [&](Cell at) {
        has_all &= at.row % 2 + at.col % 2 > 0 || blocks.cells[at] != ground::floor;
    });
    return has_all;
}

/// A picture that was misread seldom has a floor that hangs together.
void check_floor(const MazeFile& file, const Blocks& blocks, Progress& progress) {
    const Pieces floor(blocks.cells, ground::floor, Region::whole(blocks.cells.size()),
                       Touch::Sides, progress);
    constexpr std::size_t few = 3;
    const std::size_t pieces = floor.all().size();
    if (pieces == 1) return;
    // A route in the walls' own ink looks like walls on a finer grid, in which most posts are
    // missing.
    if (pieces <= few && (has_every_post(blocks) || !blocks.has_rooms)) return;
    if ((pieces > few && floor.largest_share() < 0.5) || file.goals.cells.empty() ||
        !has_way_through(file, progress))
        refuse_pieces(pieces);
}

MazeFile maze_of_blocks(Blocks blocks, const Inking& inking, Progress& progress) {
    std::vector<Gap> gaps = gaps_in(blocks.cells);
    const bool has_open_edges =
        std::ranges::any_of(gaps, [](const Gap& gap) { return gap.size() > 1; });
    if (blocks.has_rooms && has_open_edges) {
        constexpr std::size_t most_notches = 1000;
        if (auto shaped = with_outside_of_shape(blocks.cells, most_notches)) {
            blocks.cells = std::move(*shaped);
            gaps = gaps_in(blocks.cells);
        }
    }
    MazeFile file{
        .format = Format::Picture, .maze = maze_on(blocks.cells, progress), .blocks = true};
    const std::vector<Marker> markers = markers_on(blocks, inking);
    use_markers(file, markers, gaps.size());
    if (gaps.size() > 2) gaps.erase(gaps.begin() + 1, gaps.end() - 1);
    if (gaps.empty() && markers.size() == 1 && markers[0].hue != Hue::None) {
        file.start = markers[0].chosen();  // its fellow may have been missed, and is not guessed
    } else {
        choose_ends(file, gaps, Custom::FirstAndLast);
    }

    const GridSize size = file.maze.size();
    const bool is_bitmap = size == inking.outline.box.size();
    constexpr std::size_t most_to_check = 1'000'000;  // of a bitmap, where no grid had to be found
    if (!is_bitmap || size.cell_count() <= most_to_check) check_floor(file, blocks, progress);
    file.reading =
        blocks.has_rooms
            ? fmt::format("{} round {} rooms, with a block for each wall and room",
                          walls_of(inking), to_string(GridSize{size.rows / 2, size.cols / 2}))
            : walls_of(inking) + " on a grid of equal tiles";
    return file;
}

/// A grey route or shading can pass for ink. Nothing, unless a flawless grid shows without it.
std::optional<MazeFile> maze_in_strongest_ink(const Raster& raster, const Tones& shades,
                                              const Inking& first, Progress& progress) {
    const auto strongest = with_strongest_ink(raster.brightness, shades, first.outline.ink);
    if (!strongest) return std::nullopt;
    try {
        const Inking inking = find_inking(raster, *strongest, first.outline.ink, progress);
        auto blocks = find_blocks(inking, inking.outline.box, progress);
        const bool is_all_there = 10 * inking.outline.box.area() >= 8 * first.outline.box.area();
        if (!blocks || !is_all_there || inking.passage < 3 || !has_every_post(*blocks) ||
            gaps_in(blocks->cells).size() > 2)
            return std::nullopt;
        return maze_of_blocks(std::move(*blocks), inking, progress);
    } catch (const InputError&) {
        return std::nullopt;  // the first reading stands, or says what is wrong
    }
}

MazeFile maze_of_pixels(const Raster& raster, const Inking& inking, Progress& progress) {
    const FreeForm form = trace_free_form(inking, progress);
    MazeFile file{.format = Format::Picture, .maze = maze_on(form.cells, progress), .blocks = true};
    file.original = original_of(raster, inking.passage, progress);
    file.reading = fmt::format("{} with no square grid and {}, so a cell is a pixel",
                               walls_of(inking), counted(form.openings.size(), "opening"));
    std::vector<Marker> markers;
    for (const Spot& spot : inking.spots) {
        const Cell cell = meant_cell(file.maze, file.original.get(), spot.box.middle());
        if (spot.hue != Hue::None && !file.maze.is_solid(cell)) markers.push_back({spot.hue, cell});
    }
    use_markers(file, markers, form.openings.size());
    if (!file.start.cells.empty()) return file;
    if (form.openings.size() == 1) file.start = {{form.openings.front()}, "the only opening"};
    if (form.openings.size() == 2) {
        file.start = {{form.openings.front()}, "the first opening"};
        file.goals = {{form.openings.back()}, "the other opening"};
    }
    return file;
}

}  // namespace

MazeFile read_picture(std::string_view bytes, std::string_view wall, Progress& progress) {
    const std::optional<std::uint8_t> ink = ink_named(wall);
    Raster raster = read_raster(bytes, progress);
    if (auto own = read_own_picture(raster, progress)) return std::move(*own);

    whiten_dark_margin(raster);
    even_out_light(raster.brightness, progress);
    Tones shades = tones_of(raster.brightness);
    auto tiles = without_tile_lines(raster, shades, progress);
    if (tiles) {
        raster = std::move(*tiles);
        shades = tones_of(raster.brightness);
    }
    Inking inking = find_inking(raster, shades, ink, progress);
    if (tiles) {
        inking.wall = inking.passage = 1;
    } else if (inking.is_soft && inking.wall + inking.passage < 4) {
        refuse(
            "this picture is too small or blurred for its walls to be told from its passages: use "
            "a larger copy");
    }
    std::optional<Blocks> blocks =
        inking.outline.frame ? find_blocks(inking, *inking.outline.frame, progress) : std::nullopt;
    if (!blocks) blocks = find_blocks(inking, inking.outline.box, progress);
    if (!tiles && (!blocks || (blocks->has_rooms && !has_every_post(*blocks)))) {
        if (auto file = maze_in_strongest_ink(raster, shades, inking, progress))
            return std::move(*file);
    }
    if (blocks) return maze_of_blocks(std::move(*blocks), inking, progress);
    return maze_of_pixels(raster, inking, progress);
}

}  // namespace skerry::maze
