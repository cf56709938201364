#include "export/rasteriser.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "export/painter.hpp"
#include "export/patches.hpp"

namespace skerry {
namespace {

constexpr int tile_width = 64;
constexpr int tile_height = 32;

/// Draws parts of patches with pixman.
class Compositor {
public:
    explicit Compositor(PixelView target)
        : target_(target),
          canvas_(pixman_image(PIXMAN_a8r8g8b8, target.size, target.first, target.stride)),
          ink_(pixman_image(PIXMAN_a8r8g8b8, {1, 1})) {
        pixman_image_set_repeat(ink_.get(), PIXMAN_REPEAT_NORMAL);
    }

    void draw(const Patch& patch, PixelRect part) {
        if (patch.image != nullptr) return patch.image->draw(part, target_);
        if (patch.hides_what_is_behind()) {
            for (int y = part.top; y < part.bottom; ++y) {
                std::fill_n(target_.row(y) + part.left, part.width(), patch.colour.pixel());
            }
            return;
        }
        *pixman_image_get_data(ink_.get()) = premultiplied(patch.colour);
        pixman_image_t* source = ink_.get();
        pixman_image_t* mask = patch.sprite != nullptr ? patch.sprite->image.get() : nullptr;
        if (patch.sprite != nullptr && patch.sprite->kind == Sprite::Kind::Coloured) {
            source = std::exchange(mask, patch.colour.alpha < 255 ? ink_.get() : nullptr);
        }
        const int x = part.left - patch.corner.col;
        const int y = part.top - patch.corner.row;
        pixman_image_composite32(PIXMAN_OP_OVER, source, mask, canvas_.get(), x, y, x, y, part.left,
                                 part.top, part.width(), part.height());
    }

private:
    static std::uint32_t premultiplied(Colour colour) {
        const auto scaled = [&](int channel) {
            return static_cast<std::uint8_t>((channel * colour.alpha + 127) / 255);
        };
        return Colour{scaled(colour.red), scaled(colour.green), scaled(colour.blue), colour.alpha}
            .pixel();
    }

    PixelView target_;
    PixmanImage canvas_;
    PixmanImage ink_;  // one pixel, repeated
};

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

/// Joins `area` to the last rectangle if that ends where it begins.
void add_changed(std::vector<PixelRect>& changed, PixelRect area) {
    if (!changed.empty() && changed.back().top == area.top && changed.back().right == area.left) {
        changed.back().right = area.right;
    } else {
        changed.push_back(area);
    }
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
    const std::vector<Band> bands = bands_of(patchwork_->patches(), target.size);
    const int cols = (target.size.cols + tile_width - 1) / tile_width;
    if (std::exchange(size_, target.size) != target.size) {
        shown_ = Grid<Fingerprint>({static_cast<int>(bands.size()), cols});
    }
    Compositor compositor(target);
    std::vector<PixelRect> changed;
    std::vector<Tile> tiles(cols);
    for (int row = 0; const Band& band : bands) {
        survey(band, tiles);
        const std::span<Fingerprint> shown = shown_.row(row++);
        const auto differs = [&](int col) { return tiles[col].content != shown[col]; };
        for (int col = 0; col < cols;) {
            // Neighbours with the same background are redrawn together.
            const int first = col++;
            if (!differs(first)) continue;
            const std::size_t first_seen = tiles[first].first_seen;
            while (col < cols && differs(col) && tiles[col].first_seen == first_seen) ++col;
            const PixelRect area = band.tiles(first, col);
            for (const Patch* const patch : std::span(band.patches).subspan(first_seen)) {
                const PixelRect part = area.clipped(patch->area);
                if (!part.empty()) compositor.draw(*patch, part);
            }
            add_changed(changed, area);
        }
        std::ranges::transform(tiles, shown.begin(), &Tile::content);
    }
    patchwork_->begin_frame();
    return changed;
}

}  // namespace skerry
