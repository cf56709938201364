#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "draw/icons.hpp"
#include "draw/text/caret.hpp"
#include "draw/text/wrapping.hpp"

// These hold whatever fonts the system has.

namespace skerry {
namespace {

using Pieces = std::vector<std::string>;

Pieces runs_from_left(std::string_view text) {
    const ShapedLine line = shaped(text, 16);
    Pieces pieces;
    for (const ShapedRun& run : line.runs) {
        pieces.push_back(std::string(line.text_of(run)) + (run.right_to_left ? "<" : ">") +
                         run.script);
    }
    return pieces;
}

bool is_embedded(std::string_view text, Font font) {
    return std::ranges::all_of(shaped(text, 16, font).runs, [](const ShapedRun& run) {
        return run.typeface->system_family.empty() &&
               std::ranges::count(run.glyphs, 0U, &Glyph::id) == 0;
    });
}

TEST_CASE("runs come in the order that they are seen, each with its script and direction") {
    CHECK(runs_from_left("").empty());
    CHECK(runs_from_left("Isle 3, east") == Pieces{"Isle 3, east>Latn"});
    CHECK(runs_from_left("aאבb") == Pieces{"a>Latn", "אב<Hebr", "b>Latn"});
    CHECK(runs_from_left("אבisleجز") == Pieces{"جز<Arab", "isle>Latn", "אב<Hebr"});
    CHECK(runs_from_left("אב12") == Pieces{"12>Hebr", "אב<Hebr"});
    CHECK(runs_from_left("a岛ไ") == Pieces{"a>Latn", "岛>Hani", "ไ>Thai"});
    CHECK(runs_from_left("a\n\xFF").front().starts_with("a "));
}

TEST_CASE("European text, the window's symbols and the icons need no font of the system's") {
    for (const Font font : {Font::Regular, Font::Bold, Font::Mono, Font::Figure}) {
        CHECK(is_embedded("Șș’€ßőłğệ νησί острів …·×÷−–— ▶◀▲▼▾▸✗✓✘✕⚠★↩←→↑↓●○■□◆█░•²", font));
    }
    CHECK(is_embedded(icon::play, Font::Icon));
    CHECK(text_width(icon::play, 24, Font::Icon) == 24);
}

TEST_CASE("a counter keeps its width") {
    for (const Font font : {Font::Regular, Font::Bold, Font::Mono, Font::Figure}) {
        CHECK(text_width("111", 20, font) ==
              doctest::Approx(text_width("470", 20, font)).epsilon(0.001));
    }
}

TEST_CASE("a character that no font has is told of once") {
    take_font_warning();
    shaped("plain \u200D\uFE0F", 16);
    CHECK(take_font_warning() == std::nullopt);
    shaped("a\U00050001", 16);  // of a plane that Unicode leaves empty
    CHECK(take_font_warning() == "no font here has the character U+50001, so it is drawn as a box");
    shaped("\U00050001", 16, Font::Bold);
    CHECK(take_font_warning() == std::nullopt);
}

TEST_CASE("text wraps between words, and else between clusters") {
    CHECK(wrapped_text(" one two  three ", text_width("one two", 16), 16) ==
          Pieces{"one two", "three"});
    CHECK(wrapped_text("", 100, 16).empty());
    CHECK(wrapped_text("x\u0301x\u0323\u0302", 0, 16) == Pieces{"x\u0301", "x\u0323\u0302"});
    CHECK(wrapped_text("น้ำดี", 0, 16) == Pieces{"น้ำ", "ดี"});
}

TEST_CASE("Chinese wraps between ideographs, but not before a full stop") {
    const float room = text_width("a 海岛", 16);
    CHECK(wrapped_text("a 海岛海", room, 16) == Pieces{"a 海岛", "海"});
    CHECK(wrapped_text("a 海岛。", room, 16) == Pieces{"a 海", "岛。"});
}

TEST_CASE("every line of a paragraph keeps its direction") {
    const Pieces lines = wrapped_text("אב archipelago", text_width("archipelago", 16), 16);
    REQUIRE(lines.size() == 2);
    CHECK(reads_right_to_left(lines[1]));
}

TEST_CASE("text that is too wide is cut short at a cluster") {
    CHECK(fitted_text("island", text_width("island", 16), 16) == "island");
    const std::string accents = "x\u0301x\u0301x\u0301x\u0301x\u0301";
    CHECK(fitted_text(accents, text_width("xx…", 16) + 2, 16) == "x\u0301x\u0301…");
    CHECK(fitted_text("island", 0, 16) == "…");
}

TEST_CASE("the caret goes the way that the text is read, and a click finds it again") {
    const ShapedLine latin = shaped("aș€", 16);
    CHECK(caret_x(latin, 0) == 0);
    CHECK(caret_x(latin, latin.text.size()) == latin.width);
    for (const std::size_t byte : {0, 1, 3, 6})
        CHECK(caret_near(latin, caret_x(latin, byte) + 1) == byte);

    const ShapedLine hebrew = shaped("אבג", 16);
    CHECK(caret_x(hebrew, 0) == hebrew.width);
    CHECK(caret_near(hebrew, -50) == 6);
    CHECK(caret_near(hebrew, caret_x(hebrew, 2)) == 2);
    CHECK(caret_near(shaped("", 16), 9) == 0);
}

TEST_CASE("a selection across a change of direction is seen in two pieces") {
    const ShapedLine line = shaped("abאב", 16);
    const std::vector<Stretch> pieces = stretches_of(line, 1, 4);
    REQUIRE(pieces.size() == 2);
    CHECK(pieces[0].right < pieces[1].left);
    CHECK(pieces[1].right == line.width);
}

}  // namespace
}  // namespace skerry
