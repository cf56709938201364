#include <cctype>

#include "core/text.hpp"
#include "ui/list.hpp"
#include "ui/mode_panels.hpp"
#include "ui/views/views.hpp"

namespace skerry::window {
namespace {

constexpr float mono_width = 0.61F;  // of an em

/// The function in a source file: what follows `template`, up to the brace that closes it.
std::vector<std::string_view> function_lines(std::string_view source) {
    std::vector<std::string_view> lines = text_lines(source);
    const auto first = std::ranges::find_if(
        lines, [](std::string_view line) { return line.starts_with("template"); });
    return {first + 1, std::find(first, lines.end(), "}") + 1};
}

int running_line(const game::World& world, std::span<const std::string_view> lines) {
    const game::Stage& stage = world.stage();
    if (!stage.narrator) return -1;
    const std::vector<std::string_view> run = stage.narrator->lines_run(*stage.replay());
    if (run.empty()) return -1;
    const auto piece = run[static_cast<std::size_t>(slow_phase(world).value_or(0) *
                                                    static_cast<double>(run.size()))];
    const auto found = std::ranges::find_if(
        lines, [&](std::string_view line) { return line.find(piece) != line.npos; });
    return found == lines.end() ? -1 : static_cast<int>(found - lines.begin());
}

bool is_word_part(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

Colour token_colour(std::string_view token, std::string_view after, const Palette& palette) {
    static constexpr auto keywords =
        std::to_array<std::string_view>({"auto", "bool", "break", "const", "continue", "do", "else",
                                         "for", "if", "return", "void", "while"});
    if (token == "true") return palette.good;
    if (token == "false") return palette.bad;
    if (std::ranges::count(keywords, token) > 0) return palette.warning;
    return is_word_part(token.front()) && after.starts_with('(') ? palette.accent : palette.text;
}

/// A comment in capitals is one of the labels, and is drawn as a badge.
void draw_comment(Scene& scene, std::string_view comment, Point at, float size,
                  const Palette& palette) {
    const bool is_label =
        std::ranges::none_of(comment, [](char c) { return c >= 'a' && c <= 'z'; });
    if (is_label) {
        const bool is_success = comment.ends_with("BASE CASE") || comment.ends_with("ROUTE");
        const Colour colour = comment.ends_with("BACKTRACK") ? palette.bad
                              : is_success                   ? palette.good
                                                             : palette.accent;
        const float width = (static_cast<float>(comment.size()) + 1) * size * mono_width;
        scene.add(Box{{at.x - size * mono_width / 2, at.y - size * 0.56F, width, size * 1.12F},
                      colour,
                      size / 3});
    }
    scene.add(Text{std::string(comment), at, size,
                   is_label ? palette.on_accent : palette.quiet_text, Align::Left, Font::Mono});
}

void draw_code_line(Ui& ui, Scene& scene, std::string_view line, Point start, float size) {
    const float advance = ui.text_width("0000000000", size, Font::Mono) / 10;
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == line.npos) return;
    start.x -= advance * static_cast<float>(indent) / 2;  // half the file's indent saves room
    for (std::size_t at = indent; at < line.size();) {
        const Point place{start.x + advance * static_cast<float>(at), start.y};
        const std::string_view rest = line.substr(at);
        if (rest.starts_with("//")) return draw_comment(scene, rest, place, size, ui.palette());
        const auto end = std::ranges::find_if(
            rest, [&](char c) { return is_word_part(c) != is_word_part(rest.front()); });
        const std::string_view token =
            rest.substr(0, std::min<std::size_t>(end - rest.begin(), rest.find("//")));
        at += token.size();
        scene.add(Text{std::string(token), place, size,
                       token_colour(token, line.substr(at), ui.palette()), Align::Left,
                       Font::Mono});
    }
}

}  // namespace

void code_view(Ui& ui, Rect rect, float size) {
    const game::Stage& stage = ui.world.stage();
    const auto own_source = panels_of(ui.world.mode).source;
    if (!stage.narrator && (stage.playback || own_source == nullptr)) {
        return write_lines(ui, rect, "The code is shown for runs that backtrack.", size,
                           ui.palette().quiet_text);
    }
    const auto lines = function_lines(stage.narrator ? stage.narrator->source() : own_source());
    const int running = running_line(ui.world, lines);

    float columns = 0;
    for (const std::string_view line : lines) {
        const auto indent = static_cast<float>(std::min(line.find_first_not_of(' '), line.size()));
        columns = std::max(columns, static_cast<float>(line.size()) - indent / 2);
    }
    size = std::min(size, std::floor(rect.width / (columns + 3) / mono_width));
    const float pitch = std::floor(
        std::clamp(rect.height / static_cast<float>(lines.size()), size * 1.2F, size * 1.6F));
    list(ui, "code", rect, static_cast<int>(lines.size()), pitch, std::max(running, 0),
         [&](Scene& scene, const ListRow& row) {
             const Point start{row.rect.x + size, row.rect.centre().y};
             if (row.index == running) {
                 scene.add(Box{row.rect, ui.palette().control, size / 3});
                 scene.add(Box{row.rect, ui.palette().accent, size / 3, std::max(1.F, size / 14)});
                 scene.add(Text{"▶", start - Point{size * 0.35F, 0}, size, ui.palette().accent,
                                Align::Centre, Font::Mono});
             }
             draw_code_line(ui, scene, lines[row.index], start, size);
         });
}

}  // namespace skerry::window
