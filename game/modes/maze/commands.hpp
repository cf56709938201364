#pragma once

#include <variant>

#include "modes/maze/recipe.hpp"
#include "shared/commands.hpp"

namespace skerry {
enum class Paper : std::uint8_t;
}

namespace skerry::game::maze_mode {

/// The most rows or columns that the window carves.
inline constexpr int longest_side = 4000;

/// Carves a new maze with no mask and no braid, and plays the carving.
struct Generate {
    GridSize size;
    const maze::Generator* generator;
    RngNumber rng;
};
/// Plays a solver on the finished maze. Ends that are not placed yet become its corners.
struct Solve {
    const maze::Solver* solver;
};
/// As Generate, but with any recipe, and the switches stay as they are.
struct Carve {
    Recipe recipe;
};
/// Adds loops to the maze on the board, or takes those out again.
struct SetBraid {
    int percent;
};
struct Load {
    std::shared_ptr<const maze::MazeFile> file;
    std::string name;
};
/// Asks which symbol of an opened grid is its wall. A Load answers, and one with no readings drops
/// the question.
struct WallQuestion {
    struct Reading {
        std::string wall;
        Load load;
    };
    std::string cause;
    std::vector<Reading> readings;
    int shown = 0;
};
/// Brings back a maze from the recent mazes.
struct Recall {
    int place;
};

enum class Outline : std::uint8_t { Rectangle, Heart, Ring, Island, Painted };
/// Carves in a shape that came from a picture.
struct LoadShape {
    std::shared_ptr<const maze::Mask> mask;
};

enum class End : std::uint8_t { Start, Goal };
struct PlaceEnd {
    End end;
    Cell cell;
};

/// What a click on the board does.
enum class Tool : std::uint8_t { Ends, Walls, Colour, Walk };
/// Flips a switch.
enum class Option : std::uint8_t { Suggested, Solution, DeadEnds, Eraser };

/// What goes into a PDF or an SVG.
struct Printing {
    enum class Contents : std::uint8_t { Maze, Solution, Worksheet };
    Contents contents = Contents::Maze;
    Paper paper{};
    int worksheet_mazes = 6;

    friend bool operator==(Printing, Printing) = default;
};

using Command = std::variant<Generate, Solve, Carve, SetBraid, Load, WallQuestion, Recall, Outline,
                             LoadShape, PlaceEnd, Tool, Option, Printing>;

void carry_out(World& world, const Command& command);
inline Mode home_of(const Command& /*command*/) {
    return Mode::Maze;
}

}  // namespace skerry::game::maze_mode
