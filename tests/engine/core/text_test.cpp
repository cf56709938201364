#include "core/text.hpp"

#include "support/refusal.hpp"

namespace skerry {
namespace {

TEST_CASE("lines come out the same however they were saved") {
    const std::vector<std::string_view> expected{"a", "", "é"};
    for (const std::string_view text : {"a\n\né", "a\r\n\r\né\r\n", "a\r\ré\r", "\uFEFFa\n\né\n"}) {
        CHECK(text_lines(text) == expected);
    }
    test::check_refused([] { text_lines("caf\xE9"); }, "UTF-8");
    test::check_refused([] { text_lines({"a\0b\0", 4}); }, "UTF-8");
}

TEST_CASE("numbers are read as people type them, and never guessed") {
    CHECK(parse_int(" 150,000 ", "n", 0, 1'000'000) == 150'000);
    CHECK(parse_int("010", "n", 0, 99) == 10);
    for (const std::string_view bad : {"1,5", "1.5", "-1", "", "1e3", "99999999999999999999999"}) {
        test::check_refused([&] { parse_int(bad, "n", 0, 9999); }, "n must be a whole number");
    }
    CHECK(parse_percent("12.5 %", "p") == 12.5);
    CHECK(parse_cell("(3, 4)", "c") == Cell{3, 4});
    CHECK(parse_pair("12 × 20", "size", 1, 99) == std::pair{12, 20});
    test::check_refused([] { parse_cell("3,4,5", "c"); }, "ROW,COLUMN");
}

TEST_CASE("quoted input is short, whole UTF-8 and free of control characters") {
    CHECK(in_quotes("a\033[2Jb") == "\"a [2Jb\"");
    CHECK(in_quotes(std::string(47, 'x') + "éé") == '"' + std::string(47, 'x') + "…\"");
}

}  // namespace
}  // namespace skerry
