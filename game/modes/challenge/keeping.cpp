#include "modes/challenge/keeping.hpp"

#include "challenge/catalog.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/state.hpp"
#include "modes/island/state.hpp"
#include "shared/work_json.hpp"

namespace skerry::game::challenge_mode {
namespace {

struct KeptChallenge {
    Draft draft;
    unsigned draft_edits = 0;
    std::optional<island::Ocean> ocean;
    bool in_editor = false;
    std::vector<std::optional<challenge::PitLayout>> left_with;  // for each shipped level
};

WorkJson json_of(const Draft& draft) {
    return {{"title", draft.title},
            {"budget", draft.budget},
            {"target", draft.target},
            {"goal", name_of(draft.goal)}};
}

Draft draft_in(const WorkJson& json) {
    const std::string name = json.value("goal", std::string(name_of(challenge::Goal::Struggle)));
    for (const challenge::Goal goal : island::all_goals) {
        if (name_of(goal) != name) continue;
        return {json.at("title").get<std::string>(), json.at("budget").get<int>(),
                json.at("target").get<int>(), goal};
    }
    refuse("its goal is not a known one");
}

island::Ocean draft_ocean_in(const WorkJson& json) {
    island::Ocean ocean = island::parse_share_code(json.at("ocean").get<std::string>()).board.ocean;
    for (const Cell finish : cells_in(json.at("finish"))) ocean.place_finish(finish);
    return ocean;
}

KeptChallenge kept_in(const WorkJson& json) {
    KeptChallenge kept{.draft = draft_in(json.at("draft")),
                       .draft_edits = json.at("draft edits").get<unsigned>(),
                       .in_editor = json.at("in editor").get<bool>()};
    if (json.contains("ocean")) kept.ocean = draft_ocean_in(json);
    for (const challenge::Level& level : challenge::shipped_levels()) {
        auto& pits = kept.left_with.emplace_back();
        if (!json.at("pits").contains(level.id)) continue;
        pits = cells_in(json.at("pits").at(level.id));
        challenge::check_layout(level, *pits);
    }
    return kept;
}

}  // namespace

std::optional<KeptWork> challenge_work(const World& world) {
    const State& state = challenge_of(world);
    if (state.records.empty()) return std::nullopt;
    const island::Ocean& ocean = state.editor.ocean;
    WorkJson json{
        {"draft", json_of(state.draft)},
        {"ocean", island::share_code({.ocean = {ocean.terrain, ocean.seed}})},
        {"finish", cells_json(ocean.finish ? std::vector{*ocean.finish} : std::vector<Cell>())},
        {"draft edits", state.draft_edits},
        {"in editor", state.screen == Screen::Editor},
        {"pits", WorkJson::object()}};

    for (std::size_t index = 0; index < challenge::shipped_levels().size(); ++index) {
        const Record& record = state.records[index];
        const auto pits = index == state.current ? state.pits : record.left_with;
        if (!pits || pits->empty() || pits == record.best_pits) continue;
        json["pits"][record.level.id] = cells_json(*pits);
    }
    return KeptWork{json_line(json)};
}

Finish read_challenge_work(std::string_view text) {
    return [kept = read_json_line(text, kept_in)](World& world) {
        State& state = challenge_of(world);
        for (std::size_t index = 0; index < kept.left_with.size(); ++index) {
            state.records[index].left_with = kept.left_with[index];
        }
        state.pits.clear();
        open_record(world, state.current);
        const bool has_draft = kept.ocean || kept.draft_edits > 0 || kept.in_editor;
        if (has_draft && kept.draft_edits >= state.draft_edits) {
            // Earlier releases painted the level in Island mode.
            replace_draft(world, kept.draft, kept.ocean.value_or(island_of(world).board.ocean));
            state.draft_edits = kept.draft_edits;
        }
        state.has_begun = false;
        if (kept.in_editor) open_editor(world);
    };
}

}  // namespace skerry::game::challenge_mode
