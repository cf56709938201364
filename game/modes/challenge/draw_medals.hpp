#pragma once

#include "challenge/score.hpp"
#include "draw/palette.hpp"
#include "draw/scene.hpp"

namespace skerry::game::challenge_mode {

inline constexpr std::array all_medals{challenge::Medal::Bronze, challenge::Medal::Silver,
                                       challenge::Medal::Gold, challenge::Medal::Perfect};

Colour metal_of(challenge::Medal medal, const Palette& palette);
/// A disc with the medal's initial, or only its outline while it is still to be won.
void draw_medal(Scene& scene, Point centre, float radius, challenge::Medal medal, bool won,
                const Palette& palette);

/// A medal on its ribbon drops into `room`, shines, and goes, as `along` runs from 0 to 1.
void draw_landing_medal(Scene& scene, Rect room, challenge::Medal medal, const std::string& title,
                        float along, const Palette& palette);

/// One shower of it, which has left `room` when `along` reaches 1.
void draw_confetti(Scene& scene, Rect room, int pieces, float along, const Palette& palette);

}  // namespace skerry::game::challenge_mode
