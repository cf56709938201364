#pragma once

#include "core/file_format.hpp"
#include "maze/formats/maze_export.hpp"
#include "modes/maze/state.hpp"

namespace skerry::game::maze_mode {

inline constexpr std::array maze_formats{
    FileFormat{".png", "A picture, which opens again as the same maze"},
    FileFormat{".txt", "Posts and walls, which open again as the same maze"},
    FileFormat{".pdf", "A page or a worksheet, as set under Print"},
    FileFormat{".svg", "The same, as a drawing to edit"},
    FileFormat{".gif", "The replay: of the solver if one has run, or else of the carving"},
};

/// The work of saving what is on the board.
std::function<void(Progress&)> saving_work(const World& world, const Path& path);

}  // namespace skerry::game::maze_mode
