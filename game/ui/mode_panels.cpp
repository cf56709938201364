#include "ui/mode_panels.hpp"

#include "core/text.hpp"
#include "draw/icons.hpp"
#include "shared/mode_rules.hpp"

namespace skerry::window {

ToolButton action_tool(const game::World& world, std::string_view icon, std::string_view label,
                       std::string_view tooltip, game::Action action) {
    return {icon, label, tooltip, action, false, game::rules_of(world.mode).can(world, action)};
}

ToolButton undo_tool(const game::World& world) {
    return action_tool(world, icon::undo, "Undo", "Take back the last change (Ctrl+Z)",
                       game::Action::Undo);
}

ToolButton redo_tool(const game::World& world) {
    return action_tool(world, icon::redo, "Redo", "Make it again (Ctrl+Y)", game::Action::Redo);
}

std::vector<BigFigure> big_figures_of(const game::World& world) {
    if (const auto own = panels_of(world.mode).big_figures) return own(world);
    const Replay* const replay = world.stage().replay();
    const Cost cost = replay != nullptr ? replay->cost() : Cost{};
    return {{"Ratio", fmt::format("{:.1f}%", cost.ratio())},
            {"Added", with_commas(cost.adds)},
            {"Backtracks", with_commas(cost.backtracks)}};
}

}  // namespace skerry::window
