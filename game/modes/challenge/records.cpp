#include "modes/challenge/records.hpp"

#include <deque>
#include <mutex>

#include "modes/challenge/saves.hpp"

namespace skerry::game::challenge_mode {

using StoreChange = std::function<void(challenge::Saves&)>;

/// Workers may start in any order, but a deletion and its undoing must reach the disk in theirs. So
/// changes queue up, and whichever worker comes first makes them all.
struct Store {
    std::mutex in_use;
    std::optional<challenge::Saves> saves;
    std::mutex queueing;
    std::deque<StoreChange> changes;

    std::deque<StoreChange> take_changes() {
        const std::scoped_lock lock(queueing);
        return std::exchange(changes, {});
    }
};

namespace {

struct StoreNews {
    std::vector<challenge::SavedLevel> levels;
    std::vector<std::string> messages;
    bool is_saving = true;
};

std::shared_ptr<Store> store_of(World& world) {
    std::shared_ptr<Store>& store = challenge_of(world).store;
    if (!store) store = std::make_shared<Store>();
    return store;
}

/// On a worker.
StoreNews visit_store(Store& store, const Path& folder, bool reads_levels) {
    const std::scoped_lock lock(store.in_use);
    challenge::Saves& saves = store.saves ? *store.saves : store.saves.emplace(folder);
    for (const StoreChange& change : store.take_changes()) change(saves);
    StoreNews news;
    if (reads_levels) {
        saves.refresh();
        news.levels = saves.levels();
    }
    news.messages = saves.take_messages();
    news.is_saving = saves.is_saving();
    return news;
}

void pass_on(World& world, const StoreNews& news) {
    State& state = challenge_of(world);
    state.is_saving = news.is_saving;
    const std::vector<std::string>& messages = news.messages;
    if (messages.empty()) return;
    state.store_messages.insert(state.store_messages.end(), messages.begin(), messages.end());
    world.complain(messages.front() + (messages.size() > 1 ? " The chart has more on this." : ""));
}

/// It counts as a save and ignores Cancel, so that no medal is lost on the way.
void change_store(World& world, StoreChange change) {
    if (!world.folder) return;
    const std::shared_ptr<Store> store = store_of(world);
    {
        const std::scoped_lock lock(store->queueing);
        store->changes.push_back(std::move(change));
    }
    world.jobs.start_save(
        "Saving progress", [store, folder = *world.folder](Progress& /*progress*/) -> Finish {
            return
                [news = visit_store(*store, folder, false)](World& later) { pass_on(later, news); };
        });
}

Record record_of(const challenge::SavedLevel& saved) {
    challenge::Level level{.board = saved.board};
    level.best = challenge::best_in(saved);
    challenge::Score score = challenge::score(level, saved.pits);
    return {level, saved.pits, score.points.value_or(0), std::move(score.run.island), saved.notes};
}

/// Lets the page breathe. Half-loaded progress would look lost, so Cancel does not stop it.
void pause_for_breath(Progress& progress) {
    try {
        progress.advance(0);
    } catch (const Cancelled&) {
        return;
    }
}

void keep_better(std::optional<challenge::Best>& kept, const challenge::Best& rival) {
    if (kept && kept->proven) return;
    if (!kept || rival.proven || rival.points > kept->points) kept = rival;
}

}  // namespace

std::size_t take_in(State& state, const Record& offered) {
    auto kept = std::ranges::find_if(state.records, [&](const Record& record) {
        return challenge::same_puzzle(record.level, offered.level);
    });
    if (kept == state.records.end()) kept = state.records.insert(kept, offered);

    // A saved daily level comes back without its chapter and teaser.
    if (kept->level.id.empty() && !offered.level.id.empty()) kept->level = offered.level;
    if (kept->level.id.empty() && offered.notes.renames > kept->notes.renames) {
        kept->level.board.title = offered.level.board.title;
    }
    kept->notes.merge(offered.notes);
    const bool is_better = kept->best_pits.empty() || offered.best_points > kept->best_points;
    if (!offered.best_pits.empty() && is_better) {
        kept->best_pits = offered.best_pits;
        kept->best_points = offered.best_points;
        kept->island = offered.island;
    }
    std::optional<challenge::Best>& best = kept->level.best;
    if (offered.level.best) keep_better(best, *offered.level.best);
    // A player can outdo a search that was cut short.
    if (best) keep_better(best, {kept->best_pits, kept->best_points});
    return kept - state.records.begin();
}

void load_records(World& world, Finish afterwards) {
    if (!world.folder) return;
    world.jobs.start_save("Loading progress",
                          [store = store_of(world), folder = *world.folder,
                           afterwards = std::move(afterwards)](Progress& progress) -> Finish {
                              const StoreNews news = visit_store(*store, folder, true);
                              std::vector<Record> records;
                              for (const challenge::SavedLevel& saved : news.levels) {
                                  pause_for_breath(progress);
                                  records.push_back(record_of(saved));
                              }
                              return [records, news, afterwards](World& later) {
                                  for (const Record& record : records)
                                      take_in(challenge_of(later), record);
                                  if (afterwards) afterwards(later);
                                  pass_on(later, news);
                              };
                          });
}

void save_record(World& world, std::size_t index) {
    const Record& record = challenge_of(world).records[index];
    if (record.is_deleted) return;
    change_store(world, [record](challenge::Saves& saves) {
        saves.record(record.level, record.best_pits, record.notes);
    });
}

void rename_record(World& world, std::size_t index, const std::string& title) {
    Record& record = challenge_of(world).records[index];
    if (std::exchange(record.level.board.title, title) == title) return;
    ++record.notes.renames;
    save_record(world, index);
}

void delete_record(World& world, std::size_t index) {
    Record& record = challenge_of(world).records[index];
    record.is_deleted = true;
    change_store(world, [level = record.level](challenge::Saves& saves) { saves.forget(level); });
}

}  // namespace skerry::game::challenge_mode
