#pragma once

// Copies of kept work on the disk. No file is ever changed, so windows cannot harm each other's.

#include <string>
#include <string_view>
#include <vector>

#include "core/files.hpp"

namespace skerry::game {

class WorkFiles {
public:
    static constexpr std::size_t most_copies = 20;

    WorkFiles(const Path& data_folder, std::string_view mode_name);

    /// Oldest first.
    std::vector<Path> copies() const;
    /// A name that comes after those of all the copies.
    Path next_name() const;
    /// Also removes the copies that are too old to keep.
    void write(const Path& name, std::string_view text) const;
    /// Refuses a copy that is damaged, or from a newer version.
    static std::string read(const Path& copy);

private:
    Path folder_;
    std::string prefix_;
};

}  // namespace skerry::game
