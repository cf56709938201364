#pragma once

#include "modes/maze/commands.hpp"
#include "shared/history.hpp"
#include "world.hpp"

// Whatever grows with the maze is shared and never changed, so all of this is cheap to copy.

namespace skerry {
class RouteMap;
namespace maze {
struct Distances;
}
}  // namespace skerry

namespace skerry::game::maze_mode {

inline constexpr std::size_t recent_mazes_kept = 4;
inline constexpr std::size_t most_undo_bytes = 128'000'000;

/// The maze on the board: all that Undo brings back.
struct MazeDocument {
    std::shared_ptr<const maze::Maze> maze;       // null only until the mode is first entered
    std::shared_ptr<const maze::Maze> unbraided;  // as it was before the braid slider moved
    bool blocks = false;                          // its walls are solid cells
    Ends ends;
    bool suggested = false;  // the ends follow the longest path

    Recipe recipe;
    std::string file_name;  // empty if it was carved from the recipe
    bool edited = false;
    unsigned number = 0;  // stays the same through edits, and names its place on the recent mazes

    std::string reading;                             // how its file was understood
    std::shared_ptr<const maze::Original> original;  // while each cell is a pixel of that file

    std::shared_ptr<const maze::Mask> draft;  // a shape being painted, shown in place of the maze

    GridSize size_on_stage() const { return draft ? draft->size() : maze->size(); }
    std::size_t bytes_held() const;
};

struct Figures {
    std::size_t cells = 0;  // that are not solid
    std::size_t dead_ends = 0;
    std::size_t longest = 0;
    Ends suggested;

    double dead_end_percent() const {
        return 100.0 * static_cast<double>(dead_ends) / static_cast<double>(cells);
    }
};

/// A way through the maze, or the lack of one.
struct Way {
    maze::Ending ending = maze::Ending::NoWayThrough;
    std::size_t length = 0;
    Cell goal;
    std::shared_ptr<const RouteMap> map;  // null if none was found
};

/// What has been worked out about the document's maze. In a large maze the parts arrive one by one,
/// and lag a little behind a drag.
struct Survey {
    std::optional<Figures> figures;
    std::optional<Way> shortest;
    Ends shortest_for;
    std::shared_ptr<const maze::Distances> distances;
    Cell distances_for;
};

/// A solver's run on the document.
struct Attempt {
    const maze::Solver* solver;
    Way way;
};

/// The user's own run.
struct Walk {
    std::vector<Cell> trail;  // from the start to the walker, without loops
    std::size_t moves = 0;
    bool arrived = false;
};

struct RecentMaze {
    MazeDocument document;
    std::optional<Figures> figures;
    std::optional<Way> shortest;
};

using Edit = std::function<void(maze::Maze&)>;

/// What the drag under way holds or does.
enum class Grasp : std::uint8_t { Nothing, Start, Goal, Opening, Closing };

struct State {
    Recipe recipe;  // as the controls show it, which may be ahead of the document's
    MazeDocument document;
    History<MazeDocument> history;
    std::vector<Edit> waiting_edits;
    Survey survey;
    std::vector<RecentMaze> recent;  // the newest is last
    Gesture listed_in;               // so that one drag of a slider takes one place
    unsigned documents_made = 0;

    const maze::Solver* solver = &maze::default_solver();
    std::optional<Attempt> attempt;  // without one, a run on the stage is the carving
    std::optional<Walk> walk;

    Tool tool = Tool::Ends;
    Grasp grasp = Grasp::Nothing;
    std::optional<Cell> colour_from;
    bool shows_solution = false;
    bool marks_dead_ends = false;
    bool erases = false;  // the brush rubs out the shape being painted

    Printing printing;
    WallQuestion question;  // open while it has readings
};

}  // namespace skerry::game::maze_mode

namespace skerry::game {

inline constexpr StateOf<maze_mode::State> maze_of;

}  // namespace skerry::game
