#include <doctest/doctest.h>

#include <cmath>
#include <filesystem>
#include <optional>

#include "draw/icons.hpp"
#include "platform/typesetter.hpp"
#include "window/screen.hpp"

namespace skerry::test {
namespace {

/// The box round what is drawn, from the anchor.
Rect ink_of(const Text& text) {
    const TextMask mask = window::Typesetter().mask_of(text);
    std::optional<Rect> ink;
    for (int row = 0; row < mask.coverage.size().rows; ++row) {
        for (int col = 0; col < mask.coverage.size().cols; ++col) {
            if (mask.coverage[Cell{row, col}] < 128) continue;
            const Rect pixel{static_cast<float>(mask.corner.col + col),
                             static_cast<float>(mask.corner.row + row), 1, 1};
            ink = ink.value_or(pixel).joined(pixel);
        }
    }
    return ink.value();
}

TEST_CASE("text is drawn as wide as it measures, and an icon is centred on its anchor") {
    const Screen screen;
    for (const Font font : {Font::Regular, Font::Bold, Font::Mono, Font::Figure}) {
        const std::string text = "Hop from the lighthouse ★ אי ירוק, and then a long way back to H";
        const Rect ink = ink_of({.text = text, .size = 13, .font = font});
        CHECK(std::abs(ink.right() - window::Typesetter().width(text, 13, font)) <= 3);
    }
    const Rect icon = ink_of({std::string(icon::pits), {}, 48, {}, Align::Centre, Font::Icon});
    CHECK(icon == Rect::around({}, 20));
}

TEST_CASE("a letter with a tall pile of accents stands on the baseline") {
    const Screen screen;
    CHECK(ink_of({.text = "Ễ", .size = 60}).bottom() == ink_of({.text = "E", .size = 60}).bottom());
}

TEST_CASE("a click at the right of Hebrew in a field puts the caret at its start") {
    Screen screen;
    screen.keys({"ctrl+s"});
    screen.type("x");
    SDL_SetClipboardText("אי");
    screen.keys({"ctrl+a", "ctrl+v"});
    const Rect field = screen.rect_of("name");
    screen.click(Point{field.right() - 4, field.centre().y});
    screen.type(screen.scratch() / "");
    screen.keys({"End"});
    screen.type(".txt");
    screen.keys({"Return"});
    CHECK(screen.until([&] { return std::filesystem::exists(screen.scratch() / "אי.txt"); }));
}

TEST_CASE("the window says so when no font has a character that was typed") {
    Screen screen;
    screen.keys({"ctrl+s"});
    screen.type("x");
    SDL_SetClipboardText("\u2FEF");  // in no block of Unicode
    screen.keys({"ctrl+v"});
    const auto& notice = screen.world().notice;
    CHECK(screen.until([&] { return notice && notice->text.find("U+2FEF") != std::string::npos; }));
}

}  // namespace
}  // namespace skerry::test
