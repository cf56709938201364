#pragma once

#include <functional>
#include <memory>

#include "core/files.hpp"
#include "core/progress.hpp"
#include "draw/scene.hpp"
#include "replay/flashes.hpp"

namespace skerry {

/// Writes a looping GIF. Frames are asked for in order, and all have the bounds of the first.
/// The last stays up for `hold_seconds` more.
void write_gif(const Path& path, int frame_count, int frames_per_second,
               const std::function<Scene(int frame)>& scene_at, Progress& progress,
               double hold_seconds = 0);

/// Adds one moment of a replay to a scene whose bounds are already set.
using DrawReplay = std::function<void(Scene&, const Replay&, PlaybackClock)>;

/// Plays a recording into a GIF of at most ten seconds: a short run at a speed that can be
/// followed, a long one as fast as it takes, and then a pause on the result.
void write_replay_gif(const Path& path, std::shared_ptr<const Recording> recording, Rect bounds,
                      const DrawReplay& draw, Progress& progress);

}  // namespace skerry
