#include "core/system.hpp"

#include <shlobj.h>
#include <windows.h>

#include <cstdlib>

#include "core/files.hpp"

namespace skerry {
namespace {

std::optional<Path> known_folder(const KNOWNFOLDERID& which) {
    wchar_t* name = nullptr;
    std::optional<Path> folder;
    if (SUCCEEDED(SHGetKnownFolderPath(which, 0, nullptr, &name))) folder = name;
    CoTaskMemFree(name);
    return folder;
}

}  // namespace

std::error_code flush_to_disk(const Path& path) {
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    nullptr, OPEN_EXISTING, 0, nullptr);
    const bool is_open = file != INVALID_HANDLE_VALUE;
    const DWORD cause = is_open && FlushFileBuffers(file) ? ERROR_SUCCESS : GetLastError();
    if (is_open) CloseHandle(file);
    // A folder cannot be opened so. The file system keeps its own journal of names.
    const bool not_offered =
        !is_open || cause == ERROR_INVALID_FUNCTION || cause == ERROR_NOT_SUPPORTED;
    return {not_offered ? 0 : static_cast<int>(cause), std::system_category()};
}

std::optional<Path> home_folder() {
    return known_folder(FOLDERID_Profile);
}

std::optional<Path> data_folder() {
    const std::optional<Path> base = known_folder(FOLDERID_RoamingAppData);
    if (!base) return std::nullopt;
    Path folder = *base / "skerry";
    std::error_code error;
    std::filesystem::create_directory(folder, error);
    if (error) return std::nullopt;
    return folder;
}

std::vector<Path> drives() {
    std::vector<Path> roots;
    const DWORD in_use = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        if ((in_use >> (letter - 'A') & 1) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
    }
    return roots;
}

std::uint64_t memory_limit() {
    MEMORYSTATUSEX memory{.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return memory.ullTotalPhys;
}

void* allocate_pages(std::size_t bytes) {
    return std::malloc(bytes);
}

}  // namespace skerry
