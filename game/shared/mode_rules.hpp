#pragma once

#include "core/file_format.hpp"
#include "draw/scene.hpp"
#include "island/share_code.hpp"
#include "world.hpp"

namespace skerry::game {

/// The command that opens a file, and anything to say about it.
struct Opened {
    Command command;
    std::string remark;
};

/// What makes a mode itself. The functions after `hint` may be null.
struct ModeRules {
    std::string_view name;
    std::string_view summary;

    // Called only while it is the current mode.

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
    /// Returns true if the mode had something of its own to back out of.
    bool (*escape)(World& world) = nullptr;

    // Called at any time.

    /// On a worker. Nothing, if the file is not for this mode.
    std::optional<Opened> (*open_file)(const OpenFile& file, std::string_view bytes,
                                       Progress& progress) = nullptr;
    /// The same for a board from an ocean file or a share code.
    std::optional<Command> (*open_board)(const island::Shared& shared) = nullptr;
    /// Lends the mode to a show, and returns what gives it back as it was.
    Finish (*lend)(World& world) = nullptr;
    /// The user's work as it stands. Nothing, if the mode has not been entered.
    std::optional<KeptWork> (*work)(const World& world) = nullptr;
    /// Reads the text of kept work, perhaps on a worker, and returns what brings it back.
    Finish (*read_work)(std::string_view text) = nullptr;
};

const ModeRules& rules_of(Mode mode);

}  // namespace skerry::game
