#include "maze/formats/picture_note.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace skerry::maze {

std::string note_text(const PictureNote& note) {
    std::string text = fmt::format("wall {}; passage {}", note.wall, note.passage);
    for (const Cell cell : note.start) text += fmt::format("; start {},{}", cell.row, cell.col);
    for (const Cell cell : note.goals) text += fmt::format("; goal {},{}", cell.row, cell.col);
    return note.blocks ? text + "; blocks" : text;
}

std::optional<PictureNote> parse_note(std::string_view text) {
    constexpr int most_pixels = 10'000;
    if (text.empty()) return std::nullopt;
    PictureNote note;
    try {
        for (const std::string_view entry : split(text, ';')) {
            const std::string_view key = entry.substr(0, entry.find(' '));
            const std::string_view value = entry.substr(key.size());
            if (key == "wall") note.wall = parse_int(value, key, 1, most_pixels);
            if (key == "passage") note.passage = parse_int(value, key, 1, most_pixels);
            if (key == "blocks") note.blocks = true;
            if (key == "start") note.start = {parse_cell(value, key)};
            if (key == "goal") note.goals.push_back(parse_cell(value, key));
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    // The first releases did not say so, but drew only a maze of blocks with walls as wide as
    // passages.
    note.blocks |= note.wall == note.passage && note.wall > 1;
    return note;
}

}  // namespace skerry::maze
