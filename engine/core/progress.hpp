#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

#include "core/system.hpp"

namespace skerry {

/// Thrown out of long work once its Progress is cancelled.
struct Cancelled : std::exception {};

/// The link between long work and whoever waits for it, safe to share between threads.
class Progress {
public:
    /// Starts a stage of `total` units.
    void begin(std::uint64_t total) {
        done_ = 0;
        total_ = total;
    }

    /// Throws Cancelled if the work is no longer wanted.
    void advance(std::uint64_t units = 1) {
        done_ += units;
        give_way();
        if (cancelled()) throw Cancelled{};
    }

    double fraction() const {
        const std::uint64_t total = total_;
        const std::uint64_t done = done_;
        if (total == 0) return 0;
        return done >= total ? 1 : static_cast<double>(done) / static_cast<double>(total);
    }

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

private:
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<std::uint64_t> total_ = 0;
    std::atomic<bool> cancelled_ = false;
};

}  // namespace skerry
