#include "modes/challenge/voyage.hpp"

#include <algorithm>

#include "challenge/catalog.hpp"

namespace skerry::game::challenge_mode {

int count_medals(std::span<const Record> records, challenge::Medal least) {
    return static_cast<int>(std::ranges::count_if(
        records, [&](const Record& record) { return record.medal() >= least; }));
}

std::span<const Record> chapter_records(const State& state, std::size_t chapter) {
    const std::span<const challenge::Level> levels = challenge::chapters()[chapter].levels;
    return std::span(state.records)
        .subspan(levels.data() - challenge::shipped_levels().data(), levels.size());
}

std::span<const Record> campaign_records(const State& state) {
    return std::span(state.records)
        .first(std::ranges::count(challenge::shipped_levels(), false, &challenge::Level::expert));
}

bool is_all_won(std::span<const Record> records) {
    return count_medals(records) == std::ssize(records);
}

std::optional<std::size_t> chapter_of(std::size_t index) {
    for (std::size_t chapter = 0; const challenge::Chapter& each : challenge::chapters()) {
        if (index < each.levels.size()) return chapter;
        index -= each.levels.size();
        ++chapter;
    }
    return std::nullopt;
}

std::optional<std::size_t> next_unwon(const State& state, std::size_t index) {
    const std::span<const Record> campaign = campaign_records(state);
    if (index >= campaign.size()) index = 0;
    for (std::size_t step = 0; step < campaign.size(); ++step) {
        const std::size_t at = (index + step) % campaign.size();
        if (campaign[at].medal() == challenge::Medal::None) return at;
    }
    return std::nullopt;
}

Dailies dailies_of(const State& state) {
    Dailies dailies;
    for (std::size_t index = challenge::shipped_levels().size(); index < state.records.size();
         ++index) {
        const Record& record = state.records[index];
        const std::optional<challenge::Date> date = challenge::daily_date(record.level.board);
        if (!date || *date > state.today || record.is_deleted) continue;
        std::size_t& kept = dailies.try_emplace(*date, index).first->second;
        if (record.medal() > state.records[kept].medal()) kept = index;
    }
    return dailies;
}

Streak streak_of(const State& state) {
    using std::chrono::days;
    using std::chrono::sys_days;
    Streak streak;
    std::optional<sys_days> last;
    for (const auto& [date, index] : dailies_of(state)) {
        if (state.records[index].medal() == challenge::Medal::None) continue;
        streak.current = last == sys_days(date) - days(1) ? streak.current + 1 : 1;
        streak.longest = std::max(streak.longest, streak.current);
        last = sys_days(date);
    }
    if (last < sys_days(state.today) - days(1)) streak.current = 0;
    return streak;
}

std::optional<ChartPage> page_of(const State& state, std::size_t index) {
    const Record& record = state.records[index];
    if (chapter_of(index)) return record.level.expert ? ChartPage::Expert : ChartPage::Voyage;
    const std::optional<challenge::Date> date = challenge::daily_date(record.level.board);
    if (!date || *date > state.today || record.is_deleted) return ChartPage::Own;
    // Only a day with two boards needs a second look.
    const auto twins = std::ranges::count_if(state.records, [&](const Record& other) {
        return other.level.board.title == record.level.board.title;
    });
    if (twins == 1 || dailies_of(state).at(*date) == index) return std::nullopt;
    return ChartPage::Own;
}

std::vector<const Record*> records_on_page(const State& state) {
    const std::size_t end =
        state.page == ChartPage::Own ? state.records.size() : challenge::shipped_levels().size();
    std::vector<const Record*> records;
    for (std::size_t index = 0; index < end; ++index) {
        if (page_of(state, index) == state.page) records.push_back(&state.records[index]);
    }
    return records;
}

}  // namespace skerry::game::challenge_mode
