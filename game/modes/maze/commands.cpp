#include "modes/maze/commands.hpp"

#include "core/error.hpp"
#include "maze/draw/maze_pages.hpp"
#include "modes/maze/document.hpp"
#include "modes/maze/draw.hpp"
#include "modes/maze/runs.hpp"
#include "modes/maze/shapes.hpp"
#include "modes/maze/state.hpp"
#include "modes/maze/survey.hpp"
#include "modes/maze/walk.hpp"

namespace skerry::game::maze_mode {
namespace {

struct Handler {
    World& world;
    State& state = maze_of(world);

    void operator()(Generate generate) const {
        state.tool = Tool::Ends;
        state.document.suggested = state.shows_solution = state.marks_dead_ends = false;
        carve(world, {generate.size, generate.generator, generate.rng});
    }
    void operator()(Solve command) const { solve(world, *command.solver); }
    void operator()(const Carve& command) const {
        carve(world, with_draft(state.document, command.recipe));
    }
    void operator()(SetBraid set) const { set_braid(world, set.percent); }
    void operator()(Outline shape) const { choose_shape(world, shape); }
    void operator()(const LoadShape& load) const { carve_in(world, load.mask); }

    void operator()(const Load& load) const {
        const maze::MazeFile& file = *load.file;
        const std::shared_ptr<const maze::Maze> walls(load.file, &file.maze);
        Recipe recipe = state.document.recipe;
        recipe.braid = 0;
        MazeDocument opened{walls, walls,  file.blocks, {file.start, file.goals},
                            false, recipe, load.name};
        opened.reading = file.reading;
        opened.original = file.original;
        state.question = {};
        open_over_work(world, Mode::Maze, [&] { present(world, opened, std::nullopt); });
    }
    void operator()(const WallQuestion& question) const {
        const bool can_be_shown =
            question.shown >= 0 && question.shown < std::ssize(question.readings);
        state.question = can_be_shown ? question : WallQuestion{};
        if (can_be_shown) world.say("Choose the wall, and the maze opens.");
    }
    void operator()(Recall recall) const {
        if (recall.place < 0 || recall.place >= std::ssize(state.recent)) return;
        change_document(world, state.recent[recall.place].document, std::nullopt);
    }

    void operator()(PlaceEnd place) const {
        MazeDocument document = state.document;
        place.cell = maze::meant_cell(*document.maze, document.original.get(), place.cell);
        const bool is_start = place.end == End::Start;
        maze::check_walkable(*document.maze, place.cell, is_start ? "The start" : "The goal");
        maze::ChosenCells& chosen = is_start ? document.ends.start : document.ends.goals;
        if (chosen.cells == std::vector{place.cell}) return;
        chosen = {{place.cell}, "placed by you"};
        document.suggested = false;
        change_document(world, std::move(document), world.gesture);
    }

    void operator()(Tool tool) const {
        if (tool == Tool::Walk) {
            begin_walk(world);
        } else {
            if (tool != Tool::Ends) stop_run(world);
            state.walk.reset();
        }
        state.tool = tool;
        state.grasp = Grasp::Nothing;
    }

    void operator()(Option option) const {
        switch (option) {
            case Option::Suggested: return flip_suggested();
            case Option::Solution: return flip_overlay(state.shows_solution);
            case Option::DeadEnds: return flip_overlay(state.marks_dead_ends);
            case Option::Eraser: state.erases = !state.erases;
        }
    }
    void operator()(Printing printing) const {
        printing.worksheet_mazes = std::clamp(printing.worksheet_mazes, 1, max_worksheet_mazes);
        state.printing = printing;
    }

    void flip_suggested() const {
        if (world.jobs.running(carving)) refuse("The maze is still being carved.");
        MazeDocument document = state.document;
        document.suggested = !document.suggested;
        document.ends = {};
        change_document(world, std::move(document), std::nullopt);
    }
    /// A run would hide what has just been switched on, and a solver's route what has gone off.
    void flip_overlay(bool& shown) const {
        shown = !shown;
        const bool route_in_the_way = !shown && shown_way(world) != nullptr;
        if (route_in_the_way || (shown && !world.stage().at_end())) stop_run(world);
    }
};

}  // namespace

void carry_out(World& world, const Command& command) {
    std::visit(Handler{world}, command);
    update_survey(world);
}

}  // namespace skerry::game::maze_mode
