#pragma once

#include <span>
#include <string_view>

namespace skerry {

/// A file that cmake/embed.cmake compiled into the binary.
struct EmbeddedFile {
    std::string_view name;  // without folder or extension
    std::string_view bytes;
};

}  // namespace skerry
