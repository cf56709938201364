#include "shared/file_choice.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "core/system.hpp"
#include "core/text.hpp"

namespace skerry::game {
namespace {

/// \\server\share, which GCC's paths take for a folder on the current drive.
bool is_on_share(const Path& path) {
    return path.has_root_directory() && path.string().starts_with(R"(\\)");
}

/// Explorer's "Copy as path" puts a whole path in quotation marks.
std::string_view unquoted(std::string_view typed) {
    if (typed.size() < 2 || !typed.starts_with('"') || !typed.ends_with('"')) return typed;
    const std::string_view inside = typed.substr(1, typed.size() - 2);
    return Path(inside).has_root_directory() ? inside : typed;
}

Path with_home_spelled_out(std::string_view typed) {
    const auto home = home_folder();
    Path path = typed;
    if (!home || path.empty() || *path.begin() != "~") return path;
    return home->string().append(typed.substr(1));
}

}  // namespace

void FileChoice::enter(const Path& place) {
    std::error_code unreadable;
    folder = is_on_share(place) ? Path("\\" + place.lexically_normal().string())
                                : std::filesystem::weakly_canonical(place, unreadable);
    if (unreadable) folder = place;
}

Path FileChoice::path() const {
    const Path typed = with_home_spelled_out(unquoted(trimmed(name)));
    Path meant = is_on_share(typed) ? typed : folder / typed;
    std::error_code absent;
    const bool is_folder = !meant.has_filename() || std::filesystem::is_directory(meant, absent);
    if (!formats_.empty() && !is_folder && !names_format(meant)) meant += formats_.front().name;
    return meant;
}

void FileChoice::set_format(std::string_view extension) {
    Path typed = unquoted(trimmed(name));
    if (names_format(typed)) typed.replace_extension();
    name = typed.string().append(extension);
}

FileChoice::Answer FileChoice::accept() {
    const Path meant = path();
    std::error_code absent;
    if (std::filesystem::is_directory(meant, absent)) return Answer::Folder;
    if (formats_.empty() || !std::filesystem::exists(meant, absent)) return Answer::File;
    in_the_way_ = meant;
    return Answer::WouldReplace;
}

bool FileChoice::names_format(const Path& path) const {
    return std::ranges::count(formats_, extension_of(path), &FileFormat::name) > 0;
}

}  // namespace skerry::game
