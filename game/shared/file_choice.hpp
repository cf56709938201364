#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/file_format.hpp"
#include "core/files.hpp"

namespace skerry::game {

/// What has been typed into a file dialog, and which file that means.
class FileChoice {
public:
    enum class Answer : std::uint8_t { Folder, File, WouldReplace };

    /// For opening.
    FileChoice() = default;
    /// For saving. A name that ends in none of `formats` gets the first.
    explicit FileChoice(std::span<const FileFormat> formats) : formats_(formats) {}

    Path folder;
    std::string name;  // or a whole path, which may start with ~

    /// Makes `place` the folder, by its plainest name.
    void enter(const Path& place);
    Path path() const;
    /// Changes only an ending that names a format, so "Class 4.2" keeps its ".2".
    void set_format(std::string_view extension);

    /// For Enter and the main button. However often they repeat, they never choose to replace.
    Answer accept();
    /// Whether to offer replacing: accept() has met a file, and the name still means that file.
    bool offers_replacing() const { return in_the_way_ == path(); }

private:
    bool names_format(const Path& path) const;

    std::span<const FileFormat> formats_;
    std::optional<Path> in_the_way_;
};

}  // namespace skerry::game
