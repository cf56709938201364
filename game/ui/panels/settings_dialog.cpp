#include <fmt/core.h>

#include "platform/display.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {

void settings_dialog(Ui& ui) {
    game::Preferences preferences = ui.world.preferences;
    const bool closes = dialog(ui, "Settings", ui.px(400), [&] {
        static constexpr std::array themes{
            Choice{"Dark", "For a screen (T)"}, Choice{"Light", "For a bright room (T)"},
            Choice{"High contrast", "For a weak projector, or low vision (T)"}};
        if (const auto theme = segmented(ui, themes, static_cast<int>(preferences.theme))) {
            preferences.theme = static_cast<Theme>(*theme);
        }
        preferences.reduced_motion ^=
            toggle(ui, "Reduced motion", preferences.reduced_motion,
                   "No confetti, ripples, popping cells or rushed replays");
        preferences.sound ^= toggle(ui, "Sound", preferences.sound,
                                    "Pitch follows depth, so a backtrack is heard falling (M)");
        heading(ui, "Fullscreen on");
        for (int index = 0; const std::string& name : Video::display_names()) {
            if (menu_item(ui, fmt::format("Display {}: {}", index, name),
                          "The display for F11 and the show", index == preferences.display)) {
                preferences.display = index;
            }
            ++index;
        }
    });
    if (preferences != ui.world.preferences) ui.send(game::SetPreferences{preferences});
    if (closes) ui.send(game::Dialog::None);
}

}  // namespace skerry::window
