#include "shared/stage.hpp"

namespace skerry::game {

std::optional<Cell> Stage::pointed_cell() const {
    if (cursor) return cursor;
    if (pointer && board.contains(pointer->cell())) return pointer->cell();
    return std::nullopt;
}

void Stage::play(std::shared_ptr<const Recording> recording,
                 std::shared_ptr<const Narrator> its_narrator) {
    end_run();
    playback = Playback{Replay(std::move(recording))};
    narrator = std::move(its_narrator);
}

void Stage::end_run() {
    playback.reset();
    narrator.reset();
    ending_seen = false;
}

void Stage::change_board(GridSize size) {
    end_run();
    has_cells = true;
    if (size == board) return;
    board = size;
    camera = {};
    entities = {};
    if (cursor) cursor = size.centre();
}

void Stage::remove_board() {
    *this = {.has_cells = false};
}

}  // namespace skerry::game
