#include <numeric>

#include "maze/draw/maze_tiles.hpp"

namespace skerry {
namespace {

/// The separate pieces that a carve has made so far. When two join, the larger keeps its number,
/// and so its tint.
class CarvedPieces {
public:
    /// Beyond this many cells the tints would be too small to see, and slow to work out each frame.
    static constexpr std::size_t most_cells = 1 << 16;

    explicit CarvedPieces(const Replay& replay)
        : cols_(replay.recording().board().cols),
          leader_(replay.recording().board().cell_count()),
          size_(leader_.size(), 1) {
        std::iota(leader_.begin(), leader_.end(), 0);
        for (const Step step : std::span(replay.recording().steps()).first(replay.position())) {
            const auto side = step.link();
            if (!side) continue;
            int larger = number_of(step.cell());
            int smaller = number_of(neighbour(step.cell(), *side));
            if (size_[larger] < size_[smaller]) std::swap(larger, smaller);
            leader_[smaller] = larger;
            size_[larger] += size_[smaller];
        }
    }

    int number_of(Cell cell) const {
        int number = cell.row * cols_ + cell.col;
        while (leader_[number] != number) number = leader_[number];
        return number;
    }

private:
    int cols_;
    std::vector<int> leader_;
    std::vector<int> size_;
};

Colour tint_of_piece(int number, const MazeColours& colours) {
    const std::uint64_t scrambled = static_cast<std::uint64_t>(number) * 0x9E3779B97F4A7C15 >> 40;
    const std::size_t stop = scrambled % (colours.spectrum.size() - 1);
    const float amount = static_cast<float>(scrambled >> 8 & 3) / 3;
    return mix(mix(colours.spectrum[stop], colours.spectrum[stop + 1], amount), colours.floor,
               0.2F);
}

/// A carve's links are passages made. Where it starts open they are walls raised, and the sides
/// left open are all that are not linked or on the edge.
maze::CellBits carved_sides(const MazePicture& picture, Cell cell) {
    maze::CellBits sides = 0;
    for (const Side side : all_sides) {
        const bool linked = picture.replay->linked(cell, side);
        const Cell beyond = neighbour(cell, side);
        const bool open = picture.carver->starts_open ? !linked && picture.maze->contains(beyond) &&
                                                            !picture.maze->is_solid(beyond)
                                                      : linked;
        if (open) sides |= maze::bit_of(side);
    }
    return sides;
}

/// Whether a walker has come through ground that is not yet maze, as Wilson's does.
bool is_on_wander(const Replay& replay, Cell cell) {
    if (replay.state_of(cell) != StepKind::Walk) return false;
    const StepIndex before = replay.recording().previous_on_cell(replay.latest_on(cell));
    return before == no_step || replay.recording()[before].kind() == StepKind::Discard;
}

Colour carve_colour(std::optional<StepKind> state, bool carved, Colour settled,
                    const MazeColours& colours) {
    if (state == StepKind::Add) return colours.stacked;
    if (state == StepKind::Frontier) return colours.frontier;
    return carved ? settled : colours.uncarved;
}

Colour solve_colour(std::optional<StepKind> state, Colour untouched, const MazeColours& colours) {
    if (!state) return untouched;
    switch (*state) {
        case StepKind::Add: return colours.stacked;
        case StepKind::Frontier: return colours.frontier;
        case StepKind::Walk: return colours.walked;
        case StepKind::Backtrack:
        case StepKind::Discard: return colours.ruled_out;
        default: return colours.explored;
    }
}

/// The side by which a wander came to `cell`: that of the newest cell of it that is older.
std::optional<Side> wandered_from(const Replay& replay, Cell cell) {
    std::optional<Side> from;
    StepIndex newest = no_step;
    for (const Side side : all_sides) {
        const Cell beside = neighbour(cell, side);
        if (!replay.recording().board().contains(beside) || !is_on_wander(replay, beside)) continue;
        const StepIndex step = replay.latest_on(beside);
        if (step < newest || step > replay.latest_on(cell)) continue;
        newest = step;
        from = side;
    }
    return from;
}

std::optional<Side> entered_from(const MazePicture& picture, Cell cell) {
    const Replay& replay = *picture.replay;
    if (replay.state_of(cell) == StepKind::Add)
        return replay.recording()[replay.latest_on(cell)].link();
    const bool wandering = picture.carver != nullptr && is_on_wander(replay, cell);
    return wandering ? wandered_from(replay, cell) : std::nullopt;
}

/// Fades go in a few steps, so that most frames change few cells and a GIF stays small.
float in_steps(double strength) {
    return static_cast<float>(std::ceil(strength * 6) / 6);
}

}  // namespace

void show_working(MazeTiles& tiles, const MazePicture& picture, const MazeColours& colours,
                  const Palette& palette) {
    const Replay& replay = *picture.replay;
    const bool carving = picture.carver != nullptr;
    std::optional<CarvedPieces> pieces;
    if (carving && picture.carver->shows_sets && !replay.at_end() &&
        picture.maze->size().cell_count() <= CarvedPieces::most_cells) {
        pieces.emplace(replay);
    }
    const double span = flash_span(picture.clock.steps_per_second);
    const double now = std::max<double>(picture.clock.steps, replay.position());

    for_each_cell(tiles.size(), [&](Cell tile) {
        if (tiles.bits[tile] == maze::solid_bit) return;
        const Cell cell = tiles.cell_of(tile);
        const std::optional<StepKind> state = replay.state_of(cell);
        Colour colour = rgb(tiles.floor[tile]);
        if (carving) {
            tiles.bits[tile] = carved_sides(picture, cell);
            const bool carved = tiles.bits[tile] != 0 || state == StepKind::Add ||
                                state == StepKind::Visit || state == StepKind::Backtrack;
            if (!carved) tiles.bits[tile] = lawn_bit;
            if (is_on_wander(replay, cell)) {
                tiles.floor[tile] = colours.walked.pixel();
                return;
            }
            if (pieces) colour = tint_of_piece(pieces->number_of(cell), colours);
            colour = carve_colour(state, carved, colour, colours);
        } else {
            colour = solve_colour(state, colour, colours);
        }
        // Fresh work glows, which shows where an algorithm without a stack is busy.
        if (state == StepKind::Visit || state == StepKind::Walk || state == StepKind::Wall) {
            const double freshness = 1 - (now - replay.latest_on(cell) - 1) / (span / 2);
            if (freshness > 0) colour = mix(colour, palette.trying, in_steps(freshness) * 0.8F);
        }
        tiles.floor[tile] = colour.pixel();
    });
}

void show_glow(MazeTiles& tiles, const MazePicture& picture, std::span<const Flash> flashes,
               const Palette& palette) {
    for (const Flash& flash : flashes) {
        const Cell tile = tiles.tile_of(flash.cell);
        if (!tiles.floor.contains(tile) || tiles.cell_of(tile) != flash.cell) continue;
        if (picture.carver != nullptr && is_on_wander(*picture.replay, flash.cell)) continue;
        const float amount = in_steps(flash.strength) * (flash.glow ? 0.6F : 0.9F);
        tiles.floor[tile] = mix(rgb(tiles.floor[tile]), palette.flash, amount).pixel();
    }
}

void show_walk(MazeTiles& tiles, const MazePicture& picture, const MazeColours& colours) {
    for (const Cell cell : picture.walk) {
        const Cell tile = tiles.tile_of(cell);
        if (tiles.floor.contains(tile)) tiles.floor[tile] = colours.stacked.pixel();
    }
}

Grid<maze::CellBits> footpath_over(const MazeTiles& tiles, const MazePicture& picture) {
    Grid<maze::CellBits> footpath(tiles.size());
    const auto join = [&](Cell tile, Side side) {
        const Cell beyond = neighbour(tile, side);
        if (footpath.contains(tile)) footpath[tile] |= maze::bit_of(side);
        if (footpath.contains(beyond)) footpath[beyond] |= maze::bit_of(opposite(side));
    };
    for (std::size_t index = 1; index < picture.walk.size(); ++index) {
        for (const Side side : all_sides) {
            if (neighbour(picture.walk[index], side) != picture.walk[index - 1]) continue;
            join(tiles.tile_of(picture.walk[index]), side);
        }
    }
    if (picture.replay == nullptr) return footpath;
    for_each_cell(tiles.size(), [&](Cell tile) {
        if (const auto side = entered_from(picture, tiles.cell_of(tile))) join(tile, *side);
    });
    return footpath;
}

}  // namespace skerry
