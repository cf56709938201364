#pragma once

// Painting a level in place, and proving it as it changes.

#include "modes/challenge/state.hpp"

namespace skerry::game::challenge_mode {

inline constexpr Lane proving_draft{"Proving your level"};

/// A small bay to start from.
island::Ocean first_draft_ocean();
/// What the editor holds, less its title, even if that is a landfall with no finish yet.
challenge::Level draft_level(const State& state);
/// The same with its title. Refuses a level that is not ready.
challenge::Level finished_draft(const State& state);
bool lacks_finish(const State& state);
/// Refuses one that would pass for a daily's.
std::string own_title(std::string_view typed);

void open_editor(World& world);
/// Opens it on this board. Undo brings back the draft that was there.
void edit_board(World& world, const island::Board& board);

// Each of these can be undone.
void replace_draft(World& world, Draft draft, island::Ocean ocean);
void set_draft(World& world, const Draft& draft);
void resize_draft(World& world, GridSize size);
void touch_draft(World& world, const BoardPointer& touch);
void choose_brush(World& world, Brush brush);
/// Undo, Redo and Clear. Any other action does nothing.
void act_on_draft(World& world, Action action);
bool can_act_on_draft(const State& state, Action action);

enum class Effort : std::uint8_t { Brief, Full };
void prove_draft(World& world, Effort effort);
/// A system: starts a brief proof whenever the brush has been lifted.
void follow_draft(World& world);

/// Adds the level to the records, and opens it.
void make_level_of_draft(World& world);

}  // namespace skerry::game::challenge_mode
