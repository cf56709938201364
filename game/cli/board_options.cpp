#include "cli/board_options.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "island/keys.hpp"
#include "island/share_code.hpp"

namespace skerry::cli {
namespace {

/// --NAME VALUE sets a key, --NAME switches it on and --no-NAME off.
void apply_key_flags(const Arguments& arguments, island::Board& board) {
    for (const island::Key& key : island::all_keys()) {
        const std::string on = fmt::format("--{}", key.name);
        const std::string off = fmt::format("--no-{}", key.name);
        if (arguments.has(on) && arguments.has(off)) refuse("{} contradicts {}", on, off);
        if (const auto value = arguments.text(on)) key.read(board, *value, on);
        if (arguments.has(off)) key.read(board, "off", off);
    }
}

}  // namespace

std::vector<Option> board_options(const std::vector<Option>& more) {
    std::vector<Option> options{
        {"OCEAN", "", "An ocean file or a share code; flags override its settings"},
        {"--rows", "N", "Rows of open ocean, up to 256 (20)"},
        {"--cols", "N", "Columns of open ocean, up to 256 (30)"},
        {"--seed", "R,C", "The island's first cell (the file's, else the centre)"},
        {"--target", "N", "The island size to reach (50)"},
        {"--rule", "tip|coast", "Grow beside the newest cell, or beside any (tip)"},
        {"--randomize", "", "Shuffle the candidates instead of sorting them"},
        {"--rng", "N", "Fix all chance (a fresh number, which is shown)"},
        {"--sprinkle", "PERCENT", "Turn this share of the open water into pits"},
        {"--no-precheck", "", "Search even when too little water is in reach"},
        {"--limit", "N", "End as TOO COMPLEX after this many steps (150000)"},
        {"--look-ahead", "", "Give up on a branch with too little water in reach"},
        {"--fewest-exits", "", "Try the candidates with fewest water neighbours first"},
        {"--no-randomize", "", "Override the file's randomize key"},
        {"--precheck", "", "Override the file's precheck key"},
        {"--no-look-ahead", "", "Override the file's look-ahead key"},
        {"--no-fewest-exits", "", "Override the file's fewest-exits key"},
    };
    options.insert(options.end(), more.begin(), more.end());
    return options;
}

island::Board board_from(const Arguments& arguments) {
    const auto file = arguments.text("OCEAN");
    island::Board board{.settings = {.rng = fresh_rng_number()}};
    if (file) {
        const island::Shared opened = island::open_code_or_file(*file, board.settings.rng);
        board = island::with_pits(opened.board, opened.pits);
    }

    const auto extent = [&](std::string_view name, int otherwise) {
        return arguments.parsed(name, parse_int, 1, island::max_ocean_extent).value_or(otherwise);
    };
    const GridSize drawn = board.ocean.size();
    const GridSize wanted{extent("--rows", drawn.rows), extent("--cols", drawn.cols)};
    if (file && wanted != drawn) {
        refuse("--rows and --cols ask for {}, but the ocean in {} is {}", to_string(wanted), *file,
               to_string(drawn));
    }
    board.ocean.resize(wanted);

    apply_key_flags(arguments, board);
    if (const auto seed = arguments.parsed("--seed", parse_cell)) board.ocean.place_seed(*seed);
    return board;
}

}  // namespace skerry::cli
