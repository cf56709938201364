#include "maze/formats/text/alphabet.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace skerry::maze {
namespace {

/// Indexed by the bits of the sides that they point to.
constexpr std::array<std::string_view, 16> box_lines{
    "",   "╵╹",    "╴╸",     "┘┛╝╯╛╜",  "╶╺",     "└┗╚╰╘╙",  "─━═╌┄",   "┴┻╩╧╨┷┸",
    "╷╻", "│┃║╎┆", "┐┓╗╮╕╖", "┤┫╣╡╢┨┥", "┌┏╔╭╒╓", "├┣╠╞╟┠┝", "┬┳╦╤╥┯┰", "┼╋╬╪╫"};

}  // namespace

std::string by_frequency(const Tally& tally) {
    std::string symbols;
    for (int byte = 0; byte < 256; ++byte) {
        if (tally.values[byte] > 0 && byte != ' ') symbols += static_cast<char>(byte);
    }
    std::ranges::stable_sort(symbols, std::greater{}, [&](char symbol) { return tally[symbol]; });
    return symbols;
}

char Alphabet::symbol_beyond_ascii(std::string_view spelling) {
    if (const auto known = symbols_.find(spelling); known != symbols_.end()) return known->second;
    if (spelling == "\u00A0" || spelling == "\u3000") return ' ';
    const auto box = std::ranges::find_if(box_lines, [&](std::string_view alike) {
        return spelling.size() == 3 && alike.find(spelling) != alike.npos;
    });
    const auto arms = static_cast<unsigned>(box - box_lines.begin());
    if (arms > side_bits && static_cast<char>(next_) == other) return other;
    const auto symbol = static_cast<char>(arms <= side_bits ? first_box + arms : next_++);
    symbols_.emplace(spelling, symbol);
    if (spellings_[symbol].empty()) spellings_[symbol] = spelling;
    return symbol;
}

std::string Alphabet::symbols_for(std::string_view text) {
    constexpr std::string_view as_emoji = "\uFE0F";  // says how to draw the character before it
    std::string symbols;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view character = character_at(text, at);
        at += character.size();
        if (character != as_emoji) symbols += symbol_for(character);
    }
    return symbols;
}

std::string Alphabet::spelling_of(std::string_view symbols) const {
    std::string text;
    for (const char symbol : symbols) {
        if (static_cast<unsigned char>(symbol) < first_box) {
            text += symbol;
        } else {
            text += symbol == other ? std::string_view("…") : spellings_[symbol];
        }
    }
    return text;
}

}  // namespace skerry::maze
