#include "core/disk.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace skerry {

std::error_code flush_to_disk(const std::filesystem::path& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    const int cause = descriptor >= 0 && fsync(descriptor) == 0 ? 0 : errno;
    if (descriptor >= 0) close(descriptor);
    const bool not_offered = cause == EINVAL || cause == ENOTSUP || cause == EACCES;
    return {not_offered ? 0 : cause, std::generic_category()};
}

}  // namespace skerry
