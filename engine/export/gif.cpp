#include "export/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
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
    explicit GifEncoder(GridSize size) : gif_(EGifOpen(&encoded_, collect, nullptr)) {
        if (!gif_) refuse("there is not enough memory for this GIF");
        EGifSetGifVersion(gif_.get(), true);
        check(EGifPutScreenDesc(gif_.get(), size.cols, size.rows, 8, 0, nullptr));
        loop_for_ever();
    }

    void add(GifFrame& frame, int hundredths) {
        const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                           .DelayTime = hundredths,
                                           .TransparentColor = GifFrame::unchanged};
        std::array<GifByteType, 4> extension{};
        EGifGCBToExtension(&control, extension.data());
        check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(),
                               extension.data()));

        std::array<GifColorType, 256> colours{};
        std::ranges::transform(frame.colour_table, colours.begin(), [](Colour colour) {
            return GifColorType{colour.red, colour.green, colour.blue};
        });
        const int bits = GifBitSize(static_cast<int>(frame.colour_table.size()));
        const ColorMapObject table{
            .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours.data()};
        const PixelRect area = frame.area;
        check(EGifPutImageDesc(gif_.get(), area.left, area.top, area.width(), area.height(), false,
                               &table));
        check(EGifPutLine(gif_.get(), frame.indexes.data(), area.width() * area.height()));
    }

    std::string finish() {
        gif_.reset();  // which writes the last byte
        encoded_.check();
        return encoded_.take();
    }

private:
    struct Closer {
        void operator()(GifFileType* gif) const { EGifCloseFile(gif, nullptr); }
    };

    static int collect(GifFileType* gif, const GifByteType* bytes, int count) {
        return EncodedBytes::append(gif->UserData, bytes, count) ? count : 0;
    }

    void loop_for_ever() {
        constexpr std::array<GifByteType, 3> endless{1, 0, 0};
        check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
        check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
        check(EGifPutExtensionBlock(gif_.get(), endless.size(), endless.data()));
        check(EGifPutExtensionTrailer(gif_.get()));
    }

    void check(int result) const {
        encoded_.check();
        if (result == GIF_OK) return;
        if (gif_->Error == E_GIF_ERR_NOT_ENOUGH_MEM)
            refuse("there is not enough memory for this GIF");
        refuse("the GIF cannot be encoded: giflib error {}", gif_->Error);
    }

    EncodedBytes encoded_;
    std::unique_ptr<GifFileType, Closer> gif_;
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
        return static_cast<int>(
            std::lround(100 * (static_cast<double>(frame) / frames_per_second + hold)));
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
