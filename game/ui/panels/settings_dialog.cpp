#include <fmt/core.h>

#include "platform/display.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {

void settings_dialog(Ui& ui) {
    game::Preferences preferences = ui.world.preferences;
    const bool closes = dialog(ui, "Settings", ui.px(400), [&] {
        static constexpr std::array themes{Theme::Light, Theme::Dark, Theme::HighContrast};
        static constexpr std::array theme_names{
            Choice{"Day", "The bright sea (T)"}, Choice{"Night", "A dark sea, for a dark room (T)"},
            Choice{"High contrast", "For a weak projector, or low vision (T)"}};
        const auto chosen = std::ranges::find(themes, preferences.theme) - themes.begin();
        if (const auto theme = segmented(ui, theme_names, static_cast<int>(chosen))) {
            preferences.theme = themes[*theme];
        }
        static constexpr std::array sizes{Choice{"100%"}, Choice{"115%"}, Choice{"130%"},
                                          Choice{"150%"}};
        heading(ui, "Text size");
        preferences.text_size =
            segmented(ui, sizes, preferences.text_size).value_or(preferences.text_size);
        if (ui.compact())
            paragraph(ui, "It grows only as far as this window can hold the controls.");
        preferences.reduced_motion ^= toggle(ui, "Reduced motion", preferences.reduced_motion,
                                             "No waves, hops, bounces, rain or rushed replays");
        preferences.sound ^=
            toggle(ui, "Sound", preferences.sound,
                   "Plops whose pitch follows depth, splashes, and a tune for each ending (M)");
        const std::vector<std::string> displays = Video::display_names();
        if (!displays.empty()) heading(ui, "Fullscreen on");
        for (int index = 0; const std::string& name : displays) {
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
