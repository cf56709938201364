#include "shared/preferences.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "shared/playback.hpp"

namespace skerry::game {
namespace {

using nlohmann::json;

constexpr int preferences_version = 1;
constexpr std::string_view preferences_name = "settings.json";
constexpr std::array<std::string_view, 3> theme_names{"dark", "light", "high-contrast"};

json object_in(std::string_view text) {
    // Only flat values are settings. Dropping the rest also keeps deep nesting off the stack.
    const auto is_flat = [](int depth, json::parse_event_t, const json&) { return depth < 2; };
    json parsed = json::parse(text, is_flat, false);
    return parsed.is_object() ? parsed : json::object();
}

json as_json(const Preferences& preferences) {
    return {{"theme", theme_names[static_cast<std::size_t>(preferences.theme)]},
            {"reduced_motion", preferences.reduced_motion},
            {"sound", preferences.sound},
            {"speed", preferences.speed},
            {"text_step", preferences.text_step},
            {"display", preferences.display},
            {"text_size", preferences.text_size},
            {"site", preferences.site}};
}

std::string saved_text(const Path& folder) {
    try {
        return read_file(folder / preferences_name, 1 << 16);
    } catch (const InputError&) {
        return "";
    }
}

}  // namespace

Preferences parse_preferences(std::string_view text) {
    json saved = object_in(text);
    Preferences preferences;
    const auto read_switch = [&](const char* key, bool& value) {
        if (saved[key].is_boolean()) value = saved[key];
    };
    const auto read_number = [&](const char* key, int& value, int least, int most) {
        const json& number = saved[key];
        if (number.is_number_integer() && number >= least && number <= most) value = number;
    };
    for (std::size_t index = 0; index < theme_names.size(); ++index) {
        if (saved["theme"] == theme_names[index]) preferences.theme = static_cast<Theme>(index);
    }
    read_switch("reduced_motion", preferences.reduced_motion);
    read_switch("sound", preferences.sound);
    read_number("speed", preferences.speed, slowest_speed, fastest_speed);
    read_number("text_step", preferences.text_step, 0, largest_text_step);
    read_number("display", preferences.display, 0, 99);
    read_number("text_size", preferences.text_size, 0, text_sizes.size() - 1);
    if (saved["site"].is_string()) preferences.site = saved["site"];
    return preferences;
}

Preferences load_preferences(const Path& folder) {
    return parse_preferences(saved_text(folder));
}

void save_preferences(const Path& folder, const Preferences& before, const Preferences& now) {
    json saved = object_in(saved_text(folder));
    if (saved["version"].is_number() && saved["version"] > preferences_version) return;
    saved["version"] = preferences_version;
    const json unchanged = as_json(before);
    const json chosen = as_json(now);
    for (const auto& setting : chosen.items()) {
        if (setting.value() != unchanged.at(setting.key())) saved[setting.key()] = setting.value();
    }
    write_file(folder / preferences_name, saved.dump(2) + '\n');
}

}  // namespace skerry::game
