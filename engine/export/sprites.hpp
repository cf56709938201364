#pragma once

#include <pixman.h>

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "draw/scene.hpp"
#include "export/fingerprint.hpp"
#include "export/pixels.hpp"

namespace skerry {

struct PixmanReleaser {
    void operator()(pixman_image_t* image) const { pixman_image_unref(image); }
};
using PixmanImage = std::unique_ptr<pixman_image_t, PixmanReleaser>;

/// Without `memory` the image has its own, which starts clear.
PixmanImage pixman_image(pixman_format_code_t format, GridSize size,
                         std::uint32_t* memory = nullptr, int stride = 0);

/// Something rasterised, ready to be copied to any whole pixel.
struct Sprite {
    /// A mask holds only coverage, and takes its colour when it is placed.
    enum class Kind : std::uint8_t { Mask, Coloured };

    Kind kind = Kind::Mask;
    PixelRect area;  // round the point that it is placed by
    PixmanImage image;
    Fingerprint name;
    // What it shows, unless that is text. Holding the drawing keeps its address fit for a name.
    std::shared_ptr<const Drawing> drawing;
    float scale = 1;
    std::optional<Colour> solid;  // if every pixel is this opaque colour, as inland pieces are
};

/// For the part of `drawing` that falls in `area` once it is scaled. It is blank until a
/// SpriteCache rasterises it.
Sprite sprite_of(std::shared_ptr<const Drawing> drawing, float scale, PixelRect area,
                 Sprite::Kind kind);
Sprite sprite_of(const TextMask& text);

/// Keeps sprites by name until they fill its allowance, and then only those still in use.
class SpriteCache {
public:
    /// The sprite stays where it is at least until end_frame().
    template <class Make>
    const Sprite& get(Fingerprint name, Make make) {
        auto found = entries_.find(name.bits());
        if (found == entries_.end()) {
            found = entries_.emplace(name.bits(), Entry{make()}).first;
            found->second.sprite.name = name;
            count_in(found->second.sprite);
        }
        found->second.last_used = frame_;
        return found->second.sprite;
    }
    /// Fills in the sprites made since the last call. A zoom brings hundreds at once.
    void rasterise_new(int threads);
    void end_frame();

private:
    struct Entry {
        Sprite sprite;
        unsigned last_used = 0;
    };
    void count_in(Sprite& sprite);

    std::unordered_map<std::uint64_t, Entry> entries_;
    std::vector<Sprite*> blank_;
    std::size_t new_bytes_ = 0;
    unsigned frame_ = 0;
};

}  // namespace skerry
