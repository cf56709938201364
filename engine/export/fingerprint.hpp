#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

namespace skerry {

/// 64 bits that stand for a sequence of values, so that two sequences compare at a glance.
class Fingerprint {
public:
    template <class... Values>
    Fingerprint with(const Values&... values) const {
        Fingerprint longer = *this;
        (longer.add(values), ...);
        return longer;
    }
    std::uint64_t bits() const { return bits_; }

    friend bool operator==(Fingerprint, Fingerprint) = default;

private:
    void add(std::integral auto value) {
        bits_ = (bits_ ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15;
        bits_ ^= bits_ >> 29;
    }
    void add(float value) { add(std::bit_cast<std::uint32_t>(value)); }
    void add(Fingerprint other) { add(other.bits_); }
    void add(std::string_view bytes) { add(std::hash<std::string_view>{}(bytes)); }
    template <class Value>
    void add(std::span<const Value> values) {
        add(std::string_view(reinterpret_cast<const char*>(values.data()), values.size_bytes()));
    }

    std::uint64_t bits_ = 0x243F6A8885A308D3;
};

}  // namespace skerry
