#include "draw/callout.hpp"

namespace skerry {

void draw_callout(Scene& scene, const BoardView& view, Rect subject, std::string text, Colour fill,
                  Colour ink) {
    const Rect room = view.viewport();
    // A scene cannot measure text, so this allows for wide letters.
    const float ems = std::max(3.F, 0.56F * static_cast<float>(text.size()) + 1.6F);
    const float wanted =
        std::max({14.F, view.smallest_label, std::min(room.width, room.height) / 32});
    const float em = std::floor(std::min(wanted, room.width / ems));
    if (em < 8) return;
    const float width = std::round(ems * em);
    const float height = 2 * em;
    const float tail = std::round(em / 2);

    const bool below = subject.bottom() + tail + height <= room.bottom();
    const float top = below ? subject.bottom() + tail : std::max(room.y, subject.y - tail - height);
    const float left =
        std::max(room.x, std::min(subject.centre().x - width / 2, room.right() - width));
    const Rect bubble{std::round(left), std::round(top), width, height};
    const Point root{
        std::clamp(subject.centre().x, bubble.x + 1.5F * em, bubble.right() - 1.5F * em),
        below ? bubble.y + 1 : bubble.bottom() - 1};
    scene.add(Box{{bubble.x, bubble.y + em / 6, width, height}, ink.faded(0.2F), em});
    scene.add(Box{bubble, fill, em});
    scene.add(Figure{Contour().add_polygon({root - Point{tail, 0}, root + Point{tail, 0},
                                            root + Point{0, below ? -tail : tail}}),
                     fill});
    scene.add(Text{std::move(text), bubble.centre(), em, ink, Align::Centre, Font::Bold});
}

}  // namespace skerry
