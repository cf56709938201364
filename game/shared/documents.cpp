#include "shared/documents.hpp"

#include "island/ocean_file.hpp"
#include "island/share_code.hpp"
#include "maze/formats/maze_file.hpp"
#include "shared/mode_rules.hpp"
#include "shared/show_rules.hpp"

namespace skerry::game {
namespace {

constexpr Lane opening{"Opening"};

Command opener_of(const island::Shared& shared) {
    for (const Mode mode : all_modes) {
        const auto open = rules_of(mode).open_board;
        if (auto command = open != nullptr ? open(shared) : std::nullopt) return *command;
    }
    refuse("no mode opens this board");
}

std::optional<Opened> claimed_by_a_mode(const OpenFile& file, std::string_view bytes,
                                        Progress& progress) {
    for (const Mode mode : all_modes) {
        const auto open = rules_of(mode).open_file;
        if (auto opened = open != nullptr ? open(file, bytes, progress) : std::nullopt)
            return opened;
    }
    return std::nullopt;
}

/// A file that no mode claims is read as an ocean, whose errors then say what is wrong with it.
Opened read_document(const OpenFile& file, RngNumber rng, Progress& progress) {
    const std::string bytes = read_file(file.path, maze::max_maze_file_bytes);
    if (extension_of(file.path) == ".show") {
        return {at_place(input_name(file.path), [&] { return open_show_text(bytes); })};
    }
    if (auto opened = claimed_by_a_mode(file, bytes, progress)) return *opened;
    const auto parse = [&] { return island::parse_code_or_ocean(bytes, rng); };
    return {opener_of(at_place(input_name(file.path), parse))};
}

Finish putting_on_stage(const Opened& opened, const Path& path) {
    return [opened, name = input_name(path.filename())](World& world) {
        execute(world, opened.command);
        if (world.notice) return;
        world.say(std::string(trimmed(fmt::format("Opened {}. {}", name, opened.remark))));
    };
}

}  // namespace

Finish read_file_for_world(const OpenFile& file, RngNumber rng) {
    Progress unwatched;
    return putting_on_stage(read_document(file, rng, unwatched), file.path);
}

void open_file(World& world, const OpenFile& file) {
    world.jobs.start(opening, [file, rng = world.roll()](Progress& progress) {
        return putting_on_stage(read_document(file, rng, progress), file.path);
    });
}

void save_file(World& world, const Path& path) {
    const ModeRules& rules = rules_of(world.mode);
    if (rules.save == nullptr) refuse("There is nothing to save in this mode.");
    check_format(path, rules.formats);
    world.jobs.start_save(
        "Saving", [write = rules.save(world, path), path](Progress& progress) -> Finish {
            write(progress);
            return [path](World& later) { later.say(fmt::format("Saved {}.", path.string())); };
        });
}

void open_code(World& world, std::string_view code) {
    if (has_show_code(code)) return execute(world, open_show_code(code));
    if (island::looks_like_share_code(code)) {
        return execute(world, opener_of(island::parse_share_code(code)));
    }
    world.jobs.start(opening, [text = std::string(code)](Progress& progress) {
        const OpenFile pasted{"pasted text"};
        const auto opened = claimed_by_a_mode(pasted, text, progress);
        // Text that no mode claims is read as a code, whose errors say what is wrong with it.
        return putting_on_stage(
            opened ? *opened : Opened{opener_of(island::parse_share_code(text))}, pasted.path);
    });
}

void copy_code(World& world, std::optional<std::string> code) {
    const auto share_code = rules_of(world.mode).share_code;
    if (!code) code = share_code != nullptr ? share_code(world) : code_of_show(world);
    if (!code) refuse("Share codes are for island boards and challenge levels.");
    world.for_clipboard = world.link_to(*code);
    world.say(
        world.has_site()
            ? "Copied a link. Paste it into a message or a browser."
            : "Copied a share code. Paste it into Skerry (Ctrl+V), or pass it as an argument.");
}

}  // namespace skerry::game
