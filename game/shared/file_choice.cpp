#include "shared/file_choice.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "core/system.hpp"
#include "core/text.hpp"

namespace skerry::game {
namespace {

Path with_home_spelled_out(std::string_view typed) {
    const auto home = home_folder();
    if (!home || (typed != "~" && !typed.starts_with("~/"))) return typed;
    return home->string().append(typed.substr(1));
}

}  // namespace

Path FileChoice::path() const {
    Path meant = folder / with_home_spelled_out(trimmed(name));
    std::error_code absent;
    const bool is_folder = !meant.has_filename() || std::filesystem::is_directory(meant, absent);
    if (!formats_.empty() && !is_folder && !names_format(meant)) meant += formats_.front().name;
    return meant;
}

void FileChoice::set_format(std::string_view extension) {
    Path typed = trimmed(name);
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
