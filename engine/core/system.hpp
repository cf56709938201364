#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <system_error>
#include <vector>

// With draw/text/system_fonts.hpp, this is all that the engine asks of the system. Each folder of
// game/platform/ answers in its own way.

namespace skerry {

/// Returns once a file's bytes, or a folder's list of names, would survive a power cut. Where the
/// system cannot promise that, as on some network drives, that is no error.
std::error_code flush_to_disk(const std::filesystem::path& path);

std::optional<std::filesystem::path> home_folder();
/// Where settings, progress and work are kept, made if need be.
std::optional<std::filesystem::path> data_folder();

/// The roots of all disks, where there is more than one root.
std::vector<std::filesystem::path> drives();

/// The most bytes that this program could be given.
std::uint64_t memory_limit();
/// Uninitialised memory for std::free that is about to be used all over, or null.
void* allocate_pages(std::size_t bytes);

/// Runs `task` beside the window's frames: on a thread, or in a browser in the gaps between them.
std::future<void> start_in_background(std::function<void()> task);
/// Long work calls this every few milliseconds. Where it has no thread, the frames get their turn.
void give_way();

}  // namespace skerry
