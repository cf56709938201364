#include "island/share_code.hpp"

#include "island/ocean_file.hpp"
#include "support/boards.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

using island::parse_share_code;

// Codes that people hold. They must open, and mean the same, in every later version.
const std::string golden_layout = "skerry:1cggmakj6se3hsp6arb04djp3h";
const std::string golden_board = "skerry:1183t0fp07d00jvq09r10zzzzzzzzzzzzzc3eqzw07";

TEST_CASE("version 1 share codes keep their meaning") {
    const island::Shared layout{
        island::parse_ocean("title: Île\ntarget: 6\nbudget: 2\n.#..\n.S#.\n#...\n"),
        {{0, 0}, {2, 3}}};
    CHECK(island::share_code(layout.board, layout.pits) == golden_layout);
    CHECK(parse_share_code(golden_layout) == layout);

    island::Board board{.settings = {300, island::Rule::Coast, true, ~0ULL, false, 77, true, true}};
    board.ocean.terrain[{4, 5}] = island::Terrain::Pit;
    CHECK(island::share_code(board) == golden_board);
    CHECK(parse_share_code(golden_board).board == board);
}

TEST_CASE("version 2 share codes hold a goal, and either version a mark") {
    island::Board board = island::parse_ocean("target: 4\nbudget: 1\ngoal: landfall\n...S..F");
    const std::string golden_landfall = "skerry:2krys93bfn013pmza4";
    CHECK(island::share_code(board, {}, 1) == golden_landfall);
    CHECK(parse_share_code(golden_landfall) == island::Shared{board, {}, 1});

    board.ocean.finish.reset();
    for (const island::Goal goal : island::all_goals) {
        board.goal = goal;
        for (const std::optional<int> mark : {std::optional<int>(), {0}, {722}, {75'000}}) {
            const std::string code = island::share_code(board, {}, mark);
            CHECK(code[7] == (goal == island::Goal::Struggle ? '1' : '2'));
            CHECK(parse_share_code(code) == island::Shared{board, {}, mark});
        }
    }
}

TEST_CASE("a share code is found inside a message or a link") {
    const std::string symbols = golden_layout.substr(7);
    for (const std::string& text :
         {"I got 722! " + golden_layout + " beat that",
          "Skerry: daily 4\n🟩🟩\nplay skerry: it is fun, " + golden_layout + "!!! 🙂",
          "https://example.org/x/index.html#" + golden_layout,
          "(see https://example.org/skerry/?a=1&b=2#skerry%3A" + symbols + ").",
          "https://example.org/#" + golden_layout + "?utm_source=chat",
          fmt::format("[https://example.org/#{0:.22}…](https://example.org/#{0})", golden_layout),
          "try skerry:" + symbols.substr(0, 9) + "\r\n> " + symbols.substr(9) + " 1 more time",
          fmt::format("{0}\n\n> {0}", golden_layout)}) {
        INFO(text);
        CHECK(island::looks_like_share_code(text));
        CHECK(parse_share_code(text) == parse_share_code(golden_layout));
        CHECK(island::parse_code_or_ocean(text) == parse_share_code(golden_layout));
    }
    check_refused([] { parse_share_code("beat " + golden_layout + "x now"); }, "mistyped");
    check_refused([] { parse_share_code(golden_layout + ' ' + golden_board); },
                  "holds 2 share codes");
}

TEST_CASE("a file is not taken for a code that is in its name or its title") {
    const ScratchFolder scratch;
    const std::string file =
        scratch.file(golden_layout + ".txt", "title: " + golden_board + "\n.S.\n");
    CHECK(island::open_code_or_file(file).board.title == golden_board);
    for (const char* name : {"my skerry: notes.txt", "C:\\skerry\\1.txt", "index.html#show:1abc"}) {
        CHECK_FALSE(island::looks_like_share_code(name));
    }
}

TEST_CASE("each code in a text is found, with its line and the words before it") {
    const std::string text = "\uFEFFAda: " + golden_layout + " easy\r\n\r\nBo\r\n" +
                             golden_board.substr(0, 30) + "\r\nCy, https://example.org/#" +
                             golden_board + golden_layout;
    const std::vector<island::FoundCode> codes = island::find_codes(text);
    std::string found;
    for (const island::FoundCode& code : codes) {
        found += fmt::format("{} {} {};", code.line, code.label, code.fault.empty());
    }
    CHECK(found == "1 Ada true;4 Bo false;5 Cy true;5  true;");
}

TEST_CASE("any board comes back from its share code") {
    Random random(41);
    for (int trial = 0; trial < 300; ++trial) {
        const island::Board board =
            trial == 0 ? sprinkled_board({256, 256}, 40, random) : any_board(random);
        CHECK(parse_share_code(island::share_code(board)).board == board);
    }
    const island::Board marked = island::parse_ocean("title: \uFEFFÎle\nS.");
    CHECK(parse_share_code(island::share_code(marked)).board == marked);
}

TEST_CASE("a share code survives e-mail") {
    std::string mangled = "> > “" + golden_layout + "”.\r\n";
    mangled.insert(24, "\r\n> >\u00A0 ");
    for (char& c : mangled) {
        if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
        if (c == '0') c = 'O';
        if (c == '1') c = 'l';
    }
    CHECK(island::looks_like_share_code(mangled));
    CHECK(parse_share_code(mangled) == parse_share_code(golden_layout));
    for (const char* name : {"", "skerry", "skerry-1.txt", "oceans/skerry:1"}) {
        CHECK_FALSE(island::looks_like_share_code(name));
    }
}

TEST_CASE("every slip in a share code is refused") {
    for (std::size_t at = 7; at < golden_layout.size(); ++at) {
        check_refused([&] { parse_share_code(golden_layout.substr(0, at)); }, "cut short");
        for (const char symbol : std::string_view("0123456789abcdefghjkmnpqrstuvwxyz?")) {
            std::string code = golden_layout;
            if (std::exchange(code[at], symbol) == symbol) continue;
            check_refused([&] { parse_share_code(code); }, "mistyped");
        }
    }
    check_refused([] { parse_share_code("hello"); }, "starts with");
    check_refused([] { parse_share_code(std::string(2'000'000, ' ')); }, "too long");
}

TEST_CASE("a share code with a good checksum is still checked") {
    check_refused([] { parse_share_code(island::sealed_code("3abc")); }, "newer version");
    island::Board board = island::parse_ocean("S#.");
    for (const Cell pit : {Cell{0, 0}, Cell{0, 1}, Cell{0, 3}}) {
        check_refused([&] { parse_share_code(island::share_code(board, {&pit, 1})); }, "no pit");
    }
    board.settings.target = 0;
    check_refused([&] { parse_share_code(island::share_code(board)); }, "target");
}

}  // namespace
}  // namespace skerry::test
