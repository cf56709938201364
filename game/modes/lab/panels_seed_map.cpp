#include <fmt/core.h>

#include "core/text.hpp"
#include "island/sweep.hpp"
#include "modes/island/state.hpp"
#include "modes/lab/draw.hpp"
#include "modes/lab/mapping.hpp"
#include "modes/lab/panels.hpp"
#include "modes/lab/state.hpp"
#include "replay/log.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

void extreme_seed_button(Ui& ui, const island::SeedMap& map, std::string_view name, Cell seed) {
    const Rect row{ui.room().x, ui.room().y, ui.room().width, ui.row()};
    if (ui.mouse_in(row)) ui.point_at(seed, ui.palette().route);
    const std::string label = fmt::format("▶ {0} {1}: {2} ✗###{0}", name, to_string(seed),
                                          with_commas(map.results[seed]->cost.backtracks));
    if (button(ui, label, {.tooltip = "Watch this run in Island mode", .align = Align::Left})) {
        ui.send(game::lab_mode::RunFrom{seed});
    }
}

void pointed_seed_figures(Ui& ui, Cell seed, island::Result result) {
    heading(ui, "From " + to_string(seed));
    const float half = share_of_row(ui, 2);
    figure_tile(ui, half, "Backtracks", with_commas(result.cost.backtracks), ui.palette().bad, "");
    same_row();
    figure_tile(ui, half, "Ratio", fmt::format("{:.1f}%", result.cost.ratio()), ui.palette().text,
                "");
    paragraph(ui, log_line(result.outcome),
              {type::body, colour_of(result.outcome, ui.palette()), Font::Bold});
}

}  // namespace

void seed_map_controls(Ui& ui) {
    island::Settings settings = game::island_of(ui.world).board.settings;
    heading(ui, "Your island's board");
    search_controls(ui, settings);
    if (settings != game::island_of(ui.world).board.settings)
        ui.send(game::lab_mode::SetSettings{settings});
}

void seed_map_figures(Ui& ui) {
    paragraph(ui, "Each cell shows how many backtracks the island takes when the seed goes there.");
    const island::SeedMap* const map = game::lab_of(ui.world).map.get();
    if (map == nullptr) return;
    const Rect legend = ui.place({0, ui.px(34)}, "A log scale, as costs span many powers of ten");
    game::lab_mode::draw_seed_map_legend(ui.canvas(), legend, *map, ui.palette());
    for (const Outcome outcome : all_outcomes) {
        fact(ui, log_line(outcome), counted(map->count(outcome), "seed"));
    }
    if (map->cheapest) {
        heading(ui, "Of those that succeed");
        extreme_seed_button(ui, *map, "Cheapest", *map->cheapest);
        extreme_seed_button(ui, *map, "Dearest", *map->dearest);
    }
    const auto seed = ui.world.stage().pointed_cell();
    if (seed && map->results.contains(*seed) && map->results[*seed]) {
        pointed_seed_figures(ui, *seed, *map->results[*seed]);
    }
}

std::vector<BigFigure> seed_map_big_figures(const game::World& world) {
    std::vector<BigFigure> figures;
    for (const Outcome outcome : all_outcomes) {
        const auto& map = game::lab_of(world).map;
        figures.push_back(
            {std::string(log_line(outcome)), map ? with_commas(map->count(outcome)) : "–"});
    }
    return figures;
}

}  // namespace skerry::window
