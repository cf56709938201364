#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "maze/grids/cells.hpp"

namespace skerry::maze {

/// Something for each of the 256 symbols.
template <class Value>
struct BySymbol {
    std::array<Value, 256> values{};

    Value& operator[](char symbol) { return values[static_cast<unsigned char>(symbol)]; }
    const Value& operator[](char symbol) const {
        return values[static_cast<unsigned char>(symbol)];
    }
};

using Tally = BySymbol<std::int64_t>;

/// The symbols that occur, the commonest first, without the space.
std::string by_frequency(const Tally& tally);

/// Gives every character, and every field of a table, a symbol of one byte. ASCII stands for
/// itself, and box-drawing lines of all weights that point the same ways share a symbol.
class Alphabet {
public:
    /// Stands for whatever comes after the bytes have run out.
    static constexpr char other = '\xFF';

    char symbol_for(std::string_view spelling) {
        const bool is_ascii =
            spelling.size() == 1 && static_cast<unsigned char>(spelling[0]) < 0x80;
        return is_ascii ? spelling[0] : spelling.empty() ? ' ' : symbol_beyond_ascii(spelling);
    }
    /// A symbol for each character of UTF-8.
    std::string symbols_for(std::string_view text);
    std::string spelling_of(std::string_view symbols) const;
    std::string spelling_of(char symbol) const { return spelling_of({&symbol, 1}); }

    /// The ways that a box-drawing symbol's lines point. Any other symbol has none.
    static Sides arms_of(char symbol) {
        const unsigned place = static_cast<unsigned char>(symbol) - first_box;
        return {place <= side_bits ? place : 0};
    }

private:
    static constexpr unsigned first_box = 0x80;

    char symbol_beyond_ascii(std::string_view spelling);

    std::map<std::string, char, std::less<>> symbols_;
    BySymbol<std::string> spellings_;
    unsigned next_ = first_box + side_bits + 1;
};

}  // namespace skerry::maze
