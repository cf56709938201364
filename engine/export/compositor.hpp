#pragma once

#include <algorithm>
#include <utility>

#include "export/patches.hpp"

namespace skerry {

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
            const Colour colour = patch.sprite != nullptr ? *patch.sprite->solid : patch.colour;
            for (int y = part.top; y < part.bottom; ++y) {
                std::fill_n(target_.row(y) + part.left, part.width(), colour.pixel());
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

}  // namespace skerry
