#include "core/user_folders.hpp"

#include <cstdlib>
#include <system_error>

namespace skerry {
namespace {

/// An empty or relative value counts as none: it would mean another folder at each launch.
std::optional<Path> folder_in_variable(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr || !Path(value).is_absolute()) return std::nullopt;
    return value;
}

}  // namespace

std::optional<Path> home_folder() {
    return folder_in_variable("HOME");
}

std::optional<Path> xdg_data_folder() {
    std::optional<Path> base = folder_in_variable("XDG_DATA_HOME");
    if (const auto home = home_folder(); home && !base) base = *home / ".local/share";
    if (!base) return std::nullopt;
    Path folder = *base / "skerry";
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        std::error_code has_no_permissions;
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, has_no_permissions);
    }
    if (error) return std::nullopt;
    return folder;
}

}  // namespace skerry
