#pragma once

#include <bit>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "core/error.hpp"

// Bits to the symbols of a share code, and back.

namespace skerry::island {

inline constexpr std::string_view code_alphabet =
    "0123456789abcdefghjkmnpqrstvwxyz";  // Crockford's
inline constexpr int symbol_bits = 5;

class BitWriter {
public:
    void put(std::uint64_t value, int bits) {
        while (bits-- > 0) bits_.push_back(((value >> bits) & 1) != 0);
    }
    /// Exp-Golomb: the smaller the number, the fewer its bits.
    void put_number(std::uint64_t number) {
        const int width = static_cast<int>(std::bit_width(number + 1));
        put(0, width - 1);
        put(number + 1, width);
    }
    std::size_t size() const { return bits_.size(); }

    std::string symbols() const {
        std::string text((size() + symbol_bits - 1) / symbol_bits, 0);
        for (std::size_t at = 0; at < size(); ++at) {
            if (bits_[at]) text[at / symbol_bits] |= static_cast<char>(16 >> at % symbol_bits);
        }
        for (char& symbol : text) symbol = code_alphabet[symbol];
        return text;
    }

private:
    std::vector<bool> bits_;
};

class BitReader {
public:
    explicit BitReader(std::string_view symbols) : symbols_(symbols) {}

    std::uint64_t take(int bits) {
        std::uint64_t value = 0;
        for (; bits > 0; --bits, ++at_) {
            if (is_at_end()) refuse("it ends too soon");
            const std::size_t symbol = code_alphabet.find(symbols_[at_ / symbol_bits]);
            value = value << 1 | (symbol >> (symbol_bits - 1 - at_ % symbol_bits) & 1);
        }
        return value;
    }
    bool is_at_end() const { return at_ / symbol_bits >= symbols_.size(); }
    bool take_flag() { return take(1) != 0; }
    int take_number(std::size_t most = std::numeric_limits<int>::max()) {
        int zeros = 0;
        while (zeros < 32 && !take_flag()) ++zeros;
        const std::uint64_t number = (std::uint64_t{1} << zeros | take(zeros)) - 1;
        if (number > most) refuse("a number in it is out of range");
        return static_cast<int>(number);
    }

private:
    std::string_view symbols_;
    std::size_t at_ = 0;
};

}  // namespace skerry::island
