#include "modes/island/saving.hpp"

#include "core/error.hpp"
#include "export/gif.hpp"
#include "export/picture.hpp"
#include "island/draw/island_picture.hpp"
#include "island/ocean_file.hpp"
#include "island/run.hpp"
#include "replay/log.hpp"

namespace skerry::game::island_mode {
namespace {

constexpr Rect still_bounds{0, 0, 1920, 1080};
constexpr Rect gif_bounds{0, 0, 900, 700};

void save_still(const Path& path, const IslandLook& look, Progress& progress) {
    Scene scene{still_bounds};
    draw_island_picture(scene, look);
    write_picture(path, scene, progress, {.title = look.board.title, .pixels_per_inch = 192});
}

}  // namespace

void save_island(const Path& path, const island::Board& board, Progress& progress,
                 const island::Ocean* rocks) {
    check_format(path, island_formats);
    const std::string extension = extension_of(path);
    if (extension == ".txt") return write_file(path, island::ocean_text(board));
    if (!board.ocean.seed) {
        if (is_picture_path(path))
            return save_still(path, {.board = board, .rocks = rocks}, progress);
        refuse("there is no run to save until a seed is placed");
    }
    const auto recording = island::recording_of(board, progress);
    if (extension == ".csv") return write_file(path, steps_csv(*recording));
    if (extension == ".gif") {
        const auto draw = [&](Scene& scene, const Replay& replay, PlaybackClock clock) {
            draw_island_picture(
                scene, {.board = board, .replay = &replay, .clock = clock, .rocks = rocks});
        };
        return write_replay_gif(path, recording, gif_bounds, draw, progress);
    }
    Replay replay(recording);
    replay.seek(recording->size());
    save_still(path, {.board = board, .replay = &replay, .rocks = rocks}, progress);
}

}  // namespace skerry::game::island_mode
