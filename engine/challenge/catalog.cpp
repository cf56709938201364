#include "challenge/catalog.hpp"

#include <algorithm>

#include "challenge/daily.hpp"
#include "challenge/level_index.hpp"
#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "island/ocean_file.hpp"
#include "island/share_code.hpp"

namespace skerry::embedded {
std::span<const EmbeddedFile> levels();
}

namespace skerry::challenge {
namespace {

std::vector<Level> load_shipped_levels() {
    std::vector<Level> levels;
    const auto files = embedded::levels();
    for (const Chapter& chapter : level_index()) {
        for (const IndexEntry& entry : chapter.levels) {
            const auto file = std::ranges::find(files, entry.id, &EmbeddedFile::name);
            if (file == files.end()) throw std::logic_error("a level in the index has no file");
            levels.push_back(
                {std::string(entry.id), make_level(island::parse_ocean(file->bytes)).board,
                 Best{entry.answer, entry.best_backtracks, true}, chapter.title, entry.teaser});
        }
    }
    return levels;
}

}  // namespace

std::span<const Level> shipped_levels() {
    static const std::vector<Level> levels = load_shipped_levels();
    return levels;
}

std::optional<Level> find_level(std::string_view id) {
    for (const Level& level : shipped_levels()) {
        if (same_name(level.id, id)) return level;
    }
    constexpr std::string_view daily = "daily";
    const std::string name = lower_case(trimmed(id));
    if (name == daily) return daily_level(today());
    const std::string_view date =
        std::string_view(name).substr(std::min(name.size(), daily.size() + 1));
    const bool is_dated = name.starts_with(daily) && !date.empty() &&
                          date.find_first_not_of("0123456789-") == date.npos;
    return is_dated ? std::optional(daily_level(parse_date(date))) : std::nullopt;
}

Level recognise_level(const island::Board& board) {
    Level level = make_level(board);
    for (const Level& shipped : shipped_levels()) {
        if (same_puzzle(shipped, level)) return shipped;
    }
    try {
        // A daily level's title reads as its id.
        const auto daily = find_level(board.title);
        if (daily && same_puzzle(*daily, level)) return *daily;
    } catch (const InputError&) {
        // A title such as "Daily 7" is only a title.
    }
    return level;
}

OpenedLevel open_level(std::string_view argument) {
    if (auto level = find_level(argument)) return {std::move(*level)};
    std::error_code no_such_file;
    const bool is_bare_word = argument.find_first_of("./\\:") == argument.npos;
    if (is_bare_word && !std::filesystem::exists(argument, no_such_file)) {
        refuse(
            "{} is not a level's id, a file or a share code; \"skerry challenge list\" has the ids",
            in_quotes(argument));
    }
    const island::Shared shared = island::open_code_or_file(argument);
    const Level level = recognise_level(shared.board);
    check_layout(level, shared.pits);
    island::Settings asked = shared.board.settings;
    asked.rng = 0;
    return {level, shared.pits, asked != level.board.settings};
}

}  // namespace skerry::challenge
