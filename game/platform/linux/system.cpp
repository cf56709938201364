#include "core/system.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>

#include "core/files.hpp"

namespace skerry {
namespace {

/// An empty or relative value counts as none: it would mean another folder at each launch.
std::optional<Path> folder_in_variable(const char* name) {
    const char* const value = std::getenv(name);
    if (value == nullptr || !Path(value).is_absolute()) return std::nullopt;
    return value;
}

void* allocate_with_advice(std::size_t bytes, std::size_t page, int advice) {
    const std::size_t rounded = (bytes + page - 1) / page * page;
    void* memory = std::aligned_alloc(page, rounded);
    if (memory != nullptr) madvise(memory, rounded, advice);
    return memory;
}

}  // namespace

std::error_code flush_to_disk(const Path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int cause = descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno;
    if (descriptor >= 0) close(descriptor);
    const bool not_offered = cause == EINVAL || cause == ENOTSUP || cause == EACCES;
    return {not_offered ? 0 : cause, std::generic_category()};
}

std::optional<Path> home_folder() {
    return folder_in_variable("HOME");
}

/// By the XDG Base Directory Specification. SDL's own takes an empty variable for the root folder.
std::optional<Path> data_folder() {
    std::optional<Path> base = folder_in_variable("XDG_DATA_HOME");
    if (const auto home = home_folder(); home && !base) base = *home / ".local/share";
    if (!base) return std::nullopt;
    Path folder = *base / "skerry";
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        std::error_code has_no_permissions;
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, has_no_permissions);
    }
    if (error) return std::nullopt;
    return folder;
}

std::vector<Path> drives() {
    return {};
}

std::uint64_t memory_limit() {
    const auto bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
    std::uint64_t container_limit = 0;
    if (!(std::ifstream("/sys/fs/cgroup/memory.max") >> container_limit)) return bytes;
    return std::min(bytes, container_limit);
}

void* allocate_pages(std::size_t bytes) {
    // A step north or south in a wide maze lands on another page, so small pages cost dearly.
    constexpr std::size_t large_page = 2 << 20;
    if (bytes >= large_page) return allocate_with_advice(bytes, large_page, MADV_HUGEPAGE);
    // Asking for all the pages at once is far cheaper than faulting them in one by one.
    constexpr std::size_t page = 4096;
    if (bytes >= 32 * page) return allocate_with_advice(bytes, page, MADV_POPULATE_WRITE);
    return std::malloc(bytes);
}

}  // namespace skerry
