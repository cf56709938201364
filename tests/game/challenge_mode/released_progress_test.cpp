// What players have on their disks from the first two releases, whose progress files are alike.

#include <fmt/core.h>

#include "challenge/catalog.hpp"
#include "game/challenge_mode/player.hpp"
#include "modes/challenge/voyage.hpp"
#include "modes/island/state.hpp"
#include "support/process.hpp"

namespace skerry::game::challenge_mode {
namespace {

struct ReleasedMedal {
    std::string_view id;
    Medal medal;
    std::string_view layout;
};

constexpr auto released_medals = std::to_array<ReleasedMedal>({
    {"harbour", Medal::Bronze, "skerry:16366h96da4a2gvg8m8t228c5s64vvne92c1z774bg"},
    {"anchor", Medal::Perfect, "skerry:12rzgnccwcca72w88j8jdvdje8ce2ehgp8t785q66t3fe93c1xwsq0x"},
    {"key", Medal::Perfect, "skerry:1209w590wc6mgrt8d8rna446agax61e8t49djqjj239wbxhd"},
    {"fish", Medal::Perfect, "skerry:1711gm459kpta5pev54584cn1g8t58smq6t2h02a7zrv0"},
    {"heart", Medal::Perfect, "skerry:128vhxpv5jm5p4jkh1he2edrdj6sj8cngq4x38xbg2xxbnfe"},
    {"spectacles", Medal::Perfect,
     "skerry:1208w4j2ta6tv5f8fcnjjparaca128v2tke1jp6x31cdp6awvgt7g0fsbpn8"},
    {"butterfly", Medal::Perfect,
     "skerry:12g8w4kfpt4es25q5cd218j9s1h746cngmm7168v2j2ent78sbjcsp7jt5n80jmbqf3"},
    {"comb", Medal::Perfect, "skerry:1717gm12g8mnanajnanaqanan1b945h3cn1pyvb2cgjj2yxp577"},
    {"atoll", Medal::Perfect,
     "skerry:12r8c59gg52pnpv8h6j8s4k8h6vek52ggc2pa8bj6sj1ehqprv3d220018kt7h"},
    {"sailboat", Medal::Perfect,
     "skerry:130zgphnhcm94mebcmt84tjhnhcm915k45s3c9adgpjv32dxgq8v7n02awatnp"},
    {"snail", Medal::Perfect,
     "skerry:12gac61rrha2jjt2anakxn9pvd8gv49226r8gpng0jj6sjkdsgpjv348t41cq4wt6"},
    {"hourglass", Medal::Perfect,
     "skerry:12rqhg9cwmmxh64pen2kp4hjdrbj6rmj3fens6ev31edspx3p2nf720n"},
    {"castle", Medal::Perfect,
     "skerry:12r8w4qsft5z58fd292492mh28n48jaj8hkp86gkn21w8s1t3c5sq8v35444snvg231tqes"},
    {"starfish", Medal::Perfect,
     "skerry:1308w6cfcec87kp6k7egge4j91v5cs3m2jn06h342akehgq4sk9edm2378tww3x1y7yq"},
    {"seahorse", Medal::Perfect,
     "skerry:13rvgj455p84h4gwv4ea8fjjh9k6j6ysj910m4nkgx4cg9adjp2t3fe9spa8nasd03j5gghz"},
    {"jellyfish", Medal::Perfect,
     "skerry:12rzgm520jaxv42s559b9bmjmk9ab5tdjp26k0e26854msbcdhwpctbkd0h14gn837np8y7"},
    {"crab", Medal::Perfect, "skerry:12g8w4jsyj474d5ej5333tm4ncd4n5n178j3chj2m6wk1c8hab47934byjbz"},
    {"lighthouse", Medal::Perfect,
     "skerry:13gzgg9pt8d94n4hh8prpn18mav29rgxk1djpa225rfj685mrtb7d1t6gvvnedjj7f5np2xpbkva"},
    {"turtle", Medal::Perfect,
     "skerry:128bc798yzdpc5tm8nbh10g2b5cb8s0ykc188s1tmens78v3544pj1ar3s6w128"},
    {"whale", Medal::Perfect,
     "skerry:12gbc6q192jm8ees0mah2hwg49mg929x0zqe0gj68cnv8c5p6a8h5a33g0reke00"},
    {"whirlpool", Medal::Bronze,
     "skerry:1309c5gmc76rmt9114jhajaakmjk594j54d6cc860pnb0gj6rmnv8d5s6rw3fdxp6n21g3xajhe0"},
    {"crown", Medal::Gold,
     "skerry:12g8w4mtd9268jd2mt7kmwyv395ana86gkp90h268cgvjdxvpw8s20vjg23x7qn2"},
    {"volcano", Medal::Perfect,
     "skerry:12r9c5xahcwdceagre5290gm867ndq309vm0913422pdxp66rbedwha4n9g2jzsdr2"},
    {"skull", Medal::Perfect,
     "skerry:130zgk762v3a9pt96v939k5jk3h3z21r9w80nj68cmvbenp6r8d28mr14p5r0n"},
    {"archipelago", Medal::Perfect,
     "skerry:12r9c511k410s1h1dj762akb21b4p8hbmarw2j987h35321e9hpgtbgcnp62svf5aese9wmg0zy5e06"},
    {"galleon", Medal::Perfect,
     "skerry:12rbw74p7phbh0pak71249cpcyb5vc4sanana73rdvmg8135227c5p6rsbfdrmva875je1ehzq2w"},
    {"treasure-chest", Medal::Perfect,
     "skerry:12r8w50pawpv7knebehdsaa4t8pwn45mgy2asg288s8yn3jcngq6xbjcmg66t35edt2ke82gpa815ah3r"
     "p"},
    {"compass", Medal::Perfect,
     "skerry:1389w744b30p44k93qanj124275pejd441ccc4c75t044hjh11pyvbgc5sq6acnk4k9d2djz92j"},
    {"kraken", Medal::Perfect,
     "skerry:1389w6h8te5h4aax34gjja8e98zkk5ehs5aj2b9mwgmmm5dw84whjkmpwk1ddjpwacsj34q612rvwvd"},
});

// The daily of 4 January 2027, as those releases made it.
constexpr std::string_view released_daily =
    "skerry:12rzj5t6txcgbcdkef5jvh6qaxd2bj2cq7es5d0893412h31d5p7j81j60s3eb9g64pk0d11875m029bqeqx";

struct ReleasedFolder : test::ScratchFolder {
    ReleasedFolder() {
        for (const char* const name : {"progress", "work"})
            std::filesystem::create_directory(path() / name);
    }
    void progress(std::string_view name, std::string_view layout, std::string_view answer) const {
        file(
            fmt::format("progress/{}.json", name),
            fmt::format(
                R"({{"version": 1, "layout": "{}", "hints": "region", "answer": "{}", "proven": {}}})",
                layout, answer, name == "daily"));
    }
    void work(std::string_view mode, std::string_view text) const {
        file(fmt::format("work/{}-1-1.txt", mode),
             fmt::format("skerry work 1, {} bytes\n{}", text.size(), text));
    }
};

TEST_CASE("released progress: every level keeps its medal or gets a better one, and is charted") {
    const ReleasedFolder folder;
    for (const auto& [id, medal, layout] : released_medals) folder.progress(id, layout, layout);
    const Player player(folder.path());
    CHECK(player.state.records.size() == challenge::shipped_levels().size());
    CHECK(player.state.store_messages.empty());
    for (const ReleasedMedal& released : released_medals) {
        INFO(released.id);
        const Record& record = player.state.records[index_of(released.id)];
        CHECK(record.medal() >= released.medal);
        CHECK(record.notes.hints == HintStage::Region);
        CHECK(std::ssize(record.island) == record.level.board.settings.target);
    }
}

TEST_CASE("released progress: a saved daily opens from the calendar with its own board and medal") {
    const ReleasedFolder folder;
    // Only its title is moved to a day that is past on any clock.
    island::Shared saved = island::parse_share_code(released_daily);
    CHECK(saved.board.title == "Daily 2027-01-04");
    saved.board.title = "Daily 2021-01-04";
    const std::string code = island::share_code(saved.board, saved.pits);
    folder.progress("daily", code, code);
    Player player(folder.path());
    player.send(OpenDaily{challenge::parse_date("2021-01-04")});
    CHECK(player.state.level().board == saved.board);
    CHECK(player.state.pits == saved.pits);
    CHECK(player.state.medal() == Medal::Perfect);
    CHECK(streak_of(player.state).longest == 1);

    // Nobody counted the tries that it took.
    player.click(saved.pits.front());
    player.click(saved.pits.front());
    player.send(Copy::Result);
    CHECK(player.world.for_clipboard->find(" tr") == std::string::npos);
}

TEST_CASE("released work: a draft comes back on the board of Island mode that it was painted on") {
    const ReleasedFolder folder;
    folder.work("island", "target: 5\n\nS.#\n...\n");
    folder.work(
        "challenge",
        R"({"board said":{"budget":0,"target":5,"title":""},"draft edits":4,"in editor":true,)"
        R"("draft":{"budget":3,"target":4,"title":"Cove"},"pits":{"heart":[[4,6]]}})");
    Player player(folder.path());
    CHECK(player.state.screen == Screen::Editor);
    CHECK(player.state.draft == Draft{"Cove", 3, 4});
    CHECK(player.state.editor.ocean.size() == GridSize{2, 3});
    CHECK(player.state.editor.ocean == island_of(player.world).board.ocean);
    player.open("heart");
    CHECK(player.state.pits == PitLayout{{4, 6}});
}

}  // namespace
}  // namespace skerry::game::challenge_mode
