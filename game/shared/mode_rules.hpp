#pragma once

#include "core/file_format.hpp"
#include "draw/scene.hpp"
#include "world.hpp"

namespace skerry::game {

/// What makes a mode itself. The functions are called only while it is the current mode, and
/// those after `hint` may be null.
struct ModeRules {
    std::string_view name;
    std::string_view summary;
    void (*act)(World& world, Action action);
    /// Whether `act` would do anything, so that its button can say so.
    bool (*can)(const World& world, Action action);
    void (*touch)(World& world, const BoardPointer& touch);
    void (*draw)(Scene& scene, const BoardView& view, const World& world);
    /// A few words that name what is on the board.
    std::string (*title)(const World& world);
    /// One sentence on what to do next.
    std::string (*hint)(const World& world);

    /// Called once when the playhead first reaches the end of a run.
    void (*run_ended)(World& world) = nullptr;
    /// The mode's own system, called every frame after the playhead has moved.
    void (*update)(World& world) = nullptr;
    /// Returns true if the mode has a use of its own for this arrow key.
    bool (*arrow)(World& world, Side side) = nullptr;
    std::string (*share_code)(const World& world) = nullptr;
    /// The work of writing a file in one of `formats`, from copies of what it needs.
    std::function<void(Progress&)> (*save)(const World& world, const Path& path) = nullptr;
    std::span<const FileFormat> formats;
    /// Returns true if the mode has a use of its own for Enter while the keyboard cursor is off.
    bool (*confirm)(World& world) = nullptr;
};

const ModeRules& rules_of(Mode mode);

}  // namespace skerry::game
