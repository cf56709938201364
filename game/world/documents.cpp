#include "world/documents.hpp"

#include "island/ocean_file.hpp"
#include "island/share_code.hpp"
#include "world/modes.hpp"

namespace skerry::game {
namespace {

constexpr Lane opening{"Opening"};

}  // namespace

void open_file(World& world, const Path& path) {
    world.jobs.start(opening, [path, rng = world.roll()](Progress& /*progress*/) -> Finish {
        return [board = island::open_ocean(path, rng), path](World& later) {
            apply(later, island_mode::LoadBoard{board});
            if (!later.notice) later.say(fmt::format("Opened {}.", path.filename().string()));
        };
    });
}

void save_file(World& world, const Path& path) {
    const ModeRules& rules = rules_of(world.mode);
    if (rules.save == nullptr) refuse("There is nothing to save in this mode.");
    check_format(path, rules.formats);
    // A lane of its own, so that a second save does not cancel the first.
    const Lane saving{"Saving", ++world.save_count};
    world.jobs.start(saving, [write = rules.save(world, path), path](Progress& progress) -> Finish {
        write(progress);
        return [path](World& later) { later.say(fmt::format("Saved {}.", path.string())); };
    });
}

void open_code(World& world, std::string_view code) {
    const island::Shared shared = island::parse_share_code(code);
    apply(world, island_mode::LoadBoard{island::with_pits(shared.board, shared.pits)});
}

void copy_code(World& world) {
    const auto share_code = rules_of(world.mode).share_code;
    if (share_code == nullptr) refuse("Share codes are for island boards and challenge levels.");
    world.for_clipboard = share_code(world);
    world.say("Copied a share code. Paste it into Skerry (Ctrl+V), or pass it as an argument.");
}

}  // namespace skerry::game
