#pragma once

#include <algorithm>
#include <span>
#include <string_view>

namespace skerry {

/// A file that cmake/embed.cmake compiled into the binary.
struct EmbeddedFile {
    std::string_view name;  // without folder or extension
    std::string_view bytes;
};

namespace embedded {

std::span<const EmbeddedFile> fonts();
/// The source files that the Code view shows.
std::span<const EmbeddedFile> sources();

inline std::string_view source_named(std::string_view name) {
    return std::ranges::find(sources(), name, &EmbeddedFile::name)->bytes;
}

}  // namespace embedded
}  // namespace skerry
