#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>

namespace skerry {

using Path = std::filesystem::path;

/// The whole file, or all of standard input for the path "-". Refuses one that cannot be read or is
/// longer than `byte_limit`.
std::string read_file(const Path& path, std::size_t byte_limit);
/// What a message calls a file that is read.
std::string input_name(const Path& path);

/// Lower case, with its dot: ".png".
std::string extension_of(const Path& path);

/// Writes beside `path` and takes its place only on commit(), so that a failure, a cancel, a kill
/// or a power cut never leaves half a file or harms the old one. A link is written through.
class AtomicFile {
public:
    explicit AtomicFile(const Path& path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    /// Returns once the file is safely on the disk.
    void commit();

private:
    [[noreturn]] void refuse_for(std::error_code cause) const;

    Path shown_;
    Path destination_;
    Path draft_;
    std::ofstream stream_;
};

void write_file(const Path& path, std::string_view bytes);

}  // namespace skerry
