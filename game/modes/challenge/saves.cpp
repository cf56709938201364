#include "modes/challenge/saves.hpp"

#include "core/error.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {
namespace {

namespace fs = std::filesystem;

std::string puzzle_key(island::Board board) {
    board.title.clear();
    return island::share_code(board);
}

std::string unique_name() {
    return fmt::format("{:06}{:06}{:06}", fresh_rng_number(), fresh_rng_number(),
                       fresh_rng_number());
}

void merge(SavedLevel& kept, const SavedLevel& other) {
    const Level level{.board = kept.board};
    const auto beats = [&](const PitLayout& rival, const PitLayout& holder) {
        return rival != holder && points_of(level, rival) > points_of(level, holder);
    };
    if (beats(other.pits, kept.pits)) kept.pits = other.pits;
    if (other.notes.renames > kept.notes.renames) kept.board.title = other.board.title;
    kept.notes.merge(other.notes);
    if (!other.answer || kept.answer_proven) return;
    if (!kept.answer || other.answer_proven || beats(*other.answer, *kept.answer)) {
        kept.answer = other.answer;
        kept.answer_proven = other.answer_proven;
    }
}

}  // namespace

Saves::Saves(const Path& data_folder) : folder_(data_folder / "progress") {
    // A draft that is never committed finds out now, and not after the first medal.
    try_writing([&] { const AtomicFile trial(folder_ / unique_name()); });
    refresh();
}

void Saves::refresh() {
    // A file can give way to another while the folder is read, so read until nothing is new.
    for (std::size_t before = -1; before != seen_.size();) {
        before = seen_.size();
        std::error_code error;
        for (fs::directory_iterator at(folder_, error), end; !error && at != end;
             at.increment(error)) {
            const Path& file = at->path();
            if (extension_of(file) == ".json" && seen_.insert(file).second) read(file);
        }
    }
}

bool Saves::record(const Level& level, std::span<const Cell> pits, const Notes& notes) {
    check_layout(level, pits);
    SavedLevel offered{level.board, {}, notes};
    if (level.best) {
        offered.answer = level.best->pits;
        offered.answer_proven = level.best->proven;
    }
    // The bare level is where everyone starts, so a layout must beat that.
    merge(offered, {.pits = {pits.begin(), pits.end()}});

    const Entry* const known = find(level);
    const std::optional<SavedLevel> before = known ? std::optional(known->saved) : std::nullopt;
    Entry& entry = take_in(offered);
    if (entry.saved == before) return false;
    const bool is_new_best = entry.saved.pits != (before ? before->pits : PitLayout{});
    entry.unwritten = true;
    refresh();
    try_writing([&] {
        for (auto& [key, waiting] : entries_) {
            if (waiting.unwritten) write(waiting);
        }
    });
    return is_new_best;
}

void Saves::forget(const Level& level) {
    refresh();
    const auto entry = entries_.extract(puzzle_key(level.board));
    if (entry.empty()) return;
    for (const Path& file : entry.mapped().files) {
        std::error_code error;
        fs::remove(file, error);
        if (!error) continue;
        messages_.push_back(fmt::format("The level will be back next time: cannot remove {}: {}.",
                                        file.string(), error.message()));
    }
}

Standing Saves::standing(const Level& level) const {
    const Entry* const entry = find(level);
    if (entry == nullptr) return {};
    const SavedLevel& saved = entry->saved;
    Level judged = level;
    if (!judged.best) judged.best = best_in(saved);
    const std::optional<int> points = points_of(level, saved.pits);
    // Taking a hint makes a record too, and the bare level wins nothing.
    return {saved.pits, points, saved.pits.empty() ? Medal::None : medal_for(judged, points),
            saved.notes.hints};
}

std::optional<Best> Saves::known_best(const Level& level) const {
    const Entry* const entry = find(level);
    return entry == nullptr ? std::nullopt : best_in(entry->saved);
}

std::vector<SavedLevel> Saves::levels() const {
    std::vector<SavedLevel> levels;
    levels.reserve(entries_.size());
    for (const auto& [key, entry] : entries_) levels.push_back(entry.saved);
    return levels;
}

std::vector<island::Board> Saves::boards() const {
    std::vector<island::Board> boards;
    boards.reserve(entries_.size());
    for (const auto& [key, entry] : entries_) boards.push_back(entry.saved.board);
    return boards;
}

const Saves::Entry* Saves::find(const Level& level) const {
    const auto found = entries_.find(puzzle_key(level.board));
    return found == entries_.end() ? nullptr : &found->second;
}

Saves::Entry& Saves::take_in(const SavedLevel& saved) {
    Entry& entry = entries_.try_emplace(puzzle_key(saved.board), Entry{saved}).first->second;
    merge(entry.saved, saved);
    return entry;
}

void Saves::read(const Path& file) {
    std::string text;
    try {
        text = read_file(file, max_save_file_bytes);
    } catch (const InputError& error) {
        // If it has gone, another window has merged it into a new file.
        if (std::error_code unknown; fs::exists(file, unknown)) {
            messages_.push_back(fmt::format("Some progress was left unread: {}.", error.what()));
        }
        return;
    }
    try {
        if (const auto saved = parse_save_file(text)) {
            take_in(*saved).files.push_back(file);
        } else if (!std::exchange(told_of_newer_, true)) {
            messages_.emplace_back("Some progress is from a newer Skerry. It is left as it is.");
        }
    } catch (const InputError& error) {
        set_aside(file, error.what());
    }
}

void Saves::set_aside(const Path& file, std::string_view cause) {
    const Path aside = Path(file).concat(fmt::format(".{}.damaged", fresh_rng_number()));
    std::error_code stuck;
    fs::rename(file, aside, stuck);
    messages_.push_back(fmt::format("A progress file is damaged ({}). It is kept as {}.", cause,
                                    (stuck ? file : aside).string()));
}

void Saves::write(Entry& entry) {
    const Path file = folder_ / (unique_name() + ".json");
    write_file(file, save_file_text(entry.saved));
    seen_.insert(file);
    entry.unwritten = false;
    for (const Path& merged : std::exchange(entry.files, {file})) {
        std::error_code harmless;
        fs::remove(merged, harmless);
    }
}

void Saves::try_writing(const std::function<void()>& work) {
    try {
        std::error_code error;
        fs::create_directories(folder_, error);
        if (error) refuse("cannot make {}: {}", folder_.string(), error.message());
        work();
        is_saving_ = true;
    } catch (const InputError& error) {
        if (!std::exchange(is_saving_, false)) return;
        messages_.push_back(fmt::format("Nothing is being saved: {}.", error.what()));
    }
}

}  // namespace skerry::challenge
