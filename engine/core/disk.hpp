#pragma once

#include <filesystem>
#include <system_error>

namespace skerry {

/// Returns once a file's bytes, or a folder's list of names, would survive a power cut. Where the
/// system cannot promise that, as on some network drives, that is no error.
std::error_code flush_to_disk(const std::filesystem::path& path);

}  // namespace skerry
