#pragma once

#include "game/play.hpp"
#include "modes/maze/state.hpp"
#include "shared/mode_rules.hpp"
#include "support/refusal.hpp"

namespace skerry::game::maze_mode {

using test::send;

inline Generate generate(GridSize size, std::string_view algorithm = "backtracker") {
    return {size, &maze::generator_named(algorithm), 7};
}

inline Load load(std::string_view text) {
    return {std::make_shared<const maze::MazeFile>(maze::parse_maze(text)), "typed.txt"};
}

inline BoardPointer press_at(BoardPoint point) {
    return {BoardPointer::Phase::Press, point, point};
}

inline BoardPointer press_on(Cell cell) {
    return press_at(BoardPoint::middle_of(cell));
}

inline BoardPointer drag_over(Cell from, Cell to) {
    return {BoardPointer::Phase::Drag, BoardPoint::middle_of(to), BoardPoint::middle_of(from)};
}

inline void check_hint(const World& world, std::string_view part) {
    test::check_mentions(rules_of(Mode::Maze).hint(world), part);
}

inline void check_notice(const World& world, std::string_view part) {
    test::check_mentions(world.notice.value_or(Notice{}).text, part);
}

}  // namespace skerry::game::maze_mode
