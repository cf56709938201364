#include <algorithm>
#include <cmath>
#include <utility>

#include "draw/palette_cache.hpp"
#include "draw/scatter.hpp"
#include "island/draw/island_art.hpp"
#include "maze/draw/garden_pieces.hpp"
#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

class Garden {
public:
    Garden(Scene& scene, const MazeTiles& tiles, const MazePicture& picture, const BoardView& view,
           const MazeColours& colours)
        : scene_(scene),
          tiles_(tiles),
          picture_(picture),
          view_(view),
          colours_(colours),
          pieces_(GardenPieces::in_style(
              {colours, view.cell_size(), drawn_wall_thickness(picture, view)})) {}

    void add_ground() {
        // Short runs, so that one changed cell does not have the window redraw its whole row.
        constexpr int longest_run = 16;
        const auto same_as_next = [&](Cell tile) {
            return (tiles_.cell_of(tile).col + 1) % longest_run != 0 &&
                   ground_of(tile) == ground_of(neighbour(tile, Side::East));
        };
        for_each_run(tiles_.size(), Side::East, same_as_next, [&](Cell from, Cell to) {
            if (is_sea(from)) return;
            scene_.add(Box{rect_of(from).joined(rect_of(to)), ground_of(from)});
        });
    }

    /// Where two colours meet in a passage, one bulges into the other.
    void add_tongues() {
        const auto rank = [&](Colour colour) {
            return std::pair{colour == colours_.floor     ? 0
                             : colour == colours_.stacked ? 2
                                                          : 1,
                             colour.red};
        };
        const float radius = (view_.cell_size() - drawn_wall_thickness(picture_, view_)) / 2;
        for_each_cell(tiles_.size(), [&](Cell tile) {
            for (const Side side : maze::Sides::open_in(tiles_.bits[tile])) {
                const Cell beyond = neighbour(tile, side);
                if (!tiles_.floor.contains(beyond)) continue;
                const Colour colour = ground_of(tile);
                if (rank(colour) <= rank(ground_of(beyond))) continue;
                const Point from = centre_of(tile);
                scene_.add(disc(from + (centre_of(beyond) - from) * 0.33F, radius, colour));
            }
        });
    }

    /// A few trees and flowers, kept clear of the hedges.
    void add_plants(const IslandScenery& scenery) {
        for_each_cell(tiles_.size(), [&](Cell tile) {
            const std::uint32_t chance = scatter(tiles_.cell_of(tile), 1);
            if (chance % 4 != 0 || !is_plain_lawn(tile)) return;
            const auto lawn_beside = [&](Side side) {
                return is_plain_lawn(neighbour(tile, side));
            };
            const std::uint32_t kind = chance / 8;
            const bool tree = chance % 8 == 0 && std::ranges::all_of(all_sides, lawn_beside);
            scene_.add(Stamp{tree ? scenery.trees[kind % scenery.trees.size()]
                                  : scenery.plants[kind % scenery.plants.size()],
                             centre_of(tile), view_.cell_size() * (tree ? 1.25F : 1)});
        });
    }

    /// A state of the lawn, and the frontier anywhere, is a tile. Its rim tells it from the green
    /// for eyes that see the two alike.
    void add_beds() {
        const float size = view_.cell_size();
        const float radius = std::round(size * 0.3F);
        const float rim = std::max(1.F, std::round(size / 20));
        for_each_cell(tiles_.size(), [&](Cell tile) {
            const Colour colour = rgb(tiles_.floor[tile]);
            if (!is_bed(tile)) return;
            const Rect bed = Rect::around(centre_of(tile), radius);
            scene_.add(Box{bed.inset(-rim), colours_.rim, radius * 0.7F + rim});
            scene_.add(Box{bed, colour, radius * 0.7F});
        });
    }

    /// Corner (r, c) is at the top left of tile (r, c).
    void add_hedges() {
        Mosaic hedges;
        const GridSize corners{tiles_.size().rows + 1, tiles_.size().cols + 1};
        hedges.pieces.reserve(corners.cell_count());
        for_each_cell(corners, [&](Cell corner) {
            const Junction junction = picture_.blocks ? blocks_at(corner) : walls_at(corner);
            if (!junction.arms.any() && (picture_.blocks || !tiles_.has_lone_post(corner))) return;
            const unsigned leaves = scatter(tiles_.cell_of(corner)) % GardenPieces::leaf_patterns;
            hedges.pieces.push_back({pieces_.hedge(junction, leaves), rect_of(corner).top_left()});
        });
        scene_.add(std::move(hedges));
    }

    /// `sides_of(tile)` are those by which the ribbon leaves a tile.
    template <class SidesOf>
    void add_ribbon(Ribbon kind, SidesOf sides_of) {
        Mosaic ribbon;
        for_each_cell(tiles_.size(), [&](Cell tile) {
            const maze::Sides sides = sides_of(tile);
            if (!sides.any()) return;
            ribbon.pieces.push_back({pieces_.ribbon(kind, sides), rect_of(tile).top_left()});
        });
        if (!ribbon.pieces.empty()) scene_.add(std::move(ribbon));
    }

private:
    Rect rect_of(Cell tile) const { return view_.rect_of(tiles_.cell_of(tile)); }
    Point centre_of(Cell tile) const { return floor_centre(tiles_.cell_of(tile), picture_, view_); }
    bool is_plain_lawn(Cell tile) const {
        return tiles_.bits_at(tile) == lawn_bit && rgb(tiles_.floor[tile]) == colours_.uncarved;
    }
    bool is_bed(Cell tile) const {
        if (tiles_.bits[tile] == lawn_bit) return !is_plain_lawn(tile);
        return rgb(tiles_.floor[tile]) == colours_.frontier;
    }
    bool is_sea(Cell tile) const {
        return !picture_.blocks && tiles_.bits[tile] == maze::solid_bit;
    }
    bool is_block(Cell tile) const {
        return tiles_.bits.contains(tile) && tiles_.bits[tile] == maze::solid_bit;
    }

    Colour ground_of(Cell tile) const {
        if (tiles_.bits[tile] == lawn_bit) {
            return tiles_.cell_of(tile).row % 2 == 0 ? colours_.uncarved : colours_.mown;
        }
        if (is_bed(tile)) return colours_.floor;
        if (!picture_.blocks || !is_block(tile)) return rgb(tiles_.floor[tile]);
        // The ground shows at a block's rounded corners, where it should match the path beside it.
        for (const Side side : all_sides) {
            const Cell beside = neighbour(tile, side);
            if (tiles_.bits.contains(beside) && !is_block(beside) && !is_bed(beside))
                return rgb(tiles_.floor[beside]);
        }
        return colours_.floor;
    }

    Junction walls_at(Cell corner) const {
        const auto arm = [&](Side way, Cell tile, Side side) {
            return tiles_.walled(tile, side) ? unsigned{maze::bit_of(way)} : 0;
        };
        return {{arm(Side::North, neighbour(corner, Side::North), Side::West) |
                 arm(Side::West, neighbour(corner, Side::West), Side::North) |
                 arm(Side::East, corner, Side::North) | arm(Side::South, corner, Side::West)}};
    }

    Junction blocks_at(Cell corner) const {
        Junction junction;
        const auto quarter = [&](unsigned turn, Side vertical, Side across) {
            const Cell tile{corner.row - (vertical == Side::North ? 1 : 0),
                            corner.col - (across == Side::West ? 1 : 0)};
            if (!is_block(tile)) return;
            junction.filled |= 1U << turn;
            junction.arms.bits |= unsigned{maze::bit_of(vertical)} | maze::bit_of(across);
        };
        quarter(0, Side::North, Side::East);
        quarter(1, Side::South, Side::East);
        quarter(2, Side::South, Side::West);
        quarter(3, Side::North, Side::West);
        return junction;
    }

    Scene& scene_;
    const MazeTiles& tiles_;
    const MazePicture& picture_;
    const BoardView& view_;
    const MazeColours& colours_;
    GardenPieces& pieces_;
};

}  // namespace

void add_maze_garden(Scene& scene, const MazeTiles& tiles, const MazePicture& picture,
                     const BoardView& view, const Palette& palette) {
    const MazeColours colours = maze_colours(palette, Medium::Screen);
    Garden garden(scene, tiles, picture, view, colours);
    garden.add_ground();
    // In smaller cells, details would only hide the colours that say the same.
    constexpr float smallest_detailed_cell = 14;
    const bool detailed = view.cell_size() >= smallest_detailed_cell;
    if (detailed && picture.distances == nullptr) garden.add_tongues();
    if (picture.replay != nullptr) garden.add_beds();
    if (detailed && picture.carver != nullptr)
        garden.add_plants(made_for<IslandArt>(palette).scenery);
    garden.add_hedges();
    if (picture.route != nullptr) {
        garden.add_ribbon(Ribbon::Route,
                          [&](Cell tile) { return picture.route->sides(tiles.cell_of(tile)); });
    } else if (detailed) {
        const Grid<maze::CellBits> footpath = footpath_over(tiles, picture);
        garden.add_ribbon(Ribbon::Footpath, [&](Cell tile) { return maze::Sides{footpath[tile]}; });
    }
}

}  // namespace skerry
