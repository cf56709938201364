#include "maze/formats/maze_export.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "draw/text/runs.hpp"
#include "export/canvas.hpp"
#include "export/gif.hpp"
#include "export/picture.hpp"
#include "maze/draw/maze_colours.hpp"
#include "maze/draw/maze_shore.hpp"
#include "maze/formats/maze_bitmap.hpp"
#include "maze/formats/maze_text.hpp"
#include "maze/formats/picture_note.hpp"
#include "maze/formats/pictures/raster.hpp"

namespace skerry {
namespace {

/// A maze drawn at whole pixels, with nothing around it.
struct PixelLayout {
    int wall = 0;
    int passage = 1;
    Rect bounds;
    Rect board;
};

PixelLayout pixel_layout(GridSize size, bool blocks, int passage) {
    // The wall's thickness follows from the whole cell's, so find the one that leaves `passage`.
    int wall = 0;
    while (!blocks &&
           static_cast<float>(wall) < wall_thickness(static_cast<float>(passage + wall))) {
        ++wall;
    }
    const auto pitch = static_cast<float>(passage + wall);
    const auto thickness = static_cast<float>(wall);
    const float before = std::floor(thickness / 2);
    const Rect board{before, before, static_cast<float>(size.cols) * pitch,
                     static_cast<float>(size.rows) * pitch};
    return {wall, passage, {0, 0, board.width + thickness, board.height + thickness}, board};
}

/// As asked, or else the largest that keeps the picture within `room`.
PixelLayout chosen_layout(GridSize size, bool blocks, const MazeExport& options, Point room) {
    constexpr int largest_by_default = 40;
    for (int passage = options.cell.value_or(largest_by_default);; --passage) {
        const PixelLayout layout = pixel_layout(size, blocks, passage);
        const bool fits = layout.bounds.width <= room.x && layout.bounds.height <= room.y;
        if (options.cell || fits || passage == 1) return layout;
    }
}

PixelLayout png_layout(GridSize size, bool blocks, const MazeExport& options) {
    return chosen_layout(size, blocks, options, {2400, 2400});
}

bool is_classic_bitmap(const PixelLayout& layout) {
    return layout.wall == 1 && layout.passage == 1;
}

/// Where the board lies in a GIF. One too large even at --cell 1 is shrunk, as in the window.
Rect gif_board(GridSize size, bool blocks, const MazeExport& options) {
    constexpr Point room{912, 640};
    Rect board = chosen_layout(size, blocks, options, room).board;
    if (options.cell) return board;
    const float shrink = std::min({1.F, room.x / board.width, room.y / board.height});
    return {0, 0, std::ceil(board.width * shrink), std::ceil(board.height * shrink)};
}

void check_pixels(Rect bounds, int most_a_side, std::string_view what) {
    const double pixels = double{bounds.width} * bounds.height;
    if (std::max(bounds.width, bounds.height) > static_cast<float>(most_a_side) ||
        pixels > maze::max_picture_pixels) {
        refuse(
            "this {} would be {:.0f} by {:.0f} pixels, and the limit is {} a side and {} in all: "
            "choose smaller cells",
            what, bounds.width, bounds.height, with_commas(most_a_side),
            with_commas(std::min<std::uint64_t>(maze::max_picture_pixels,
                                                std::uint64_t{1} * most_a_side * most_a_side)));
    }
}

maze::PictureNote note_for(const MazePicture& picture, const PixelLayout& layout) {
    maze::PictureNote note{picture.blocks ? layout.passage : layout.wall, layout.passage};
    const auto block_of = [&](Cell cell) {
        return picture.blocks ? cell : Cell{2 * cell.row + 1, 2 * cell.col + 1};
    };
    note.blocks = picture.blocks;
    if (picture.start) note.start = {block_of(*picture.start)};
    for (const Cell goal : picture.goals) note.goals.push_back(block_of(goal));
    return note;
}

void save_maze_png(const Path& path, MazePicture picture, const MazeExport& options,
                   Progress& progress) {
    const GridSize size = picture.maze->size();
    const PixelLayout layout = png_layout(size, picture.blocks, options);
    std::map<std::string, std::string> notes{{"Title", printable(options.page.title)}};
    if (picture.original == nullptr) {
        notes[maze::PictureNote::keyword] = maze::note_text(note_for(picture, layout));
    }
    if (is_classic_bitmap(layout)) return write_maze_bitmap(path, picture, notes, progress);
    picture.medium = Medium::MazeFile;
    picture.replay = nullptr;
    const BoardView view(size, layout.board);
    const auto draw = [&](Scene& band) {
        band.add(Box{band.bounds, maze_colours(light_palette, picture.medium).sea});
        draw_maze(band, picture, view, light_palette);
    };
    write_png_in_bands(path, layout.bounds, draw, notes, progress);
}

Scene maze_to_print(MazePicture picture, const MazeExport& options) {
    if (!options.cell) return maze_page(picture, options.page);
    picture.medium = Medium::Paper;
    const PixelLayout layout = pixel_layout(picture.maze->size(), picture.blocks, *options.cell);
    Scene scene{layout.bounds};
    draw_maze(scene, picture, {picture.maze->size(), layout.board}, light_palette);
    return scene;
}

std::string progress_caption(std::string_view name, const Replay& replay) {
    return fmt::format("{}{}step {} of {}", name, name.empty() ? "" : " · ",
                       with_commas(replay.position()), with_commas(replay.recording().size()));
}

}  // namespace

void check_maze_export(const Path& path, GridSize size, bool blocks, const MazeExport& options) {
    constexpr int max_gif_extent = 4096;
    const std::string extension = extension_of(path);
    if (extension == ".png") {
        const PixelLayout layout = png_layout(size, blocks, options);
        if (!is_classic_bitmap(layout)) check_pixels(layout.bounds, max_picture_extent, "picture");
    } else if (extension == ".gif") {
        check_pixels(gif_board(size, blocks, options), max_gif_extent, "GIF");
    } else if (is_picture_path(path)) {
        check_printable(size.cell_count());
        if (!options.cell) return;
        check_pixels(pixel_layout(size, blocks, *options.cell).bounds, max_picture_extent,
                     "picture");
    } else if (extension != ".txt") {
        refuse("{} must end in .txt, .png, .svg, .pdf or .gif", path.string());
    }
}

void save_maze(const Path& path, const MazePicture& picture, const MazeExport& options,
               Progress& progress) {
    check_maze_export(path, picture.maze->size(), picture.blocks, options);
    if (extension_of(path) == ".txt") {
        AtomicFile file(path);
        write_posts(
            picture, [&](std::string_view lines) { file.write(lines); }, progress);
        file.commit();
    } else if (extension_of(path) == ".png") {
        save_maze_png(path, picture, options, progress);
    } else {
        PictureOptions print{options.page.title};
        if (!options.cell) print.pixels_per_inch = page_pixels_per_inch;
        write_picture(path, maze_to_print(picture, options), progress, print);
    }
}

void save_worksheet(const Path& path, std::span<const MazePicture> pictures, const PageSetup& setup,
                    Progress& progress) {
    write_picture(path, worksheet_pages(pictures, setup), progress,
                  {setup.title, page_pixels_per_inch});
}

void save_maze_gif(const Path& path, const MazePicture& picture,
                   std::shared_ptr<const Recording> recording, const MazeExport& options,
                   const Palette& palette, Progress& progress) {
    const GridSize size = picture.maze->size();
    check_maze_export(path, size, picture.blocks, options);
    const Rect board = gif_board(size, picture.blocks, options);
    const BoardView view(size, board);
    const std::string& title = options.page.title;
    constexpr float line = 32;
    constexpr float narrowest = 400;  // for the caption
    // Room for the shore, and for a lighthouse or a flag in the top row.
    const float margin = std::max(shore_reach(view.cell_size()), view.cell_size()) + space::tight;
    const float side = std::max(margin, std::ceil((narrowest - board.width) / 2));
    const float top = title.empty() ? margin : margin + line;
    const Rect bounds{board.x - side, board.y - top, board.width + 2 * side,
                      board.height + top + margin + line - space::small};
    const float middle = board.centre().x;

    const auto draw = [&](Scene& scene, const Replay& replay, PlaybackClock clock) {
        MazePicture moment = picture;
        moment.clock = clock;
        // The finished maze may have loops that were added after the carve.
        const bool settled =
            clock.steps >= replay.position() + 0.99 * flash_span(clock.steps_per_second);
        moment.replay = picture.carver != nullptr && replay.at_end() && settled ? nullptr : &replay;
        if (!replay.at_end()) moment.route = nullptr;
        if (!replay.at_end() && picture.carver != nullptr) {
            moment.start.reset();
            moment.goals = {};
        }
        scene.add(Box{bounds, palette.sea});
        draw_maze(scene, moment, view, palette);
        scene.add(fitted({title,
                          {middle, bounds.y + line * 0.7F},
                          20,
                          palette.on_sea,
                          Align::Centre,
                          Font::Bold},
                         bounds.width));
        scene.add(Text{progress_caption(options.page.footer, replay),
                       {bounds.x + space::large, bounds.bottom() - line * 0.6F},
                       14,
                       palette.on_sea});
    };
    write_replay_gif(path, std::move(recording), bounds, draw, progress);
}

}  // namespace skerry
