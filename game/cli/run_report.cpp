#include "cli/run_report.hpp"

#include <fmt/color.h>

#include "cli/terminal.hpp"
#include "core/text.hpp"
#include "draw/palette.hpp"
#include "replay/log.hpp"

namespace skerry::cli {
namespace {

struct CellLook {
    std::string_view plain;
    std::string_view on_colour;  // two characters wide, which is about square
    Colour colour;
};

Grid<CellLook> looks_of(const island::Board& board, const island::Run& run) {
    const Palette& palette = dark_palette;
    Grid<CellLook> looks(board.ocean.size(), {".", "  ", palette.water});
    for_each_cell(looks.size(), [&](Cell cell) {
        if (!board.ocean.is_water(cell)) looks[cell] = {"#", "  ", palette.pit};
    });
    for (std::size_t index = 0; index < run.island.size(); ++index) {
        const Cell cell = run.island[index];
        looks[cell] = {"o", "  ", palette.land};
        if (board.settings.rule != island::Rule::Tip || index + 1 == run.island.size()) continue;
        constexpr std::array<std::string_view, 4> arrows{"↑ ", "← ", "→ ", "↓ "};
        for (const Side side : all_sides) {
            if (neighbour(cell, side) != run.island[index + 1]) continue;
            looks[cell].on_colour = arrows[static_cast<std::size_t>(side)];
        }
    }
    looks[run.island.front()] = {"S", "()", palette.seed};
    return looks;
}

std::string board_text(const island::Board& board, const island::Run& run) {
    const Grid<CellLook> looks = looks_of(board, run);
    const bool coloured = wants_colour();
    const auto terminal_colour = [](Colour c) { return fmt::rgb(c.red, c.green, c.blue); };
    std::string text;
    for_each_cell(looks.size(), [&](Cell cell) {
        const CellLook look = looks[cell];
        const auto style =
            fmt::fg(terminal_colour(dark_palette.ink)) | fmt::bg(terminal_colour(look.colour));
        text += coloured ? fmt::format(style, "{}", look.on_colour) : std::string(look.plain);
        if (cell.col + 1 == looks.size().cols) text += '\n';
    });
    return text;
}

}  // namespace

void print_json(const Json& json) {
    print(json.dump() + '\n');
}

Json cells_json(std::span<const Cell> cells) {
    Json list = Json::array();
    for (const Cell cell : cells) list.push_back({cell.row, cell.col});
    return list;
}

Json run_json(const island::Run& run, double grow_ms) {
    return {{"outcome", key_of(run.verdict.outcome)},
            {"adds", run.cost.adds},
            {"backtracks", run.cost.backtracks},
            {"ratio", run.cost.ratio()},
            {"reachable", run.reachable},
            {"island", cells_json(run.island)},
            {"grow_ms", grow_ms}};
}

std::string run_text(const island::Board& board, const island::Run& run) {
    return fmt::format(
        "{}{}\n{}\n"
        "Island size      {} of {}, rule {}\n"
        "Cells added      {}\n"
        "Backtracks       {}\n"
        "Backtrack ratio  {:.1f}% (50% is the ceiling)\n"
        "Work undone      {:.1f}%\n"
        "In reach         {}\n",
        board.title.empty() ? "" : board.title + '\n', board_text(board, run),
        log_line(run.verdict), with_commas(run.island.size()), with_commas(board.settings.target),
        name_of(board.settings.rule), with_commas(run.cost.adds), with_commas(run.cost.backtracks),
        run.cost.ratio(), run.cost.work_undone(), counted(run.reachable, "cell"));
}

}  // namespace skerry::cli
