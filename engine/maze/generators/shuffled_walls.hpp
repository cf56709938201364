#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "maze/generators/carver.hpp"
#include "maze/generators/cell_sets.hpp"

namespace skerry::maze {

/// The numbers below a power of two in a random order, worked out one at a time instead of stored.
/// Multiplying by an odd number, adding, and folding the high bits into the low can each be undone,
/// so no number comes twice.
class Shuffle {
public:
    /// Covers at least `count` numbers, and never so few that they would mix poorly.
    Shuffle(std::size_t count, MazeRandom& random)
        : mask_(std::bit_ceil(static_cast<std::uint32_t>(std::max<std::size_t>(count, 1024))) - 1),
          fold_(std::popcount(mask_) / 2) {
        for (Round& round : rounds_) {
            round.factor = static_cast<std::uint32_t>(random.bits()) | 1;
            round.offset = static_cast<std::uint32_t>(random.bits());
        }
    }

    std::size_t size() const { return std::size_t{mask_} + 1; }
    std::uint32_t operator[](std::uint32_t number) const {
        for (const Round round : rounds_) {
            number = (number * round.factor + round.offset) & mask_;
            number ^= number >> fold_;
        }
        return number;
    }

private:
    struct Round {
        std::uint32_t factor;
        std::uint32_t offset;
    };

    std::uint32_t mask_;
    int fold_;
    std::array<Round, 3> rounds_{};
};

struct Wall {
    CellIndex cell;
    Side side;
    // A cell from the set on either side.
    ShortCellIndex near;
    ShortCellIndex far;
};

/// The walls between cells, once each, in a random order. They lie all over the maze, so nearly
/// every look at one misses the cache. They are therefore drawn and looked at a batch at a time,
/// which lets those waits overlap, and walls that are already inside one set are left out.
template <class Carver>
class ShuffledWalls {
public:
    ShuffledWalls(Carver& carver, CellSets& sets)
        : carver_(carver), sets_(sets), shuffle_(wall_count(), carver.random) {}

    std::optional<Wall> next() {
        while (taken_ == size_) {
            if (drawn_ == shuffle_.size()) return std::nullopt;
            draw_batch();
            drop_walls_inside_sets();
            drop_walls_of_solid_cells();
        }
        const std::size_t i = taken_++;
        return Wall{batch_[i].cell(), batch_[i].side(), near_[i], far_[i]};
    }

private:
    /// Number 2n is the wall to the east of cell n, and 2n + 1 the one to its south.
    std::size_t wall_count() const { return 2 * carver_.grid.end(); }

    void draw_batch() {
        carver_.pacer.idle();
        std::array<std::uint32_t, batch_size> numbers;
        for (std::uint32_t i = 0; i < batch_size; ++i) numbers[i] = shuffle_[drawn_ + i];
        drawn_ += batch_size;
        taken_ = size_ = 0;
        for (const std::uint32_t number : numbers) {
            const auto side = static_cast<Side>(static_cast<int>(Side::East) + number % 2);
            batch_[size_] = CellSide::of(number / 2, side);
            size_ += std::size_t{number < wall_count()};
        }
    }

    CellIndex beyond(CellSide wall) const { return carver_.grid.beside(wall.cell(), wall.side()); }

    /// Climbs three parents from either side of each wall, and sees whether they meet.
    void drop_walls_inside_sets() {
        for (std::size_t i = 0; i < size_; ++i) {
            near_[i] = sets_.parent(batch_[i].cell());
            far_[i] = sets_.parent(beyond(batch_[i]));
        }
        for (int climb = 0; climb < 2; ++climb) {
            for (std::size_t i = 0; i < size_; ++i) {
                near_[i] = sets_.parent(near_[i]);
                far_[i] = sets_.parent(far_[i]);
            }
        }
        keep_where([&](std::size_t i) {
            sets_.parent(batch_[i].cell()) = near_[i];
            sets_.parent(beyond(batch_[i])) = far_[i];
            return near_[i] != far_[i];
        });
    }

    void drop_walls_of_solid_cells() {
        keep_where([&](std::size_t i) {
            return ((carver_[batch_[i].cell()] | carver_[beyond(batch_[i])]) & solid_bit) == 0;
        });
    }

    /// Tests all before it moves any, so that no test waits for the one before.
    void keep_where(auto test) {
        std::array<bool, batch_size> wanted;
        const std::size_t count = size_;
        for (std::size_t i = 0; i < count; ++i) wanted[i] = test(i);
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            batch_[kept] = batch_[i];
            near_[kept] = near_[i];
            far_[kept] = far_[i];
            kept += std::size_t{wanted[i]};
        }
        size_ = kept;
    }

    static constexpr std::size_t batch_size = 256;  // divides the size of every shuffle

    Carver& carver_;
    CellSets& sets_;
    Shuffle shuffle_;
    std::uint32_t drawn_ = 0;
    std::array<CellSide, batch_size> batch_{};
    std::array<ShortCellIndex, batch_size> near_{};
    std::array<ShortCellIndex, batch_size> far_{};
    std::size_t size_ = 0;
    std::size_t taken_ = 0;
};

}  // namespace skerry::maze
