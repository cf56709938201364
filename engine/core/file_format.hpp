#pragma once

#include <algorithm>
#include <span>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace skerry {

struct FileFormat {
    std::string_view name;  // the extension, with its dot
    std::string_view description;
};

/// Refuses a path whose extension is none of `formats`.
inline void check_format(const Path& path, std::span<const FileFormat> formats) {
    if (std::ranges::count(formats, extension_of(path), &FileFormat::name) > 0) return;
    refuse("cannot write {}: the name must end in one of {}", path.string(), names_in(formats));
}

}  // namespace skerry
