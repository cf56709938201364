#include "export/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "export/canvas.hpp"
#include "export/encoded_bytes.hpp"
#include "export/gif_frame.hpp"
#include "export/rasteriser.hpp"

namespace skerry {
namespace {

class GifEncoder {
public:
    explicit GifEncoder(GridSize size) : size_(size) {
        CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                           .width = static_cast<std::uint16_t>(size.cols),
                           .height = static_cast<std::uint16_t>(size.rows),
                           .numLoops = CGIF_INFINITE_LOOP,
                           .pWriteFn = collect,
                           .pContext = &encoded_};
        gif_.reset(cgif_newgif(&config));
        check(gif_ ? CGIF_OK : CGIF_EALLOC);
    }

    void add(GifFrame& frame, long hundredths) {
        CGIF_FrameConfig config{
            .pLocalPalette = frame.colour_table.data(),
            .pImageData = frame.indexes.data(),
            .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS,
            .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
            .delay = static_cast<std::uint16_t>(hundredths),
            .numLocalPaletteEntries = static_cast<std::uint16_t>(frame.colour_table.size() / 3),
            .transIndex = GifFrame::unchanged};
        check_room();
        check(cgif_addframe(gif_.get(), &config));
    }

    std::string finish() {
        check_room();
        check(cgif_close(gif_.release()));
        return encoded_.take();
    }

private:
    static int collect(void* encoded, const std::uint8_t* bytes, std::size_t count) {
        return EncodedBytes::append(encoded, bytes, count) ? 0 : -1;
    }

    void check(int result) const {
        encoded_.check();
        if (result == CGIF_EALLOC) refuse("there is not enough memory for this GIF");
        if (result != CGIF_OK) refuse("the GIF cannot be encoded: cgif error {}", result);
    }

    /// cgif 0.3 crashes where malloc fails, so first ask for more than a frame can take.
    void check_room() const {
        constexpr std::size_t bytes_a_pixel = 8;
        constexpr std::size_t table_bytes = 4 << 20;
        void* const room = operator new(bytes_a_pixel* size_.cell_count() + table_bytes,
                                        std::nothrow);
        if (room == nullptr) check(CGIF_EALLOC);
        operator delete(room);
    }

    GridSize size_;
    EncodedBytes encoded_;
    std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, cgif_close};
};

}  // namespace

void write_gif(const Path& path, int frame_count, int frames_per_second,
               const std::function<Scene(int frame)>& scene_at, Progress& progress,
               double hold_seconds) {
    if (frame_count < 1) refuse("a GIF needs at least one frame");
    AtomicFile file(path);
    progress.begin(frame_count);
    // A GIF counts in hundredths of a second. Rounding each moment keeps errors from adding up.
    const auto start_of = [&](int frame) {
        const double hold = frame == frame_count ? hold_seconds : 0;
        return std::lround(100 * (static_cast<double>(frame) / frames_per_second + hold));
    };
    Scene scene = scene_at(0);
    const GridSize size = pixel_size_of(scene.bounds);
    Pixels before(size);  // transparent, which no pixel of a frame is
    Pixels now(size);
    Rasteriser rasteriser;
    GifEncoder encoder(size);
    for (int frame = 0; frame < frame_count; ++frame) {
        if (frame > 0) scene = scene_at(frame);
        if (pixel_size_of(scene.bounds) != size) refuse("the frames of a GIF must be of one size");
        rasteriser.add(scene, scene.bounds.top_left());
        GifFrame changes = gif_frame(now, before, rasteriser.paint(PixelView::of(now)));
        encoder.add(changes, start_of(frame + 1) - start_of(frame));
        progress.advance();
    }
    file.write(encoder.finish());
    file.commit();
}

void write_replay_gif(const Path& path, std::shared_ptr<const Recording> recording, Rect bounds,
                      const DrawReplay& draw, Progress& progress) {
    constexpr int frames_per_second = 20;
    constexpr double watchable_speed = 8;  // steps a second
    constexpr double longest_play_seconds = 6.25;
    constexpr double hold_seconds = 1.5;
    Replay replay(std::move(recording));
    const double steps = replay.recording().size();
    const double speed = std::max(watchable_speed, steps / longest_play_seconds);
    const double steps_per_frame = speed / frames_per_second;
    const int frame_count =
        1 + static_cast<int>(std::ceil((steps + ending_span(speed)) / steps_per_frame));
    const auto scene_at = [&](int frame) {
        const PlaybackClock clock{frame * steps_per_frame, speed};
        replay.seek(static_cast<int>(clock.steps));
        Scene scene{bounds};
        draw(scene, replay, clock);
        return scene;
    };
    write_gif(path, frame_count, frames_per_second, scene_at, progress, hold_seconds);
}

}  // namespace skerry
