#include "island/share_code.hpp"

#include <libdeflate.h>

#include <algorithm>
#include <bit>

#include "core/error.hpp"
#include "core/text.hpp"
#include "island/code_bits.hpp"
#include "island/keys.hpp"
#include "island/ocean_file.hpp"

// A code is the prefix, a version symbol, the contents and a CRC-32 of those two, at five bits a
// symbol. Later versions may change only the contents, so that this one can name them as newer.

namespace skerry::island {
namespace {

constexpr std::string_view code_prefix = "skerry:";  // Windows allows no colon in a file name
constexpr int code_version = 1;
constexpr int checksum_symbols = 7;

std::string checksum_of(std::string_view symbols) {
    BitWriter bits;
    bits.put(libdeflate_crc32(0, symbols.data(), symbols.size()), checksum_symbols * symbol_bits);
    return bits.symbols();
}

/// The lengths of the stretches of water and of pits by turns, in reading order.
void put_stretches(BitWriter& bits, std::span<const Terrain> cells) {
    bits.put(cells.front() == Terrain::Pit, 1);
    for (auto start = cells.begin(); start != cells.end();) {
        const auto end = std::find_if(start, cells.end(), [&](Terrain t) { return t != *start; });
        bits.put_number(end - start - 1);
        start = end;
    }
}

/// Drawn shapes are shorter as stretches, and sprinkled ones as a bit a cell.
void put_terrain(BitWriter& bits, std::span<const Terrain> cells) {
    BitWriter trial;
    put_stretches(trial, cells);
    const bool as_stretches = trial.size() < cells.size();
    bits.put(as_stretches, 1);
    if (as_stretches) return put_stretches(bits, cells);
    for (const Terrain cell : cells) bits.put(cell == Terrain::Pit, 1);
}

void take_terrain(BitReader& bits, std::span<Terrain> cells) {
    const auto terrain = [](bool pit) { return pit ? Terrain::Pit : Terrain::Water; };
    if (!bits.take_flag()) {
        for (Terrain& cell : cells) cell = terrain(bits.take_flag());
        return;
    }
    for (bool pit = bits.take_flag(); !cells.empty(); pit = !pit) {
        const int length = 1 + bits.take_number(cells.size() - 1);
        std::ranges::fill(cells.first(length), terrain(pit));
        cells = cells.subspan(length);
    }
}

void put_settings(BitWriter& bits, const Settings& settings) {
    const bool own_limit = settings.step_limit != default_step_limit;
    bits.put_number(settings.target);
    for (const bool flag : {settings.rule == Rule::Coast, settings.randomize, settings.precheck,
                            settings.look_ahead, settings.fewest_exits, own_limit}) {
        bits.put(flag, 1);
    }
    if (own_limit) bits.put_number(settings.step_limit);
    const int rng_width = static_cast<int>(std::bit_width(settings.rng));
    bits.put_number(rng_width);
    bits.put(settings.rng, rng_width);
}

/// Through the key, so that a code is held to the same limits as a file.
void take_key(BitReader& bits, Board& board, std::string_view name) {
    find_key(name)->read(board, std::to_string(bits.take_number()), name);
}

void take_settings(BitReader& bits, Board& board) {
    Settings& settings = board.settings;
    take_key(bits, board, "target");
    settings.rule = bits.take_flag() ? Rule::Coast : Rule::Tip;
    for (bool* flag :
         {&settings.randomize, &settings.precheck, &settings.look_ahead, &settings.fewest_exits}) {
        *flag = bits.take_flag();
    }
    if (bits.take_flag()) take_key(bits, board, "limit");
    settings.rng = bits.take(bits.take_number(64));
}

int bits_below(int extent) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(extent - 1)));
}

Shared take_shared(BitReader& bits) {
    Shared shared;
    Board& board = shared.board;
    const GridSize size{1 + bits.take_number(max_ocean_extent - 1),
                        1 + bits.take_number(max_ocean_extent - 1)};
    const auto take_cell = [&] {
        return Cell{static_cast<int>(bits.take(bits_below(size.rows))),
                    static_cast<int>(bits.take(bits_below(size.cols)))};
    };
    board.ocean.terrain = Grid<Terrain>(size);
    take_terrain(bits, board.ocean.terrain.values());
    if (bits.take_flag()) board.ocean.place_seed(take_cell());
    take_settings(bits, board);
    if (bits.take_flag()) take_key(bits, board, "budget");

    std::string title;
    for (int left = bits.take_number(); left > 0; --left) title += static_cast<char>(bits.take(8));
    if (const auto lines = text_lines(title); !lines.empty()) {
        find_key("title")->read(board, lines.front(), "the title");
    }

    Ocean dug = board.ocean;
    for (int left = bits.take_number(size.cell_count()); left > 0; --left) {
        const Cell pit = shared.pits.emplace_back(take_cell());
        if (!dug.is_water(pit) || pit == dug.seed) refuse("no pit can go on {}", to_string(pit));
        dug.terrain[pit] = Terrain::Pit;
    }
    return shared;
}

/// In lower case, without what mail and chat programs and their users put around and inside codes.
std::string without_litter(std::string_view text) {
    constexpr std::array<std::string_view, 9> wide_litter{
        "\u00A0", "\u00AD", "\u200B", "\uFEFF", "“", "”", "‘", "’", "–"};
    constexpr std::string_view litter = " \t\r\n<>|-=\"'`()[].,*";
    std::string kept;
    while (!text.empty()) {
        const auto* const wide =
            std::ranges::find_if(wide_litter, [&](auto mark) { return text.starts_with(mark); });
        const bool is_wide = wide != wide_litter.end();
        if (!is_wide && litter.find(text.front()) == litter.npos) kept += text.front();
        text.remove_prefix(is_wide ? wide->size() : 1);
    }
    return lower_case(kept);
}

/// The version symbol and the contents, once they have passed the checksum.
std::string checked_symbols(std::string_view text) {
    if (text.size() > max_share_code_bytes) {
        refuse("this is too long for a share code: the limit is {} bytes",
               with_commas(max_share_code_bytes));
    }
    if (!looks_like_share_code(text)) refuse("a share code starts with \"{}\"", code_prefix);
    std::string symbols = without_litter(text).substr(code_prefix.size());
    for (char& symbol : symbols) {
        if (symbol == 'o') symbol = '0';
        if (symbol == 'i' || symbol == 'l') symbol = '1';
    }
    if (const auto stray = symbols.find_first_not_of(code_alphabet); stray != symbols.npos) {
        refuse("this share code is mistyped at {}", in_quotes(symbols.substr(stray, 8)));
    }
    const std::size_t length = std::max<std::size_t>(symbols.size(), checksum_symbols + 1);
    std::string body = symbols.substr(0, length - checksum_symbols);
    if (body + checksum_of(body) != symbols) {
        refuse("this share code is mistyped or cut short: its checksum does not match");
    }
    return body;
}

}  // namespace

std::string share_code(const Board& board, std::span<const Cell> pits) {
    const GridSize size = board.ocean.size();
    BitWriter bits;
    const auto put_cell = [&](Cell cell) {
        bits.put(cell.row, bits_below(size.rows));
        bits.put(cell.col, bits_below(size.cols));
    };
    bits.put(code_version, symbol_bits);
    bits.put_number(size.rows - 1);
    bits.put_number(size.cols - 1);
    put_terrain(bits, board.ocean.terrain.values());
    bits.put(board.ocean.seed.has_value(), 1);
    if (board.ocean.seed) put_cell(*board.ocean.seed);
    put_settings(bits, board.settings);
    bits.put(board.budget.has_value(), 1);
    if (board.budget) bits.put_number(*board.budget);
    bits.put_number(board.title.size());
    for (const unsigned char byte : board.title) bits.put(byte, 8);
    bits.put_number(pits.size());
    for (const Cell pit : pits) put_cell(pit);
    return sealed_code(bits.symbols());
}

std::string sealed_code(std::string_view symbols) {
    return fmt::format("{}{}{}", code_prefix, symbols, checksum_of(symbols));
}

bool looks_like_share_code(std::string_view text) {
    constexpr std::size_t head = 256;
    return without_litter(text.substr(0, head)).starts_with(code_prefix);
}

Shared parse_share_code(std::string_view text) {
    const std::string symbols = checked_symbols(text);
    BitReader bits(symbols);
    if (const auto version = bits.take(symbol_bits); version > code_version) {
        refuse("this share code is from a newer version of Skerry (format {}; this reads up to {})",
               version, code_version);
    }
    return at_place("this share code is damaged", [&] { return take_shared(bits); });
}

Board with_pits(Board board, std::span<const Cell> pits) {
    for (const Cell pit : pits) board.ocean.terrain[pit] = Terrain::Pit;
    if (board.budget) board.budget = std::max(0, *board.budget - static_cast<int>(pits.size()));
    return board;
}

Shared open_code_or_file(std::string_view argument, RngNumber default_rng) {
    if (!looks_like_share_code(argument)) return {open_ocean(argument, default_rng), {}};
    Shared shared = parse_share_code(argument);
    Settings& settings = shared.board.settings;
    if (settings.rng == 0 && !settings.randomize) settings.rng = default_rng;
    return shared;
}

}  // namespace skerry::island
