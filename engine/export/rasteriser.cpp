#include "export/rasteriser.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "core/parallel.hpp"
#include "export/compositor.hpp"
#include "export/painter.hpp"
#include "export/patches.hpp"

namespace skerry {
namespace {

constexpr int tile_width = 64;
constexpr int tile_height = 32;

struct Tile {
    Fingerprint content;
    std::size_t first_seen = 0;  // the patches before this one are hidden
};

/// One row of tiles, and the patches that touch it from back to front.
struct Band {
    PixelRect area;
    std::vector<const Patch*> patches;

    PixelRect tiles(int first, int end) const {
        return area.clipped({first * tile_width, area.top, end * tile_width, area.bottom});
    }
};

std::vector<Band> bands_of(std::span<const Patch> patches, GridSize size) {
    const PixelRect whole{0, 0, size.cols, size.rows};
    std::vector<Band> bands;
    for (int top = 0; top < size.rows; top += tile_height) {
        bands.push_back({whole.clipped({0, top, size.cols, top + tile_height})});
    }
    for (const Patch& patch : patches) {
        const PixelRect area = patch.area.clipped(whole);
        if (area.empty()) continue;
        for (int row = area.top / tile_height; row * tile_height < area.bottom; ++row) {
            bands[row].patches.push_back(&patch);
        }
    }
    return bands;
}

void survey(const Band& band, std::span<Tile> tiles) {
    for (std::size_t index = 0; index < band.patches.size(); ++index) {
        const Patch& patch = *band.patches[index];
        Fingerprint look = Fingerprint().with(patch.colour.pixel());
        if (patch.sprite != nullptr) {
            look = look.with(patch.sprite->name, patch.corner.row, patch.corner.col);
        }
        const int right = std::min(patch.area.right, band.area.right);
        for (int col = patch.area.left / tile_width; col * tile_width < right; ++col) {
            const PixelRect whole = band.tiles(col, col + 1);
            const PixelRect part = whole.clipped(patch.area);
            Tile& tile = tiles[col];
            if (part == whole && patch.hides_what_is_behind()) tile = {{}, index};
            tile.content =
                tile.content.with(patch.image != nullptr ? patch.image->fingerprint(part) : look,
                                  part.left << 16 | part.right, part.top << 16 | part.bottom);
        }
    }
}

/// Neighbouring tiles of a band, and the patches that may show on them.
struct Redraw {
    PixelRect area;
    std::span<const Patch* const> patches;
};

void plan(const Band& band, std::span<const Tile> tiles, std::span<const Fingerprint> shown,
          std::vector<Redraw>& redraws) {
    const auto differs = [&](int col) { return tiles[col].content != shown[col]; };
    for (int col = 0; col < std::ssize(tiles);) {
        const int first = col++;
        if (!differs(first)) continue;
        const std::size_t first_seen = tiles[first].first_seen;
        while (col < std::ssize(tiles) && differs(col) && tiles[col].first_seen == first_seen)
            ++col;
        redraws.push_back({band.tiles(first, col), std::span(band.patches).subspan(first_seen)});
    }
}

void draw_all(std::span<const Redraw> redraws, PixelView target, int threads) {
    constexpr int worth_threads = 300'000;
    std::int64_t pixel_count = 0;
    for (const Redraw& redraw : redraws)
        pixel_count += std::int64_t{redraw.area.width()} * tile_height;
    parallel_for(redraws.size(), pixel_count < worth_threads ? 1 : threads, [&](std::size_t index) {
        Compositor compositor(target);
        for (const Patch* const patch : redraws[index].patches) {
            const PixelRect part = redraws[index].area.clipped(patch->area);
            if (!part.empty()) compositor.draw(*patch, part);
        }
    });
}

std::vector<PixelRect> joined_areas(std::span<const Redraw> redraws) {
    std::vector<PixelRect> areas;
    for (const Redraw& redraw : redraws) {
        const PixelRect area = redraw.area;
        if (!areas.empty() && areas.back().top == area.top && areas.back().right == area.left) {
            areas.back().right = area.right;
        } else {
            areas.push_back(area);
        }
    }
    return areas;
}

}  // namespace

Rasteriser::Rasteriser() : Rasteriser(painted_text_mask) {}

Rasteriser::Rasteriser(std::function<TextMask(const Text&)> mask_of)
    : patchwork_(std::make_unique<Patchwork>(std::move(mask_of))) {}

Rasteriser::~Rasteriser() = default;

void Rasteriser::add(const Scene& scene, Point origin) {
    patchwork_->add(scene, origin);
}

std::vector<PixelRect> Rasteriser::paint(PixelView target) {
    static const int threads = std::min(core_count(), 4);  // more would only wait for memory
    const std::vector<Band> bands = bands_of(patchwork_->finish(threads), target.size);
    const int cols = (target.size.cols + tile_width - 1) / tile_width;
    if (std::exchange(size_, target.size) != target.size) {
        shown_ = Grid<Fingerprint>({static_cast<int>(bands.size()), cols});
    }
    std::vector<Redraw> redraws;
    std::vector<Tile> tiles(cols);
    for (int row = 0; const Band& band : bands) {
        survey(band, tiles);
        const std::span<Fingerprint> shown = shown_.row(row++);
        plan(band, tiles, shown, redraws);
        std::ranges::transform(tiles, shown.begin(), &Tile::content);
    }
    draw_all(redraws, target, threads);
    patchwork_->begin_frame();
    return joined_areas(redraws);
}

}  // namespace skerry
