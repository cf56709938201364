#include "modes/challenge/records.hpp"

#include <mutex>

#include "modes/challenge/saves.hpp"

namespace skerry::game::challenge_mode {

struct Store {
    std::mutex in_use;
    std::optional<challenge::Saves> saves;
};

namespace {

using StoreWork = std::function<std::vector<Record>(challenge::Saves&)>;

void pass_on_messages(World& world, const std::vector<std::string>& messages) {
    if (messages.empty()) return;
    std::vector<std::string>& kept = challenge_of(world).store_messages;
    kept.insert(kept.end(), messages.begin(), messages.end());
    world.complain(messages.front() + (messages.size() > 1 ? " Levels has more on this." : ""));
}

/// Each visit counts as a save and ignores Cancel, so that no medal is lost on the way.
void visit_store(World& world, std::string_view label, StoreWork work, Finish afterwards) {
    if (!world.folder) return;
    std::shared_ptr<Store>& store = challenge_of(world).store;
    if (!store) store = std::make_shared<Store>();
    world.jobs.start_save(label,
                          [store, folder = *world.folder, work = std::move(work),
                           afterwards = std::move(afterwards)](Progress& /*progress*/) -> Finish {
                              const std::scoped_lock lock(store->in_use);
                              challenge::Saves& saves =
                                  store->saves ? *store->saves : store->saves.emplace(folder);
                              const std::vector<Record> found = work(saves);
                              return [found, afterwards, messages = saves.take_messages(),
                                      is_saving = saves.is_saving()](World& later) {
                                  challenge_of(later).is_saving = is_saving;
                                  for (const Record& record : found)
                                      take_in(challenge_of(later), record);
                                  if (afterwards) afterwards(later);
                                  pass_on_messages(later, messages);
                              };
                          });
}

std::vector<Record> saved_records(challenge::Saves& saves) {
    saves.refresh();
    std::vector<Record> records;
    for (const island::Board& board : saves.boards()) {
        challenge::Level level{.board = board};
        level.best = saves.known_best(level);
        const challenge::Standing standing = saves.standing(level);
        records.push_back({level, standing.pits, standing.points.value_or(0), standing.hints});
    }
    return records;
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
    kept->hints = std::max(kept->hints, offered.hints);
    const bool is_better = kept->best_pits.empty() || offered.best_points > kept->best_points;
    if (!offered.best_pits.empty() && is_better) {
        kept->best_pits = offered.best_pits;
        kept->best_points = offered.best_points;
    }
    std::optional<challenge::Best>& best = kept->level.best;
    if (offered.level.best) keep_better(best, *offered.level.best);
    // A player can outdo a search that was cut short.
    if (best) keep_better(best, {kept->best_pits, kept->best_points});
    return kept - state.records.begin();
}

void load_records(World& world, Finish afterwards) {
    visit_store(world, "Loading progress", saved_records, std::move(afterwards));
}

void save_record(World& world, std::size_t index) {
    const auto write = [record = challenge_of(world).records[index]](challenge::Saves& saves) {
        saves.record(record.level, record.best_pits, record.hints);
        return std::vector<Record>();
    };
    visit_store(world, "Saving progress", write, {});
}

int count_medals(std::span<const Record> records, challenge::Medal least) {
    return static_cast<int>(std::ranges::count_if(
        records, [&](const Record& record) { return record.medal() >= least; }));
}

}  // namespace skerry::game::challenge_mode
