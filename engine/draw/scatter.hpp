#pragma once

#include <cstdint>

#include "core/cell.hpp"

namespace skerry {

/// Bits that look random but follow from the cell, so that what they place never flickers. Each
/// `purpose` gives a pattern of its own.
constexpr std::uint32_t scatter(Cell cell, std::uint32_t purpose = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(cell.row) * 0x9E3779B1U +
                         static_cast<std::uint32_t>(cell.col) * 0x85EBCA77U +
                         (purpose + 1) * 0xC2B2AE3DU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return bits ^ bits >> 16;
}

/// The same as a share, from 0 up to 1.
constexpr float scatter_share(Cell cell, std::uint32_t purpose) {
    return static_cast<float>(scatter(cell, purpose) % 1024) / 1024;
}

}  // namespace skerry
