#pragma once

#include <string>
#include <vector>

namespace skerry {

struct FontFile {
    std::string path;
    int index = 0;  // which of the file's faces
    std::string family;
};

/// The installed outline fonts that have `character`, best first. This is all that Skerry asks of
/// the system about fonts. The first call is slow, and only one thread may call at a time.
std::vector<FontFile> system_fonts_with(char32_t character, bool bold);

}  // namespace skerry
