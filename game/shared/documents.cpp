#include "shared/documents.hpp"

#include "island/ocean_file.hpp"
#include "island/share_code.hpp"
#include "modes/maze/opening.hpp"
#include "modes/maze/words.hpp"
#include "shared/mode_rules.hpp"

namespace skerry::game {
namespace {

constexpr Lane opening{"Opening"};

/// The command that opens a file, and anything to say about it.
struct Opened {
    Command command;
    std::string remark;
};

/// A board with a budget is a level.
Command opener_of(const island::Shared& shared) {
    if (shared.board.budget) return challenge_mode::OpenShared{shared};
    return island_mode::LoadBoard{island::with_pits(shared.board, shared.pits)};
}

Opened read_document(const OpenFile& file, RngNumber rng) {
    if (file.as_mask) return {maze_mode::read_shape(file.path)};
    const std::string bytes = read_file(file.path, maze::max_maze_file_bytes);
    if (!maze::looks_like_maze(bytes)) {
        const auto parse = [&] { return island::parse_ocean(bytes, rng); };
        return {opener_of({at_place(file.path.string(), parse)})};
    }
    const maze_mode::Load load = maze_mode::read_maze(file.path, bytes);
    return {load, maze_mode::ends_text({load.file->start, load.file->goals})};
}

}  // namespace

Finish read_file_for_world(const OpenFile& file, RngNumber rng) {
    return [opened = read_document(file, rng), name = file.path.filename()](World& world) {
        execute(world, opened.command);
        if (world.notice) return;
        world.say(std::string(trimmed(fmt::format("Opened {}. {}", name.string(), opened.remark))));
    };
}

void open_file(World& world, const OpenFile& file) {
    world.jobs.start(opening, [file, rng = world.roll()](Progress& /*progress*/) {
        return read_file_for_world(file, rng);
    });
}

void save_file(World& world, const Path& path) {
    const ModeRules& rules = rules_of(world.mode);
    if (rules.save == nullptr) refuse("There is nothing to save in this mode.");
    check_format(path, rules.formats);
    const Lane saving{"Saving", ++world.save_count};
    world.jobs.start(saving, [write = rules.save(world, path), path](Progress& progress) -> Finish {
        write(progress);
        return [path](World& later) { later.say(fmt::format("Saved {}.", path.string())); };
    });
}

void open_code(World& world, std::string_view code) {
    execute(world, opener_of(island::parse_share_code(code)));
}

void copy_code(World& world) {
    const auto share_code = rules_of(world.mode).share_code;
    if (share_code == nullptr) refuse("Share codes are for island boards and challenge levels.");
    world.for_clipboard = share_code(world);
    world.say("Copied a share code. Paste it into Skerry (Ctrl+V), or pass it as an argument.");
}

}  // namespace skerry::game
