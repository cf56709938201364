#pragma once

#include "challenge/score.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

inline constexpr std::array all_medals{challenge::Medal::Bronze, challenge::Medal::Silver,
                                       challenge::Medal::Gold, challenge::Medal::Perfect};

Colour metal_of(challenge::Medal medal, const Palette& palette);
/// A disc with the medal's initial, or only its outline while it is still to be won.
void draw_medal(Scene& scene, Point centre, float radius, challenge::Medal medal, bool won,
                const Palette& palette);

/// The score as a bar from nothing to the best, with the medals along it.
void medal_track(Ui& ui);
/// How many of each medal the player holds.
void medal_tally(Ui& ui);

}  // namespace skerry::window
