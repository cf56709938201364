#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/files.hpp"

namespace skerry::test {

/// A new empty folder that is removed, with all it holds, at the end of its scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const Path& path() const { return path_; }
    std::string operator/(std::string_view name) const { return (path_ / name).string(); }
    /// Writes a file here and returns its path.
    std::string file(std::string_view name, std::string_view bytes) const;
    std::size_t file_count() const;

private:
    Path path_;
};

struct Finished {
    int exit_code = 0;
    std::string out;
    std::string err;
};

/// Makes `word` one word of a shell command, whatever it holds.
std::string shell_word(std::string_view word);
Finished run_program(const std::vector<std::string>& words);
Finished run_skerry(std::vector<std::string> arguments);

std::string contents_of(const Path& path);
Path skerry_binary();
Path source_folder();
/// A file in the folder `shared` beside the checkout, if it is there.
std::optional<Path> shared_file(std::string_view name);

}  // namespace skerry::test
