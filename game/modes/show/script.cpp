#include "modes/show/script.hpp"

#include <climits>

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "island/keys.hpp"
#include "island/ocean_file.hpp"
#include "island/share_code.hpp"
#include "modes/island/examples.hpp"
#include "modes/maze/commands.hpp"
#include "shared/playback.hpp"

namespace skerry::embedded {
std::span<const EmbeddedFile> shows();
}

namespace skerry::game::show {
namespace {

constexpr std::size_t longest_headline = 160;  // bytes
constexpr std::size_t longest_sentence = 600;
constexpr int largest_maze_extent = 200;

struct Entry {
    std::size_t line;
    std::string_view key;  // empty for a line with no colon, such as a row of a grid
    std::string_view value;
};

template <class Work>
void on_line(std::size_t line, Work work) {
    at_place(fmt::format("line {}", line), work);
}

std::string limited(std::string_view text, std::size_t most) {
    if (text.size() > most) refuse("this text is too long: the limit is {} bytes", most);
    return std::string(text);
}

/// Reads the keys that say what is on the board. Returns false for any other.
bool read_subject(Slide& slide, const Entry& entry) {
    if (same_name(entry.key, "example")) {
        slide.subject = row_named(island_mode::examples(), entry.value, "example").board;
    } else if (same_name(entry.key, "code")) {
        const island::Shared shared = island::parse_share_code(entry.value);
        slide.subject = island::with_pits(shared.board, shared.pits);
    } else if (same_name(entry.key, "maze")) {
        const auto [rows, cols] = parse_pair(entry.value, "maze", 1, largest_maze_extent);
        slide.subject = maze_mode::Generate{{rows, cols}, &maze::generators().front(), 0};
    } else {
        return false;
    }
    return true;
}

/// Reads the keys that every scene may have. Returns false for any other.
bool read_staging(Slide& slide, const Entry& entry) {
    const auto [line, key, value] = entry;
    if (same_name(key, "say")) {
        slide.sentence =
            limited(trimmed(slide.sentence + ' ' + std::string(value)), longest_sentence);
    } else if (same_name(key, "view")) {
        slide.view = parse_view(value, "view");
    } else if (same_name(key, "speed")) {
        slide.speed = parse_int(value, "speed", slowest_speed, fastest_speed);
    } else if (same_name(key, "from")) {
        slide.from = same_name(value, "end")
                         ? INT_MAX
                         : parse_int(value, "from, unless it is end,", 0, island::max_step_limit);
    } else if (same_name(key, "until") && same_name(value, "backtrack")) {
        slide.play.until_backtrack = true;
    } else if (same_name(key, "until")) {
        slide.play.until =
            parse_int(value, "until, unless it is backtrack,", 0, island::max_step_limit);
    } else {
        return false;
    }
    return true;
}

void read_setting(Slide& slide, const Entry& entry) {
    const auto [line, key, value] = entry;
    auto* const board = std::get_if<island::Board>(&slide.subject);
    auto* const generate = std::get_if<maze_mode::Generate>(&slide.subject);
    if (board != nullptr && island::find_key(key) != nullptr) {
        island::find_key(key)->read(*board, value, key);
    } else if (board != nullptr && same_name(key, "seed")) {
        board->ocean.place_seed(parse_cell(value, "seed"));
    } else if (generate != nullptr && same_name(key, "algorithm")) {
        generate->generator = &row_named(maze::generators(), value, "algorithm");
    } else if (generate != nullptr && same_name(key, "rng")) {
        generate->rng = parse_rng(value, "rng");
    } else if (generate != nullptr && same_name(key, "solve")) {
        slide.solver = &row_named(maze::solvers(), value, "solve");
    } else {
        refuse("{} is not a key of {} scene; those are say, view, speed, from, until, {}",
               in_quotes(key), board != nullptr ? "an island" : "a maze",
               board != nullptr ? "example, code, seed, " + names_in(island::all_keys())
                                : "maze, algorithm, rng, solve");
    }
}

/// The grid among a scene's entries, if there is one.
std::optional<island::Board> read_grid(std::span<const Entry> entries) {
    const std::size_t first_line = entries.front().line;
    std::vector<std::string_view> lines;
    for (const auto [line, key, value] : entries) {
        if (!key.empty()) continue;
        if (value.find_first_of(" \t") != value.npos || value.find_first_of(".#Ss") != 0) {
            refuse(
                "line {}: this is neither KEY: VALUE nor a row of . # and S; a sentence goes after "
                "\"say:\"",
                line);
        }
        lines.resize(line - first_line);
        lines.push_back(value);
    }
    if (lines.empty()) return std::nullopt;
    island::Board board = island::parse_ocean(lines, first_line);
    if (!board.title.empty()) {
        refuse("line {}: {} in this scene needs a key, such as \"say:\"", first_line,
               in_quotes(board.title));
    }
    return board;
}

void check_playable(const Slide& slide) {
    if (slide.play.until && slide.play.until < slide.from) refuse("until comes before from");
    const auto* const board = std::get_if<island::Board>(&slide.subject);
    if (board == nullptr) return;
    if (!board->ocean.seed) refuse("this scene needs a seed, an example, a code or a maze");
    island::check_depth(*board);
}

/// `entries` starts with the scene's own line. Without a board, it has that of the scene before.
Slide read_scene(std::span<const Entry> entries, const Slide* before) {
    const Entry& heading = entries.front();
    Slide slide;
    on_line(heading.line, [&] { slide.headline = limited(heading.value, longest_headline); });
    if (before != nullptr) slide.subject = before->subject;
    const auto grid = read_grid(entries);
    if (grid) slide.subject = *grid;

    bool has_board = grid.has_value();
    std::vector<Entry> settings;  // these wait for the board that they change
    for (const Entry& entry : entries.subspan(1)) {
        on_line(entry.line, [&] {
            if (entry.key.empty() || read_staging(slide, entry)) return;
            if (!read_subject(slide, entry)) return settings.push_back(entry);
            if (std::exchange(has_board, true)) refuse("this scene already has a board");
        });
    }
    for (const Entry& entry : settings) on_line(entry.line, [&] { read_setting(slide, entry); });
    on_line(heading.line, [&] { check_playable(slide); });
    return slide;
}

}  // namespace

Script parse_show(std::string_view text) {
    Script script;
    std::vector<Entry> scene;
    const auto end_scene = [&] {
        if (!scene.empty())
            script.push_back(read_scene(scene, script.empty() ? nullptr : &script.back()));
        scene.clear();
    };
    std::size_t number = 0;
    for (std::string_view line : text_lines(text)) {
        ++number;
        line = trimmed(line);
        if (line.empty() || line.starts_with("//")) continue;
        const std::size_t colon = line.find(':');
        const Entry entry = colon == line.npos ? Entry{number, "", line}
                                               : Entry{number, trimmed(line.substr(0, colon)),
                                                       trimmed(line.substr(colon + 1))};
        if (same_name(entry.key, "scene")) {
            end_scene();
            if (script.size() == max_scenes)
                refuse("line {}: a show has {} scenes at most", number, max_scenes);
        } else if (scene.empty()) {
            const bool is_title = entry.key.empty() || same_name(entry.key, "title") ||
                                  entry.key.find(' ') != line.npos;
            if (is_title && line.find_first_not_of(".#Ss") != line.npos) continue;
            refuse("line {}: a show starts with \"scene: A headline\"", number);
        }
        scene.push_back(entry);
    }
    end_scene();
    if (script.empty()) refuse("there are no scenes: start one with \"scene: A headline\"");
    return script;
}

std::string_view built_in_show_text() {
    return embedded::shows().front().bytes;
}

}  // namespace skerry::game::show
