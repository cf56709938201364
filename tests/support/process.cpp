#include "support/process.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>

#include "core/random.hpp"

namespace skerry::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder() {
    do {
        path_ = fs::temp_directory_path() / fmt::format("skerry-test-{}", fresh_rng_number());
    } while (!fs::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string ScratchFolder::file(std::string_view name, std::string_view bytes) const {
    write_file(path_ / name, bytes);
    return *this / name;
}

std::size_t ScratchFolder::file_count() const {
    return std::distance(fs::directory_iterator(path_), {});
}

std::string shell_word(std::string_view word) {
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

Finished run_program(const std::vector<std::string>& words) {
    const ScratchFolder scratch;
    std::string command;
    for (const std::string& word : words) command += shell_word(word) + ' ';
    command += fmt::format(">{} 2>{} </dev/null", shell_word(scratch / "out"),
                           shell_word(scratch / "err"));
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents_of(scratch / "out"),
            contents_of(scratch / "err")};
}

Finished run_skerry(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), skerry_binary().string());
    return run_program(arguments);
}

std::string contents_of(const Path& path) {
    return read_file(path, std::size_t{1} << 30);
}

Path skerry_binary() {
    return SKERRY_BINARY;
}

Path source_folder() {
    return SKERRY_SOURCE;
}

std::optional<Path> shared_file(std::string_view name) {
    Path path = source_folder().parent_path() / "shared" / name;
    if (!fs::exists(path)) return std::nullopt;
    return path;
}

}  // namespace skerry::test
