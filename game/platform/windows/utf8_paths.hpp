#pragma once

// Every file of the Windows build starts with this one. Skerry's strings are UTF-8, and GCC 12.2
// reads them as Latin-1 when it makes a path of them. This is what later versions do.

#if __GNUC__ < 13

#include <filesystem>
#include <string_view>

template <>
inline auto std::filesystem::path::_S_convert<char>(const char* first, const char* last) {
    return __detail::__wstr_from_utf8(std::string_view(first, last - first));
}

#endif
