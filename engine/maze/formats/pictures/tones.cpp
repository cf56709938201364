#include "maze/formats/pictures/tones.hpp"

#include <array>
#include <numeric>

#include "core/error.hpp"

namespace skerry::maze {
namespace {

using Histogram = std::array<std::int64_t, 256>;

/// Of about a million pixels, spread evenly.
Histogram histogram_of(const Bytes& brightness) {
    const std::span<const std::uint8_t> shades = brightness.values();
    std::size_t step = shades.size() / 1'000'000 + 1;
    while (std::gcd(step, brightness.row(0).size() * 30) > 1) ++step;
    Histogram histogram{};
    for (std::size_t at = 0; at < shades.size(); at += step) ++histogram[shades[at]];
    return histogram;
}

std::int64_t count_in(const Histogram& histogram, Span shades) {
    shades = shades.clipped({0, 256});
    if (shades.length() <= 0) return 0;
    return std::accumulate(histogram.begin() + shades.first, histogram.begin() + shades.end,
                           std::int64_t{0});
}

int median_in(const Histogram& histogram, Span shades) {
    std::int64_t left = count_in(histogram, shades) / 2;
    int shade = shades.first;
    while (shade < shades.last() && (left -= histogram[shade]) >= 0) ++shade;
    return shade;
}

/// Otsu's method: the split that leaves the two classes furthest apart for their sizes.
int best_split(const Histogram& histogram) {
    double count = 0;
    double sum = 0;
    for (int shade = 0; shade < 256; ++shade) {
        count += static_cast<double>(histogram[shade]);
        sum += static_cast<double>(histogram[shade] * shade);
    }
    double below = 0;
    double sum_below = 0;
    double best = 0;
    Span splits{128, 129};
    for (int split = 1; split < 256; ++split) {
        below += static_cast<double>(histogram[split - 1]);
        sum_below += static_cast<double>(histogram[split - 1] * (split - 1));
        if (below == 0 || below == count) continue;
        const double apart = sum_below / below - (sum - sum_below) / (count - below);
        const double spread = below * (count - below) * apart * apart;
        if (spread > best) splits.first = split;
        if (spread >= best) splits.end = split + 1;
        best = std::max(best, spread);
    }
    return splits.middle();
}

constexpr int least_contrast = 32;

Tones split_in_two(const Histogram& histogram) {
    const int threshold = best_split(histogram);
    return {median_in(histogram, {0, threshold}), median_in(histogram, {threshold, 256}),
            threshold};
}

constexpr int patches_a_side = 24;

/// The brightness of the paper in each patch of the picture.
Grid<int> paper_shades(const Bytes& brightness, int patch) {
    const auto [rows, cols] = brightness.size();
    Grid<int> paper({rows / patch + 2, cols / patch + 2});
    for_each_cell(paper.size(), [&](Cell corner) {
        const Region near = Region::of({corner.row * patch, corner.col * patch})
                                .inset(-patch)
                                .clipped(Region::whole(brightness.size()));
        Histogram histogram{};
        const int step = patch / 16 + 1;
        for (int row = near.rows.first; row < near.rows.end; row += step) {
            for (int col = near.cols.first; col < near.cols.end; col += step)
                ++histogram[brightness[{row, col}]];
        }
        paper[corner] = median_in(histogram, {median_in(histogram, {0, 256}), 256});
    });
    // A patch that is all ink is no shadow.
    const int darkest_paper = std::max(1, std::ranges::max(paper.values()) * 2 / 5);
    for (int& shade : paper.values()) shade = std::max(shade, darkest_paper);
    return paper;
}

}  // namespace

Tones tones_of(const Bytes& brightness) {
    const Histogram histogram = histogram_of(brightness);
    Tones tones = split_in_two(histogram);
    const Span darks{0, tones.threshold};
    const Span lights{tones.threshold, 256};

    const int contrast = tones.light_shade - tones.dark_shade;
    const std::int64_t rarer = std::min(count_in(histogram, darks), count_in(histogram, lights));
    if (rarer == 0 || contrast < least_contrast) {
        refuse(
            "this picture is nearly all one shade, so no walls stand out: it may be too faint or "
            "blurred, or have light walls on a transparent ground");
    }
    tones.is_soft =
        6 * count_in(histogram, Span{tones.dark_shade, tones.light_shade}.inset(contrast / 4)) >
        rarer;
    return tones;
}

std::optional<Tones> with_strongest_ink(const Bytes& brightness, const Tones& tones,
                                        std::uint8_t ink) {
    Histogram histogram = histogram_of(brightness);
    const Span ground = ink == dark ? Span{tones.threshold, 256} : Span{0, tones.threshold};
    std::fill(histogram.begin() + ground.first, histogram.begin() + ground.end, 0);
    const Tones strongest = split_in_two(histogram);
    const bool has_both = count_in(histogram, {0, strongest.threshold}) > 0 &&
                          count_in(histogram, {strongest.threshold, 256}) > 0;
    if (!has_both || strongest.light_shade - strongest.dark_shade < least_contrast)
        return std::nullopt;
    return strongest;
}

Bytes two_toned(const Bytes& brightness, const Tones& tones, Progress& progress) {
    Bytes result(brightness.size());
    const auto threshold = static_cast<std::uint8_t>(tones.threshold);
    for (int row = 0; row < result.size().rows; ++row) {
        std::ranges::transform(
            brightness.row(row), result.row(row).begin(),
            [threshold](std::uint8_t shade) { return shade < threshold ? dark : light; });
        progress.advance(0);
    }
    return result;
}

void even_out_light(Bytes& brightness, Progress& progress) {
    const auto [rows, cols] = brightness.size();
    const Histogram histogram = histogram_of(brightness);
    const std::int64_t all = count_in(histogram, {0, 256});
    for (int shade = 0; shade < 256; ++shade) {
        const bool is_flat_ground = 5 * count_in(histogram, {shade, shade + 6}) > all;
        if (is_flat_ground) return;
    }
    const int patch = std::max(rows, cols) / patches_a_side;
    if (patch < 8) return;
    const Grid<int> paper = paper_shades(brightness, patch);
    for (int row = 0; row < rows; ++row) {
        const auto level = [&](int corner) {
            const int above = paper[{row / patch, corner}];
            return above + (paper[{row / patch + 1, corner}] - above) * (row % patch) / patch;
        };
        for (int first = 0; first < cols; first += patch) {
            // In 65,536ths, at both ends of this patch.
            const int gain = (240 << 16) / level(first / patch);
            const int slope = ((240 << 16) / level(first / patch + 1) - gain) / patch;
            std::uint8_t* const shades = &brightness[{row, first}];
            for (int at = 0; at < std::min(patch, cols - first); ++at) {
                shades[at] = static_cast<std::uint8_t>(
                    std::min(255, shades[at] * ((gain + slope * at) >> 4) >> 12));
            }
        }
        progress.advance(0);
    }
}

void whiten_dark_margin(Raster& raster) {
    const Bytes& brightness = raster.brightness;
    const int margin = brightness[{0, 0}];
    if (margin < least_contrast || margin > 160) return;
    const auto is_margin = [&](Region line) {
        bool is_plain = true;
        line.for_each(
            [&](Cell at) { is_plain &= std::abs(brightness[at] - margin) < least_contrast / 2; });
        return is_plain;
    };
    const Region whole = Region::whole(raster.size());
    auto [rows, cols] = whole;
    while (rows.length() > 0 && is_margin({{rows.first, rows.first + 1}, cols})) ++rows.first;
    while (rows.length() > 0 && is_margin({{rows.last(), rows.end}, cols})) --rows.end;
    while (cols.length() > 0 && is_margin({rows, {cols.first, cols.first + 1}})) ++cols.first;
    while (cols.length() > 0 && is_margin({rows, {cols.last(), cols.end}})) --cols.end;
    const Region inside{rows, cols};
    if (inside.empty() || inside == whole) return;
    int darker = 0;
    inside.for_each_on_edge([&](Cell at, Side) { darker += brightness[at] < margin ? 1 : -2; });
    if (darker <= 0) return;
    whole.for_each([&](Cell at) {
        if (inside.contains(at)) return;
        raster.brightness[at] = 255;
        if (raster.has_colours()) raster.colours[at] = {255, 255, 255};
    });
}

int stroke_width(const Bytes& grid, std::uint8_t value, Region box, int percent) {
    constexpr int longest = 4000;
    const int lines_to_try = std::clamp(200'000 / std::max(1, box.longer_side()), 60, 300);
    for (const bool may_touch_edge : {false, true}) {
        std::vector<std::int64_t> pixels_in(longest + 1);
        std::int64_t total = 0;
        for (const Side towards : {Side::East, Side::South}) {
            const Span whole = towards == Side::East ? box.cols : box.rows;
            for_sampled_runs(grid, value, box, towards, lines_to_try, [&](Span run) {
                if (!may_touch_edge && (run.first == whole.first || run.end == whole.end)) return;
                pixels_in[std::min(longest, run.length())] += run.length();
                total += run.length();
            });
        }
        std::int64_t left = total * percent / 100;
        for (int length = 1; total > 0; ++length) {
            if ((left -= pixels_in[length]) < 0) return length;
        }
    }
    return 1;
}

}  // namespace skerry::maze
