#include "island/share_code.hpp"

#include <algorithm>
#include <bit>
#include <filesystem>

#include "core/error.hpp"
#include "core/text.hpp"
#include "island/code_bits.hpp"
#include "island/keys.hpp"
#include "island/ocean_file.hpp"

// A code's symbols are a version and the contents. Version 2 is version 1 followed by a goal.
// Either may end with a mark, which a reader that knows of none passes over.

namespace skerry::island {
namespace {

constexpr int newest_code_version = 2;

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

Shared take_shared(BitReader& bits, int version) {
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
    find_key("title")->read(board, title, "the title");

    Ocean dug = board.ocean;
    for (int left = bits.take_number(size.cell_count()); left > 0; --left) {
        const Cell pit = shared.pits.emplace_back(take_cell());
        if (!dug.is_water(pit) || pit == dug.seed) refuse("no pit can go on {}", to_string(pit));
        dug.terrain[pit] = Terrain::Pit;
    }
    if (version >= 2) {
        board.goal = all_goals[static_cast<std::size_t>(bits.take_number(all_goals.size() - 1))];
        if (board.goal == Goal::Landfall && bits.take_flag()) board.ocean.place_finish(take_cell());
    }
    if (!bits.is_at_end() && bits.take_flag())
        shared.mark = bits.take_number(default_step_limit / 2);
    return shared;
}

Shared with_default_rng(Shared shared, RngNumber default_rng) {
    Settings& settings = shared.board.settings;
    if (settings.rng == 0 && !settings.randomize) settings.rng = default_rng;
    return shared;
}

bool is_file(std::string_view name) {
    std::error_code no_such_file;
    return std::filesystem::exists(name, no_such_file);
}

}  // namespace

std::string share_code(const Board& board, std::span<const Cell> pits, std::optional<int> mark) {
    const GridSize size = board.ocean.size();
    BitWriter bits;
    const auto put_cell = [&](Cell cell) {
        bits.put(cell.row, bits_below(size.rows));
        bits.put(cell.col, bits_below(size.cols));
    };
    bits.put(code_version_of(board), symbol_bits);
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
    if (code_version_of(board) >= 2) bits.put_number(static_cast<std::uint64_t>(board.goal));
    if (board.goal == Goal::Landfall) {
        const std::optional<Cell> finish = board.finish();
        bits.put(finish.has_value(), 1);
        if (finish) put_cell(*finish);
    }
    if (mark) {
        bits.put(1, 1);  // the last symbol is padded with zeros
        bits.put_number(*mark);
    }
    return sealed_code(bits.symbols());
}

int code_version_of(const Board& board) {
    return board.goal == Goal::Struggle ? 1 : 2;
}

bool looks_like_share_code(std::string_view argument) {
    if (starts_as_code(argument)) return true;
    const std::string_view head = argument.substr(0, max_share_code_bytes);
    return !find_codes(head).empty() && !is_file(argument);
}

Shared parse_found_code(const FoundCode& code) {
    if (!code.fault.empty()) refuse("{}", code.fault);
    BitReader bits(code.symbols);
    const auto version = static_cast<int>(bits.take(symbol_bits));
    if (version > newest_code_version) {
        refuse("this share code is from a newer version of Skerry (format {}; this reads up to {})",
               version, newest_code_version);
    }
    return at_place("this share code is damaged", [&] { return take_shared(bits, version); });
}

Shared parse_share_code(std::string_view text) {
    const std::vector<FoundCode> codes = find_codes(text);
    if (codes.empty()) refuse("there is no share code in this text: one starts with \"skerry:\"");
    // A quoted message repeats a code, and a link's visible copy is often cut short.
    const FoundCode* whole = nullptr;
    for (const FoundCode& code : codes) {
        if (!code.fault.empty()) continue;
        if (whole != nullptr && whole->symbols != code.symbols) {
            refuse("this text holds {} share codes, and only one can be opened",
                   with_commas(codes.size()));
        }
        whole = &code;
    }
    return parse_found_code(whole != nullptr ? *whole : codes.front());
}

Board with_pits(Board board, std::span<const Cell> pits) {
    for (const Cell pit : pits) board.ocean.terrain[pit] = Terrain::Pit;
    if (board.budget) board.budget = std::max(0, *board.budget - static_cast<int>(pits.size()));
    return board;
}

Shared parse_code_or_ocean(std::string_view text, RngNumber default_rng) {
    try {
        return {parse_ocean(text, default_rng), {}};
    } catch (const InputError&) {
        if (text.size() > max_share_code_bytes || find_codes(text).empty()) throw;
    }
    return with_default_rng(parse_share_code(text), default_rng);
}

Shared open_code_or_file(std::string_view argument, RngNumber default_rng) {
    if (looks_like_share_code(argument))
        return with_default_rng(parse_share_code(argument), default_rng);
    const std::string text = read_file(argument, max_ocean_file_bytes);
    return at_place(input_name(argument), [&] { return parse_code_or_ocean(text, default_rng); });
}

}  // namespace skerry::island
