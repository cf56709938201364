#include "modes/maze/opening.hpp"

#include "core/text.hpp"
#include "maze/formats/mask_picture.hpp"
#include "maze/formats/picture_note.hpp"
#include "modes/maze/words.hpp"

namespace skerry::game::maze_mode {

namespace {

Load read_maze(const Path& path, std::string_view bytes) {
    maze::MazeFile file = at_place(path.string(), [&] { return maze::parse_maze(bytes); });
    // Skerry's own pictures come back as they were. Others keep the cells that their makers count.
    if (file.format == maze::Format::Picture &&
        bytes.find(maze::PictureNote::keyword) != bytes.npos) {
        if (auto thin = maze::with_thin_walls(file)) file = std::move(*thin);
    }
    const GridSize size = file.maze.size();
    if (std::max(size.rows, size.cols) > longest_opened_side) {
        refuse(
            "{}: the window opens up to {} rows and columns, and this is {}; \"skerry maze "
            "solve\" takes larger mazes",
            path.string(), with_commas(longest_opened_side), to_string(size));
    }
    return {std::make_shared<const maze::MazeFile>(std::move(file)), path.filename().string()};
}

LoadShape read_shape(const Path& path) {
    // Finer than the maze, so that the shape keeps its detail when the maze is made larger.
    constexpr GridSize detail{750, 1100};
    return {std::make_shared<const maze::Mask>(maze::open_mask(path, detail))};
}

}  // namespace

std::optional<Opened> open_maze_file(const OpenFile& file, std::string_view bytes,
                                     Progress& /*progress*/) {
    if (file.as_mask) return Opened{read_shape(file.path)};
    if (!maze::looks_like_maze(bytes)) return std::nullopt;
    const Load load = read_maze(file.path, bytes);
    return Opened{load, ends_text({load.file->start, load.file->goals})};
}

}  // namespace skerry::game::maze_mode
