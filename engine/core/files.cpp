#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <iostream>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/system.hpp"
#include "core/text.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

bool is_standard_input(const Path& path) {
    return path == "-";
}

/// Where a chain of links ends, even if no file is there yet.
Path end_of_links(Path path, std::error_code& error) {
    for (std::error_code absent; !error && fs::is_symlink(path, absent);) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

}  // namespace

std::string input_name(const Path& path) {
    return is_standard_input(path) ? "standard input" : path.string();
}

std::string read_file(const Path& path, std::size_t byte_limit) {
    const auto check_length = [&](std::uintmax_t length) {
        if (length <= byte_limit) return;
        refuse("{} is too large: the limit is {} bytes", input_name(path), with_commas(byte_limit));
    };
    std::string bytes;
    std::ifstream file;
    if (is_standard_input(path)) {
        if (std::cin.eof()) refuse("only one file can come from standard input");
    } else {
        std::error_code no_size;  // pipes have none, so the limit is also checked while reading
        if (const auto size = fs::file_size(path, no_size); !no_size) {
            check_length(size);
            bytes.reserve(static_cast<std::size_t>(size));
        }
        file.open(path, std::ios::binary);
    }
    std::istream& stream = is_standard_input(path) ? std::cin : file;
    for (std::array<char, 1 << 14> chunk{}; stream;) {
        stream.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
        check_length(bytes.size());
    }
    if (!stream.eof()) refuse("cannot read {}: {}", input_name(path), last_error().message());
    return bytes;
}

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}

AtomicFile::AtomicFile(const Path& path) : shown_(path) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (!fs::status_known(old)) refuse_for(error);  // such as links that go round in a circle
    error.clear();
    // GCC's absolute() would make a local folder of \\server\share.
    destination_ =
        end_of_links(path.has_root_directory() ? path : fs::current_path(error) / path, error);
    if (error) refuse_for(error);
    if (fs::exists(old)) {
        if (!fs::is_regular_file(old)) refuse("cannot write {}: not a plain file", path.string());
        // Renaming would replace even a read-only file, so ask for the right to write first.
        if (!std::ofstream(destination_, std::ios::app)) refuse_for(last_error());
    }
    draft_ = destination_.parent_path() / fmt::format(".skerry-{}.part", fresh_rng_number());
    stream_.open(draft_, std::ios::binary);
    if (!stream_) refuse_for(last_error());
    if (fs::exists(old)) fs::permissions(draft_, old.permissions(), error);
}

AtomicFile::~AtomicFile() {
    stream_.close();
    std::error_code already_renamed;
    fs::remove(draft_, already_renamed);
}

void AtomicFile::write(std::string_view bytes) {
    stream_.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (!stream_) refuse_for(last_error());
}

void AtomicFile::commit() {
    stream_.close();
    if (!stream_) refuse_for(last_error());
    // A disk may reorder writes, and a new name that arrived before its bytes would be empty.
    std::error_code error = flush_to_disk(draft_);
    if (!error) fs::rename(draft_, destination_, error);
    if (!error) error = flush_to_disk(destination_.parent_path());
    if (error) refuse_for(error);
}

void AtomicFile::refuse_for(std::error_code cause) const {
    refuse("cannot write {}: {}", shown_.string(), cause.message());
}

void write_file(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace skerry
