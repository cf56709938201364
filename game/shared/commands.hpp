#pragma once

#include <any>
#include <array>
#include <optional>
#include <variant>

#include "draw/board_view.hpp"
#include "shared/preferences.hpp"

// The only way to change the world. Mouse, keys, panels, shows and tests all send these.

namespace skerry::game {

struct World;

enum class Mode : std::uint8_t { Island, Maze, Challenge, Learn, Lab };
inline constexpr std::array all_modes{Mode::Island, Mode::Maze, Mode::Challenge, Mode::Learn,
                                      Mode::Lab};
/// The tab beside the board.
enum class View : std::uint8_t { Log, Code, Stack, Tree, Heat };
View parse_view(std::string_view name, std::string_view what);

enum class Dialog : std::uint8_t { None, Help, Settings, Share, Open, OpenMask, Save, Print };

/// Things that each mode does in its own way.
enum class Action : std::uint8_t { Enter, Start, Reset, Clear, Undo, Redo, Roll };

/// Moves of the playhead.
enum class Transport : std::uint8_t {
    TogglePlay,
    Pause,
    ToStart,
    StepBack,
    StepForward,
    ToEnd,
    NextBacktrack,
    StepOut,
    SkipDoomed,
};

/// Switches of the window, none of them remembered.
enum class Switch : std::uint8_t {
    Fullscreen,
    Presenter,
    Blank,
    Spotlight,
    Cursor,
    AutoSpeed,
    Grid,      // numbers, and row and column labels
    Panning,   // a drag moves a board that is zoomed in
    Controls,  // the card of rarer controls
    Figures,   // the cost of the run, and the views inside it
};

struct Toggle {
    Switch which;
    std::optional<bool> to;  // the other way, if not given
};
struct Seek {
    int position;
};
/// Plays on, and pauses by itself at a position or after the next backtrack, if one is asked for.
struct Play {
    std::optional<int> until;
    bool until_backtrack = false;
};
struct SetSpeed {
    int speed;
};
struct SetPreferences {
    Preferences preferences;
};

/// A mouse button on the board, or the keyboard cursor standing in for one.
struct BoardPointer {
    enum class Phase : std::uint8_t { Press, Drag, Release };
    Phase phase = Phase::Press;
    BoardPoint point;     // may lie off the board
    BoardPoint previous;  // where a drag came from
    bool secondary = false;
    bool shift = false;
};
struct CursorClick {
    bool secondary = false;
    bool shift = false;
};
/// Edits between a mouse button going down and coming up are one step of undo.
struct UndoGroup {
    bool held;
};
struct Hover {
    std::optional<BoardPoint> point;
};
/// An arrow key: walks a maze or moves the cursor, else steps and changes speed.
struct Arrow {
    Side side;
};
struct Zoom {
    float factor;
    std::optional<BoardPoint> fixed;  // the middle of the view, if not given
};
struct Pan {
    BoardPoint cells;
};

struct OpenFile {
    Path path;
    bool as_mask = false;  // a picture whose dark parts are the shape for the next maze
};
struct SaveFile {
    Path path;
};
struct CopyCode {
    std::optional<std::string> code;  // the board's, if not given
};
struct PasteCode {
    std::string text;
};
struct CancelWork {};
/// Backs out of one thing, and never discards anything.
struct Escape {};
struct DismissNotice {};
/// Something typed into a panel was refused.
struct Complain {
    std::string message;
};

/// Someone has touched the mouse or a key.
struct Stir {};

/// Any command of a mode's own. The mode declares carry_out() and home_of() beside its commands,
/// so nothing here needs to know them.
struct ModeCommand {
    template <class Own>
    ModeCommand(Own command) requires requires(World& world) {
        carry_out(world, command);
    } : home(home_of(command)),
        own(std::move(command)),
        run([](World& world, const std::any& held) {
            carry_out(world, std::any_cast<const Own&>(held));
        }) {
    }

    std::optional<Mode> home;  // comes to the front first
    std::any own;
    void (*run)(World& world, const std::any& own);
};

using Command = std::variant<Mode, View, Dialog, Action, Transport, Toggle, Seek, Play, Escape,
                             SetSpeed, SetPreferences, BoardPointer, CursorClick, UndoGroup, Hover,
                             Arrow, Zoom, Pan, OpenFile, SaveFile, CopyCode, PasteCode, CancelWork,
                             DismissNotice, Complain, Stir, ModeCommand>;

/// Carries out a command. One that is refused leaves a notice and changes nothing else.
void execute(World& world, const Command& command);

}  // namespace skerry::game
