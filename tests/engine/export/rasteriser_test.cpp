#include "export/rasteriser.hpp"

#include <doctest/doctest.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>

#include "core/random.hpp"
#include "export/canvas.hpp"
#include "export/painter.hpp"
#include "export/svg.hpp"

namespace skerry::test {
namespace {

constexpr Colour paper = rgb(0xFFFFFF);
constexpr Colour sand = rgb(0xF0E0A0);
constexpr Colour grass = rgb(0x70C070);

/// A unit square of sand with a stripe of grass right across it.
std::shared_ptr<const Drawing> striped_piece() {
    return std::make_shared<Drawing>(
        Drawing{{Contour().add_polygon({{0, 0}, {1, 0}, {1, 1}, {0, 1}}), sand},
                {Contour().add_polygon({{0, 0.25F}, {1, 0.25F}, {1, 0.75F}, {0, 0.75F}}), grass}});
}

Scene striped_row(int count) {
    Mosaic row;
    const auto piece = striped_piece();
    for (int col = 0; col < count; ++col) {
        row.pieces.push_back({piece, {20 * static_cast<float>(col), 0}, 20});
    }
    return {{0, 0, 20 * static_cast<float>(count), 20}, {row}};
}

/// Shapes of every kind and size, on and off a picture of 300 by 200.
class ShapeLottery {
public:
    explicit ShapeLottery(Random& random) : random_(random) {}

    Rect rect() {
        const Point corner = point();
        return {corner.x, corner.y, length(), length()};
    }

    Shape shape() {
        switch (random_.below(8)) {
            case 0: return Box{rect(), colour()};
            case 1: return Box{rect(), colour(), length(), random_.below(2) == 0 ? 0 : up_to(9)};
            case 2: return Line{{point(), point(), point()}, colour(), up_to(12)};
            case 3: return curve();
            case 4: return Stamp{piece_, point(), up_to(60), random_.below(2) == 0 ? 1 : up_to(1)};
            case 5: return Mosaic{{{piece_, point(), 16}, {piece_, point(), 16}}};
            case 6: return Text{std::to_string(random_.below(999)), point(), 18, colour()};
            default: return image();
        }
    }

private:
    float up_to(float most) { return most * static_cast<float>(1 + random_.below(1000)) / 1000; }
    float length() { return up_to(random_.below(2) == 0 ? 30 : 400); }
    Point point() { return {up_to(400) - 80, up_to(300) - 80}; }
    Colour colour() {
        return rgb(random_.below(1 << 24)).faded(random_.below(2) == 0 ? 1 : up_to(1));
    }
    Figure curve() {
        Figure figure{{}, colour(), random_.below(2) == 0 ? 0 : up_to(9)};
        const std::array points{point(), point(), point(), point()};
        figure.contour.move_to(points[0]).curve_to(points[1], points[2], points[3]).close();
        return figure;
    }
    Image image() {
        auto pixels = std::make_shared<Pixels>(GridSize{7, 40});
        for (std::uint32_t& pixel : pixels->values()) pixel = rgb(random_.below(1 << 24)).pixel();
        return {rect(), pixels};
    }

    Random& random_;
    std::shared_ptr<const Drawing> piece_ = striped_piece();
};

std::vector<PixelRect> paint_frame(Rasteriser& rasteriser, const std::vector<Scene>& scenes,
                                   Pixels& pixels) {
    for (const Scene& scene : scenes) rasteriser.add(scene);
    return rasteriser.paint(PixelView::of(pixels));
}

void copy_parts(const std::vector<PixelRect>& parts, const Pixels& from, Pixels& to) {
    for (const PixelRect part : parts) {
        for (int y = part.top; y < part.bottom; ++y) {
            std::copy_n(&from[{y, part.left}], part.width(), &to[{y, part.left}]);
        }
    }
}

TEST_CASE("a frame redrawn where it changed equals one drawn afresh, pixel for pixel") {
    for (RngNumber number = 1; number <= 6; ++number) {
        Random random(number);
        ShapeLottery lottery(random);
        std::vector<Scene> scenes{{{0, 0, 300, 200}}, {lottery.rect()}, {lottery.rect()}};
        Rasteriser lasting;
        Pixels kept({200, 300});
        Pixels screen = kept;
        for (int frame = 0; frame < 80; ++frame) {
            INFO("number ", number, ", frame ", frame);
            Scene& scene = scenes[random.below(3)];
            std::vector<Shape>& shapes = scene.shapes;
            const auto count = static_cast<std::uint32_t>(shapes.size());
            switch (count < 3 ? 0 : random.below(6)) {
                case 1: shapes.erase(shapes.begin() + random.below(count)); break;
                case 2: shapes[random.below(count)] = lottery.shape(); break;
                case 3: std::swap(shapes.back(), shapes[random.below(count - 1)]); break;
                case 4: scene.bounds.x += 1; break;
                default: shapes.insert(shapes.begin() + random.below(count + 1), lottery.shape());
            }
            copy_parts(paint_frame(lasting, scenes, kept), kept, screen);
            Rasteriser once;
            Pixels fresh(kept.size());
            paint_frame(once, scenes, fresh);
            REQUIRE(kept == fresh);
            REQUIRE(screen == fresh);
        }
    }
}

TEST_CASE("only what shows and has changed is redrawn") {
    const Rect bounds{0, 0, 640, 320};
    Line path{{{20, 20}, {600, 20}, {600, 300}}, sand, 6};
    Pixels pixels({320, 640});
    Rasteriser rasteriser;
    const auto redrawn = [&](std::vector<Shape> shapes) {
        int area = 0;
        for (const PixelRect part :
             paint_frame(rasteriser, {{bounds, std::move(shapes)}}, pixels)) {
            area += part.width() * part.height();
        }
        return area;
    };
    CHECK(redrawn({path}) == 640 * 320);
    CHECK(redrawn({path}) == 0);
    path.points.push_back({560, 300});
    CHECK(redrawn({path}) == 2 * 64 * 32);
    CHECK(redrawn({path, Box{bounds, grass}}) == 640 * 320);
    CHECK(redrawn({disc({99, 99}, 50, sand), Box{bounds, grass}}) == 0);
    rasteriser.forget();
    CHECK(redrawn({Box{bounds, grass}}) == 640 * 320);
}

TEST_CASE("a box put together from corners and bands looks as cairo draws it whole") {
    Random random(3);
    const auto whole = [&](std::uint32_t most) { return static_cast<float>(random.below(most)); };
    for (int trial = 0; trial < 300; ++trial) {
        const Box box{{3, 2, 1 + whole(40), 1 + whole(40)}, grass.faded(0.7F), whole(24), whole(6)};
        INFO(box.rect.width, " by ", box.rect.height, ", ", box.radius, ", ", box.outline);
        Pixels pieced;
        Pixels drawn;
        rasterise({{0, 0, 48, 48}, {box}}, pieced);
        rasterise({{0, 0, 48, 48}, {figure_of(box)}}, drawn);
        int worst = 0;
        for_each_cell(drawn.size(), [&](Cell at) {
            worst = std::max(worst, std::abs(rgb(pieced[at]).red - rgb(drawn[at]).red));
        });
        CHECK(worst <= 12);
    }
}

TEST_CASE("the pieces of a mosaic meet without a seam") {
    Pixels pixels;
    rasterise(striped_row(9), pixels);
    CHECK(std::ranges::count(pixels.row(2), sand.pixel()) == 180);
    CHECK(std::ranges::count(pixels.row(10), grass.pixel()) == 180);
}

TEST_CASE("a stamp fades as a whole, and one too large for a sprite still shows") {
    Pixels pixels;
    rasterise({{0, 0, 20, 20}, {Stamp{striped_piece(), {}, 20, 0.5F}}}, pixels);
    CHECK(std::abs(rgb(pixels[{10, 10}]).red - mix(paper, grass, 0.5F).red) <= 2);
    rasterise({{0, 0, 20, 20}, {Stamp{striped_piece(), {-9, -24'990}, 100'000}}}, pixels);
    CHECK(rgb(pixels[{5, 10}]) == sand);
    CHECK(rgb(pixels[{15, 10}]) == grass);
}

/// The drawing commands of a PDF's first page.
std::string first_stream_of(std::string_view pdf) {
    pdf.remove_prefix(pdf.find("stream\n") + 7);
    std::string commands(1 << 16, ' ');
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    std::size_t size = 0;
    REQUIRE(libdeflate_zlib_decompress(inflater.get(), pdf.data(), pdf.find("\nendstream"),
                                       commands.data(), commands.size(),
                                       &size) == LIBDEFLATE_SUCCESS);
    return commands.substr(0, size);
}

TEST_CASE("in an SVG or a PDF a mosaic is one vector path for each figure") {
    const auto count_of = [](std::string_view part, std::string_view text) {
        int count = 0;
        for (auto at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
        return count;
    };
    const std::vector pages{striped_row(9)};
    Progress progress;
    const std::string svg = svg_of(pages, 96, "", progress);
    CHECK(count_of("<path", svg) == 2);
    CHECK(count_of("M", svg) == 18);
    CHECK(count_of("<image", svg) == 0);
    const std::string pdf = pdf_of(pages, 96, "", progress);
    CHECK(count_of(" f\n", first_stream_of(pdf)) == 2);
    CHECK(count_of("/Subtype /Image", pdf) == 0);
}

}  // namespace
}  // namespace skerry::test
