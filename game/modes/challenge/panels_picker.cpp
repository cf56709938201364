#include "modes/challenge/panels_picker.hpp"

#include <imgui.h>

#include "challenge/catalog.hpp"
#include "core/text.hpp"
#include "modes/challenge/advice.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/challenge/draw.hpp"
#include "modes/challenge/panels_medals.hpp"
#include "modes/challenge/records.hpp"
#include "modes/challenge/state.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

namespace mode = game::challenge_mode;

constexpr float tile_height = 96;

std::string tile_tooltip(const mode::Record& record) {
    const challenge::Level& level = record.level;
    std::string text =
        fmt::format("{}: {}. ", mode::title_of(level), counted(level.budget(), "pit"));
    if (!record.best_pits.empty()) {
        text += fmt::format("Your best is {}. ", counted(record.best_points, "backtrack"));
    }
    if (record.hints != challenge::HintStage::None) text += "You took a hint (?). ";
    return text.append(level.teaser);
}

void level_tile(Ui& ui, std::size_t index, float width) {
    const mode::State& state = game::challenge_of(ui.world);
    const mode::Record& record = state.records[index];
    const Palette& palette = ui.palette();
    const Item item =
        ui.item(fmt::format("level {}", index), {width, ui.px(tile_height)}, tile_tooltip(record));
    if (item.pressed) ui.send(mode::OpenLevel{static_cast<int>(index)});

    if (!ImGui::IsItemVisible()) return;
    Scene& scene = ui.canvas();
    const float corner = ui.px(12);
    scene.add(Box{item.rect, item.hovered ? palette.control : palette.backdrop, corner});
    if (index == state.current) scene.add(Box{item.rect, palette.accent, corner, ui.px(2)});
    Rect inside = item.rect.inset(ui.px(6));
    const Rect name = inside.cut_bottom(ui.px(16));
    const float size = ui.px(type::small);
    mode::draw_thumbnail(scene, inside, record.level.board.ocean, palette);
    scene.add(Text{ui.fitted(mode::title_of(record.level), name.width, size), name.centre(), size,
                   palette.text, Align::Centre});
    const float radius = ui.px(11);
    const Point badge{item.rect.right() - radius, item.rect.y + radius};
    if (record.medal() != challenge::Medal::None) {
        draw_medal(scene, badge, radius, record.medal(), true, palette);
    }
    if (record.hints == challenge::HintStage::None) return;
    const Point mark{item.rect.x + radius, badge.y};
    scene.add(disc(mark, ui.px(8), palette.route));
    scene.add(Text{"?", mark, size, palette.paper, Align::Centre, Font::Bold});
}

void level_tiles(Ui& ui, std::size_t first, std::size_t end) {
    const int to_a_row = std::clamp(static_cast<int>(ui.room().width / ui.px(100)), 1, 8);
    const float width = share_of_row(ui, to_a_row);
    for (std::size_t index = first; index < end; ++index) {
        if ((index - first) % to_a_row != 0) same_row();
        level_tile(ui, index, width);
    }
}

}  // namespace

void chapter_list(Ui& ui) {
    const auto levels = challenge::shipped_levels();

    for (std::size_t first = 0, end = 0; first < levels.size(); first = end) {
        while (end < levels.size() && levels[end].chapter == levels[first].chapter) ++end;
        const auto records =
            std::span(game::challenge_of(ui.world).records).subspan(first, end - first);
        heading(ui,
                fmt::format("{}  ·  {} of {}", levels[first].chapter,
                            mode::count_medals(records, challenge::Medal::Bronze), end - first));
        gap(ui, -space::tight);
        level_tiles(ui, first, end);
    }
}

void other_levels(Ui& ui) {
    heading(ui, "Your other levels");
    const std::size_t first = challenge::shipped_levels().size();
    const std::size_t end = game::challenge_of(ui.world).records.size();
    if (first == end) {
        paragraph(ui, "Dailies, levels that you make and codes  that you paste gather here.");
    }
    level_tiles(ui, first, end);
}

}  // namespace skerry::window
