#include "island/share_code.hpp"

#include "island/ocean_file.hpp"
#include "support/boards.hpp"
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

TEST_CASE("any board comes back from its share code") {
    Random random(41);
    for (int trial = 0; trial < 300; ++trial) {
        const island::Board board =
            trial == 0 ? sprinkled_board({256, 256}, 40, random) : any_board(random);
        CHECK(parse_share_code(island::share_code(board)).board == board);
    }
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
