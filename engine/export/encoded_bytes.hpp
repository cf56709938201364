#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <utility>

#include "core/error.hpp"

namespace skerry {

/// Collects what a C library encodes. No exception may pass through C, so a failure is only noted
/// while the library runs, and refused once it has returned.
class EncodedBytes {
public:
    /// For the library's callback. False if there is no room.
    static bool append(void* self, const void* bytes, std::size_t count) noexcept {
        EncodedBytes& encoded = *static_cast<EncodedBytes*>(self);
        try {
            encoded.bytes_.append(static_cast<const char*>(bytes), count);
        } catch (const std::exception&) {
            encoded.overflowed_ = true;
        }
        return !encoded.overflowed_;
    }

    /// Call after the library: refuses if it ran out of room.
    void check() const {
        if (overflowed_) refuse("there is not enough memory for this picture");
    }

    std::size_t size() const { return bytes_.size(); }
    std::string take() { return std::exchange(bytes_, {}); }

private:
    std::string bytes_;
    bool overflowed_ = false;
};

}  // namespace skerry
