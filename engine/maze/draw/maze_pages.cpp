#include "maze/draw/maze_pages.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry {
namespace {

constexpr float millimetre = page_pixels_per_inch / 25.4F;
constexpr const Palette& page_palette = light_palette;

/// Makes `page` a sheet with its title and footer, and returns the room that is left.
Rect start_page(Scene& page, const PageSetup& setup, bool turned) {
    page.bounds = setup.paper == Paper::A4 ? Rect{0, 0, 210 * millimetre, 297 * millimetre}
                                           : Rect{0, 0, 215.9F * millimetre, 279.4F * millimetre};
    if (turned) std::swap(page.bounds.width, page.bounds.height);
    page.add(Box{page.bounds, page_palette.paper});
    Rect room = page.bounds.inset(14 * millimetre);
    if (!setup.title.empty()) {
        const Point anchor = room.cut_top(14 * millimetre).centre();
        page.add(fitted(
            {setup.title, anchor, 8 * millimetre, page_palette.ink, Align::Centre, Font::Bold},
            room.width));
    }
    const Point anchor = room.cut_bottom(7 * millimetre).centre();
    page.add(
        fitted({setup.footer, anchor, 2.8F * millimetre, page_palette.quiet_text, Align::Centre},
               room.width));
    return room;
}

/// Returns where the maze fell.
Rect print_maze(Scene& page, MazePicture picture, Rect room) {
    picture.medium = Medium::Paper;
    const GridSize size = picture.maze->size();
    const float half_wall = wall_thickness(BoardView(size, room).cell_size()) / 2;
    const BoardView view(size, room.inset(half_wall + 2 * millimetre));
    draw_maze(page, picture, view, page_palette);
    return view.board_rect().inset(-half_wall);
}

/// The rows and columns of `count` slots that leave mazes of this size largest.
GridSize best_slots(int count, GridSize maze, Rect room) {
    GridSize best;
    float largest_cell = 0;
    for (int cols = 1; cols <= count; ++cols) {
        const int rows = (count + cols - 1) / cols;
        const float cell = std::min(room.width / static_cast<float>(cols * maze.cols),
                                    room.height / static_cast<float>(rows * maze.rows));
        if (cell <= largest_cell) continue;
        largest_cell = cell;
        best = {rows, cols};
    }
    return best;
}

void add_sheets(std::vector<Scene>& pages, std::span<const MazePicture> pictures,
                const PageSetup& setup, int most_a_page) {
    const int count = static_cast<int>(pictures.size());
    const int sheet_count = (count + most_a_page - 1) / most_a_page;
    const int per_page = (count + sheet_count - 1) / sheet_count;
    Rect room;
    for (int index = 0; index < count; ++index) {
        const int place = index % per_page;
        if (place == 0) room = start_page(pages.emplace_back(), setup, false);
        const GridSize slots = best_slots(per_page, pictures.front().maze->size(), room);
        const Cell at{place / slots.cols, place % slots.cols};
        const float width = room.width / static_cast<float>(slots.cols);
        const float height = room.height / static_cast<float>(slots.rows);
        Rect slot{room.x + static_cast<float>(at.col) * width,
                  room.y + static_cast<float>(at.row) * height, width, height};
        slot.cut_top(6 * millimetre);
        const Rect drawn = print_maze(pages.back(), pictures[index], slot.inset(millimetre));
        pages.back().add(Text{std::to_string(index + 1),
                              {drawn.x, drawn.y - 3.5F * millimetre},
                              4.5F * millimetre,
                              page_palette.ink,
                              Align::Left,
                              Font::Bold});
    }
}

}  // namespace

Text fitted(Text text, float width) {
    const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
    const auto length = static_cast<float>(std::ranges::count_if(text.text, starts_character));
    constexpr float wide_character = 0.72F;  // of an em
    text.size = std::min(text.size, width / (wide_character * std::max(1.F, length)));
    return text;
}

Paper parse_paper(std::string_view text, std::string_view what) {
    if (same_name(text, "A4")) return Paper::A4;
    if (same_name(text, "Letter") || same_name(text, "US Letter")) return Paper::Letter;
    refuse("{} must be A4 or Letter, not {}", what, in_quotes(text));
}

void check_printable(std::size_t cell_count) {
    if (cell_count <= max_printed_cells) return;
    refuse("an SVG or a PDF holds at most {} cells, and this has {}: a PNG can hold more",
           with_commas(max_printed_cells), with_commas(cell_count));
}

Scene maze_page(const MazePicture& picture, const PageSetup& setup) {
    const GridSize size = picture.maze->size();
    check_printable(size.cell_count());
    Scene page;
    print_maze(page, picture, start_page(page, setup, size.cols > size.rows * 1.2));
    return page;
}

std::vector<Scene> worksheet_pages(std::span<const MazePicture> pictures, const PageSetup& setup) {
    if (pictures.empty()) refuse("a worksheet needs at least one maze");
    const GridSize size = pictures.front().maze->size();
    check_printable(2 * pictures.size() * size.cell_count());
    // A pencil needs cells of about 3 mm, so large mazes get more room.
    const int extent = std::max(size.rows, size.cols);
    const int most_a_page = extent <= 24 ? 6 : extent <= 38 ? 2 : 1;

    std::vector<Scene> pages;
    std::vector<MazePicture> puzzles(pictures.begin(), pictures.end());
    for (MazePicture& puzzle : puzzles) puzzle.route = nullptr;
    add_sheets(pages, puzzles, setup, most_a_page);
    PageSetup answers = setup;
    answers.title = setup.title.empty() ? "Answers" : setup.title + ": answers";
    add_sheets(pages, pictures, answers, most_a_page == 6 ? 12 : 6);
    return pages;
}

}  // namespace skerry
