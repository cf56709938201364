#include "export/picture.hpp"

#include <limits>
#include <set>

#include "draw/palette.hpp"
#include "export/canvas.hpp"
#include "export/encoded_bytes.hpp"
#include "export/gif.hpp"
#include "export/gif_frame.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

Scene every_shape(float shift = 0) {
    const Palette& palette = dark_palette;
    auto chequer = std::make_shared<Pixels>(GridSize{2, 2}, palette.land.pixel());
    (*chequer)[{0, 1}] = palette.pit.pixel();
    Scene scene{{10, 10, 320, 120}};
    scene.add(Box{scene.bounds, palette.backdrop});
    scene.add(disc({40 + shift, 40}, 20, palette.seed));
    scene.add(ring({100, 40}, 20, 4, palette.flash));
    scene.add(Line{{{140, 20}, {180, 20}, {180, 60}}, palette.route, 6});
    scene.add(Image{{200, 20, 40, 40}, chequer});
    scene.add(Text{"<b>Tom & Zoë</b> {} ✗\x01\xFF", {170, 100}, 20, palette.text, Align::Centre});
    return scene;
}

TEST_CASE("every kind of shape is drawn where the scene puts it") {
    Pixels pixels;
    rasterise(every_shape(), pixels);
    REQUIRE(pixels.size() == GridSize{120, 320});
    const auto colour_at = [&](int x, int y) { return rgb(pixels[{y - 10, x - 10}]); };
    CHECK(colour_at(40, 40) == dark_palette.seed);
    CHECK(colour_at(22, 22) == dark_palette.backdrop);
    CHECK(colour_at(82, 40) == dark_palette.flash);
    CHECK(colour_at(100, 40) == dark_palette.backdrop);
    CHECK(colour_at(180, 40) == dark_palette.route);
    CHECK(colour_at(219, 20) == dark_palette.land);
    CHECK(colour_at(220, 20) == dark_palette.pit);
    const auto through_text = pixels.row(92);
    CHECK(std::set(through_text.begin(), through_text.end()).size() > 20);
}

TEST_CASE("the extension picks the format, and text stays text") {
    const ScratchFolder scratch;
    Progress progress;
    const std::vector pages{every_shape(), every_shape(20)};
    const auto written = [&](std::string_view name) {
        write_picture(scratch / name, pages, progress, {"A <title>", 144});
        CHECK(progress.fraction() == 1);
        return contents_of(scratch / name);
    };
    CHECK(written("a.PNG").starts_with("\x89PNG"));
    const std::string svg = written("a.svg");
    check_mentions(svg, ">&lt;b&gt;Tom &amp; Zoë&lt;/b&gt; {} ✗ \uFFFD</text>");
    check_mentions(svg, "<title>A &lt;title&gt;</title>");
    check_mentions(svg, R"(width="160pt" height="120pt")");
    check_mentions(svg, "base64,iVBORw0KGgo");
    CHECK(written("a.pdf").starts_with("%PDF"));
    check_refused([&] { written("a.jpg"); }, "must end in .png, .svg or .pdf");
    check_refused(
        [&] {
            write_picture(scratch / "b.png", Scene{{0, 0, 1e6, 9}}, progress);
        },
        "32,767 pixels");
}

TEST_CASE("a cancelled export keeps the old file and leaves nothing else") {
    for (const std::string name : {"a.png", "a.svg", "a.pdf", "a.gif"}) {
        const ScratchFolder scratch;
        const std::string path = scratch.file(name, "old");
        Progress progress;
        progress.cancel();
        const auto still = [](int) { return every_shape(); };
        CHECK_THROWS_AS(name == "a.gif" ? write_gif(path, 3, 10, still, progress)
                                        : write_picture(path, still(0), progress),
                        Cancelled);
        CHECK(contents_of(path) == "old");
        CHECK(scratch.file_count() == 1);
    }
}

TEST_CASE("what cairo or FreeType cannot draw is refused, and harms no file or later export") {
    const Rect bounds{0, 0, 40, 40};
    const Scene wide_image{bounds, {Image{bounds, std::make_shared<Pixels>(GridSize{1, 40'000})}}};
    const Scene giant_text{bounds, {Text{"A", {20, 20}, 1e6F, rgb(0)}}};
    Progress progress;
    for (const std::string name : {"a.png", "a.pdf", "a.gif"}) {
        INFO(name);
        const ScratchFolder scratch;
        const std::string path = scratch.file(name, "old");
        const auto save = [&](const Scene& scene) {
            const auto still = [&](int) { return scene; };
            name == "a.gif" ? write_gif(path, 2, 10, still, progress)
                            : write_picture(path, scene, progress);
        };
        if (name == "a.pdf") {  // on pixels, images do not pass through cairo
            check_refused([&] { save(wide_image); },
                          "cannot be drawn: invalid value (typically too big)");
        }
        check_refused([&] { save(giant_text); }, "cannot be drawn");
        CHECK(contents_of(path) == "old");
        CHECK(scratch.file_count() == 1);
        save(every_shape());
        CHECK(contents_of(path).size() > 1000);
    }
}

TEST_CASE("what cannot be encoded is refused, and keeps the old file") {
    const ScratchFolder scratch;
    const std::string png = scratch.file("a.png", "old");
    const std::string gif = scratch.file("a.gif", "old");
    Progress progress;
    const auto widening = [](int frame) { return Scene{{0, 0, 9 + static_cast<float>(frame), 9}}; };
    const auto save_pages = [&](const std::vector<Scene>& pages) {
        write_picture(png, pages, progress);
    };
    check_refused([&] { save_pages({}); }, "the PNG cannot be encoded: invalid image width");
    check_refused([&] { save_pages({widening(0), widening(1)}); }, "of one width");
    check_refused(
        [&] {
            save_pages({{{0, 0, 9, std::numeric_limits<float>::quiet_NaN()}}});
        },
        "pixels each way");
    check_refused(
        [&] {
            write_png_in_bands(
                png, {0, 0, 9, 9}, [](Scene&) {}, {{"", "text"}}, progress);
        },
        "keyword");
    check_refused([&] { write_gif(gif, 0, 10, widening, progress); }, "at least one frame");
    check_refused([&] { write_gif(gif, 2, 10, widening, progress); }, "of one size");
    CHECK(contents_of(png) == "old");
    CHECK(contents_of(gif) == "old");
    CHECK(scratch.file_count() == 2);
}

TEST_CASE("an encoder's callback that runs out of room throws nothing until it is checked") {
    EncodedBytes encoded;
    const std::string bytes = "abc";
    CHECK(EncodedBytes::append(&encoded, bytes.data(), bytes.size()));
    CHECK_FALSE(EncodedBytes::append(&encoded, bytes.data(), bytes.max_size()));
    check_refused([&] { encoded.check(); }, "not enough memory");
}

TEST_CASE("a GIF frame keeps flat colours exact and holds only what changed") {
    Pixels now({50, 100}, rgb(0x6CC283).pixel());
    for (std::uint32_t at = 0; at < 1000; ++at) {
        now.values()[at] = rgb(at / 4 * 0x010101 + at % 4).pixel();
    }
    Pixels before(now.size());
    const std::vector<PixelRect> whole{{0, 0, 100, 50}};
    const GifFrame first = gif_frame(now, before, whole);
    CHECK(first.colour_table.size() == 256);
    CHECK(std::ranges::count(first.indexes, GifFrame::unchanged) == 0);
    CHECK(first.colour_table[first.indexes.back()] == rgb(0x6CC283));

    now[{3, 7}] = now[{4, 8}] = rgb(0x010203).pixel();
    const GifFrame second = gif_frame(now, before, whole);
    CHECK(second.area == PixelRect{7, 3, 9, 5});
    CHECK(second.indexes ==
          std::vector<std::uint8_t>{1, GifFrame::unchanged, GifFrame::unchanged, 1});
    CHECK(second.colour_table.back() == rgb(0x010203));
    CHECK(gif_frame(now, before, whole).indexes == std::vector{GifFrame::unchanged});
}

TEST_CASE("a replay of any length becomes a looping GIF that ends with its flashes faded") {
    const ScratchFolder scratch;
    Progress progress;
    for (const int pairs : {0, 3, 20'000}) {
        StepQueue steps;
        for (int pair = 0; pair < pairs; ++pair) {
            steps.insert(steps.end(), {{StepKind::Add, {0, 0}}, {StepKind::Backtrack, {0, 0}}});
        }
        int frames = 0;
        bool settled = false;
        const auto draw = [&](Scene& scene, const Replay& replay, PlaybackClock clock) {
            ++frames;
            settled = replay.at_end() && flashes_at(replay, clock).empty();
            scene.add(disc({static_cast<float>(replay.position() % 16), 8}, 4, rgb(0xFF0000)));
        };
        write_replay_gif(scratch / "a.gif",
                         std::make_shared<Recording>(GridSize{1, 1}, steps, Verdict{}),
                         {0, 0, 16, 16}, draw, progress);
        CHECK(settled);
        CHECK(frames <= 170);
        check_mentions(contents_of(scratch / "a.gif"), "NETSCAPE2.0");
    }
}

}  // namespace
}  // namespace skerry::test
