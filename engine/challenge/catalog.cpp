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
    const std::vector<IndexChapter> index = level_index();
    for (const IndexChapter& chapter : index) {
        for (const IndexEntry& entry : chapter.levels) {
            const auto file = std::ranges::find(files, entry.id, &EmbeddedFile::name);
            if (file == files.end()) throw std::logic_error("a level in the index has no file");
            levels.push_back({std::string(entry.id),
                              make_level(island::parse_ocean(file->bytes)).board,
                              Best{entry.answer, entry.best_points, true}, chapter.title,
                              entry.teaser, &chapter == &index.back()});
        }
    }
    return levels;
}

std::vector<Chapter> load_chapters() {
    std::vector<Chapter> loaded;
    std::span<const Level> rest = shipped_levels();
    for (const IndexChapter& chapter : level_index()) {
        loaded.push_back(
            {chapter.title, chapter.about, rest.first(chapter.levels.size()), rest.front().expert});
        rest = rest.subspan(chapter.levels.size());
    }
    return loaded;
}

}  // namespace

std::span<const Level> shipped_levels() {
    static const std::vector<Level> levels = load_shipped_levels();
    return levels;
}

std::span<const Chapter> chapters() {
    static const std::vector<Chapter> loaded = load_chapters();
    return loaded;
}

std::optional<Level> find_level(std::string_view id, Progress& progress) {
    for (const Level& level : shipped_levels()) {
        if (same_name(level.id, id)) return level;
    }
    constexpr std::string_view daily = "daily";
    const std::string name = lower_case(trimmed(id));
    if (name == daily) return daily_level(today(), progress);
    const std::string_view date =
        std::string_view(name).substr(std::min(name.size(), daily.size() + 1));
    const bool is_dated = name.starts_with(daily) && !date.empty() &&
                          date.find_first_not_of("0123456789-") == date.npos;
    return is_dated ? std::optional(daily_level(parse_date(date), progress)) : std::nullopt;
}

std::optional<Level> find_level(std::string_view id) {
    Progress unwatched;
    return find_level(id, unwatched);
}

Level recognise_level(const island::Board& board, Progress& progress) {
    Level level = make_level(board);
    for (const Level& shipped : shipped_levels()) {
        if (same_puzzle(shipped, level)) return shipped;
    }
    if (const auto date = daily_date(board)) {
        Level daily = daily_level(*date, progress);
        if (same_puzzle(daily, level)) return daily;
    }
    return level;
}

Level recognise_level(const island::Board& board) {
    Progress unwatched;
    return recognise_level(board, unwatched);
}

OpenedLevel open_level(const island::Shared& shared) {
    const Level level = recognise_level(shared.board);
    check_layout(level, shared.pits);
    island::Settings asked = shared.board.settings;
    asked.rng = 0;
    return {level, shared.pits, asked != level.board.settings};
}

OpenedLevel open_level(std::string_view argument) {
    if (auto level = find_level(argument)) return {std::move(*level)};
    std::error_code no_such_file;
    const bool is_bare_word = argument.find_first_of("./\\:") == argument.npos && argument != "-" &&
                              !island::looks_like_share_code(argument);
    if (is_bare_word && !std::filesystem::exists(argument, no_such_file)) {
        refuse(
            "{} is not a level's id, a file or a share code; \"skerry challenge list\" has the ids",
            in_quotes(argument));
    }
    return open_level(island::open_code_or_file(argument));
}

}  // namespace skerry::challenge
