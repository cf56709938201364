#include "shared/links.hpp"

#include <cctype>

#include "game/play.hpp"
#include "modes/island/state.hpp"
#include "modes/show/show_code.hpp"
#include "modes/show/state.hpp"
#include "support/refusal.hpp"

namespace skerry::game {
namespace {

TEST_CASE("a site's address is taken as people type it") {
    CHECK(parse_site(" example.org ") == "https://example.org/");
    CHECK(parse_site("http://example.org/skerry/#skerry:abc") == "http://example.org/skerry/");
    CHECK(parse_site("").empty());
    for (const char* const typed : {"my site", "ftp://example.org", "https://"}) {
        test::check_refused([&] { parse_site(typed); }, "not the address of a site");
    }
}

TEST_CASE("with a site, what is copied is a link, and it opens as the code does") {
    World sender(1);
    test::send(sender, {Action::Roll, CopyCode{}});
    const std::string code = sender.for_clipboard.value();
    sender.preferences.site = "https://example.org/";
    test::send(sender, {CopyCode{}});
    CHECK(sender.for_clipboard == "https://example.org/#" + code);

    World receiver(2);
    test::send(receiver, {PasteCode{*sender.for_clipboard}});
    CHECK(island_of(receiver).board == island_of(sender).board);
}

TEST_CASE("a show travels in a link, also through capitals and inside a message") {
    const std::string text = "scene: Один\nsay: Hello, room.\nexample: ring\n";
    const std::string code = show::show_code(text).value();
    std::string capitals = code;
    for (char& symbol : capitals) symbol = static_cast<char>(std::toupper(symbol));
    for (const std::string& sent : {code, "See https://example.org/#" + capitals + "."}) {
        World world(1);
        test::send(world, {PasteCode{sent}});
        CHECK(show_of(world).slide.headline == "Один");
        CHECK(show_of(world).code == code);
    }

    World world(1);
    test::send(world, {PasteCode{"https://example.org/skerry#show"}});
    CHECK(world.showing);
}

TEST_CASE("a link that was made with format 1 keeps opening") {
    CHECK(show::text_of_show_code("show:1f3d2pkjesn5vamqgsx5yajnd9362vj29pn92hjpc9fkg403jk449a") ==
          "scene: One\nexample: ring\n");
}

TEST_CASE("a damaged link is refused, and a long show gets none") {
    const std::string code = show::show_code("scene: One\nexample: ring\n").value();
    for (std::size_t length = 6; length + 1 < code.size(); ++length) {
        test::check_refused([&] { show::text_of_show_code(code.substr(0, length)); }, "cut short");
    }
    test::check_refused([] { show::text_of_show_code("show:2abc"); }, "newer version");

    std::string noise;
    for (Random random(1); noise.size() < 20'000;)
        noise += static_cast<char>('a' + random.below(26));
    CHECK_FALSE(show::show_code(noise));
}

}  // namespace
}  // namespace skerry::game
