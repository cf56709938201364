#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace skerry {

/// In zlib's format, which carries a checksum.
std::string deflated(std::string_view bytes);
/// Nothing, if the bytes are damaged or would give more than `limit`. Any that follow are ignored.
std::optional<std::string> inflated(std::string_view bytes, std::size_t limit);

}  // namespace skerry
