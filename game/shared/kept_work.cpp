#include "shared/kept_work.hpp"

#include "core/error.hpp"
#include "shared/mode_rules.hpp"
#include "shared/work_files.hpp"

namespace skerry::game {
namespace {

constexpr Lane keeping_work{"Keeping your work"};

Lane bringing_back(Mode mode) {
    return {"Bringing back your work", static_cast<unsigned>(mode)};
}

Keeping::OfMode& keeping_of(World& world, Mode mode) {
    return world.keeping.modes[static_cast<std::size_t>(mode)];
}

/// What a show puts on stage is nobody's work.
bool keeps_work(const World& world, Mode mode) {
    const ModeRules& rules = rules_of(mode);
    return world.folder && rules.work != nullptr && !(world.showing && rules.lend != nullptr);
}

void keep_work(World& world, Mode mode) {
    if (!keeps_work(world, mode)) return;
    Keeping::OfMode& kept = keeping_of(world, mode);
    const std::optional<KeptWork> work = rules_of(mode).work(world);
    if (!work || work == kept.last) return;
    kept.last = work;

    const WorkFiles files(*world.folder, rules_of(mode).name);
    const Path name = files.next_name();
    const std::optional<Path> replaced = std::exchange(kept.copy, name);
    world.jobs.start_save(keeping_work.label, [=](Progress& /*progress*/) -> Finish {
        std::string text = work->text;
        if (work->append_large_parts) work->append_large_parts(text);
        try {
            files.write(name, text);
        } catch (const InputError& error) {
            return [mode, cause = std::string(error.what())](World& later) {
                keeping_of(later, mode).last.reset();  // so that leaving tries again
                later.keeping.look_in.reset();
                if (std::exchange(later.keeping.has_failed, true)) return;
                later.say("Your work is not being kept: " + cause);
            };
        }
        if (std::error_code harmless; replaced) std::filesystem::remove(*replaced, harmless);
        return [](World& later) { later.keeping.has_failed = false; };
    });
}

/// A copy that cannot be read is passed over, and mentioned if it was the newest.
Finish read_copies(Mode mode, const std::vector<Path>& copies) {
    std::vector<Finish> restorers;
    std::string problem;
    for (const Path& copy : copies) {
        try {
            restorers.push_back(rules_of(mode).read_work(WorkFiles::read(copy)));
            problem.clear();
        } catch (const InputError& error) {
            problem = fmt::format("Your latest work, in {}, could not be brought back: {}",
                                  copy.string(), error.what());
        }
    }
    return [=](World& world) {
        open_over_work(world, mode, [&] {
            for (const Finish& restore : restorers) noting_refusals(world, [&] { restore(world); });
        });
        if (!problem.empty()) world.say(problem);
    };
}

}  // namespace

void keep_changed_work(World& world, double seconds) {
    std::optional<double>& look_in = world.keeping.look_in;
    if (!look_in || (*look_in -= seconds) > 0 || world.jobs.running(keeping_work)) return;
    look_in.reset();
    keep_all_work(world);
}

void keep_all_work(World& world) {
    for (const Mode mode : all_modes) keep_work(world, mode);
}

void bring_back_work(World& world, Mode mode) {
    constexpr std::uintmax_t most_bytes_at_once = 2'000'000;
    constexpr std::uintmax_t most_bytes = 100'000'000;
    if (!keeps_work(world, mode)) return;
    keeping_of(world, mode) = {rules_of(mode).work(world)};

    std::vector<Path> copies = WorkFiles(*world.folder, rules_of(mode).name).copies();
    std::uintmax_t bytes = 0;
    auto oldest = copies.end();
    while (oldest != copies.begin() && bytes < most_bytes) {
        std::error_code unknown;
        const std::uintmax_t size = std::filesystem::file_size(*--oldest, unknown);
        bytes += unknown ? 0 : size;
    }
    copies.erase(copies.begin(), oldest);

    if (bytes <= most_bytes_at_once) return read_copies(mode, copies)(world);
    world.jobs.start(bringing_back(mode),
                     [=](Progress& /*progress*/) { return read_copies(mode, copies); });
}

void put_work_by(World& world, Mode mode) {
    keep_work(world, mode);
    if (keeps_work(world, mode)) keeping_of(world, mode).copy.reset();
}

void open_over_work(World& world, Mode mode, const std::function<void()>& open) {
    world.jobs.drop(bringing_back(mode));
    put_work_by(world, mode);
    open();
    if (keeps_work(world, mode)) keeping_of(world, mode).last = rules_of(mode).work(world);
}

}  // namespace skerry::game
