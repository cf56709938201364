#pragma once

// The user's work is written to the data folder as it changes, and comes back at the next launch.

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "shared/commands.hpp"

namespace skerry::game {

/// A mode's work at one moment. It is cheap to take and to compare, however large the work is.
struct KeptWork {
    std::string text;
    /// Large parts that never change once made. A worker appends them to the text.
    std::vector<std::shared_ptr<const void>> large_parts;
    std::function<void(std::string& text)> append_large_parts;

    friend bool operator==(const KeptWork& a, const KeptWork& b) {
        return a.text == b.text && a.large_parts == b.large_parts;
    }
};

struct Keeping {
    struct OfMode {
        std::optional<KeptWork> last;  // needs no keeping: it has been, or it is not the user's
        std::optional<Path> copy;      // this window's, which its next copy replaces
    };

    void look_soon() { look_in = look_in.value_or(0.5); }

    std::array<OfMode, all_modes.size()> modes;
    std::optional<double> look_in;  // seconds, if anything may have changed
    bool has_failed = false;
};

/// A system: writes whatever has changed, on a worker.
void keep_changed_work(World& world, double seconds);
void keep_all_work(World& world);

/// For a mode's first entry. The newest copy ends up on the board, and Undo reaches the others.
void bring_back_work(World& world, Mode mode);

/// Keeps the work so far for good: later changes go into a copy of their own.
void put_work_by(World& world, Mode mode);

/// The same, for when `open` replaces the work with something that the user has not made. That is
/// kept only once they change it.
void open_over_work(World& world, Mode mode, const std::function<void()>& open);

}  // namespace skerry::game
