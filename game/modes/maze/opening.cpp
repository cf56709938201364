#include "modes/maze/opening.hpp"

#include "core/text.hpp"
#include "maze/formats/mask_picture.hpp"
#include "modes/maze/words.hpp"

namespace skerry::game::maze_mode {

namespace {

Load read_maze(const Path& path, std::string_view bytes, std::string_view wall,
               Progress& progress) {
    maze::MazeFile file = maze::parse_maze(bytes, wall, progress);
    const GridSize size = file.maze.size();
    if (std::max(size.rows, size.cols) > longest_opened_side) {
        refuse(
            "the window opens up to {} rows and columns, and this is {}; \"skerry maze solve\" "
            "takes larger mazes",
            with_commas(longest_opened_side), to_string(size));
    }
    return {std::make_shared<const maze::MazeFile>(std::move(file)), input_name(path.filename())};
}

/// Reads the maze with each wall that it might have, so that the user can see them all.
WallQuestion question_about(const maze::WallUnknown& doubt, const Path& path,
                            std::string_view bytes, Progress& progress) {
    WallQuestion question{doubt.cause};
    std::string problem = doubt.cause;
    for (const std::string& wall : doubt.choices) {
        try {
            question.readings.push_back({wall, read_maze(path, bytes, wall, progress)});
        } catch (const InputError& error) {
            if (&wall == doubt.choices.data()) problem = error.what();
        }
    }
    if (question.readings.empty()) refuse("{}", problem);
    return question;
}

Opened maze_or_question(const Path& path, std::string_view bytes, Progress& progress) {
    std::optional<maze::WallUnknown> doubt;
    try {
        const Load load = read_maze(path, bytes, "", progress);
        return {load, ends_text({load.file->start, load.file->goals})};
    } catch (const maze::WallUnknown& unknown) {
        doubt = unknown;
    }
    return {question_about(*doubt, path, bytes, progress)};
}

LoadShape read_shape(std::string_view bytes, Progress& progress) {
    // Finer than the maze, so that the shape keeps its detail when the maze is made larger.
    constexpr GridSize detail{750, 1100};
    return {std::make_shared<const maze::Mask>(maze::parse_mask(bytes, detail, progress))};
}

}  // namespace

std::optional<Opened> open_maze_file(const OpenFile& file, std::string_view bytes,
                                     Progress& progress) {
    if (!file.as_mask && !maze::looks_like_maze(bytes)) return std::nullopt;
    return at_place(input_name(file.path), [&] {
        return file.as_mask ? Opened{read_shape(bytes, progress)}
                            : maze_or_question(file.path, bytes, progress);
    });
}

}  // namespace skerry::game::maze_mode
