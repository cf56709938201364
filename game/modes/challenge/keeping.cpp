#include "modes/challenge/keeping.hpp"

#include "challenge/catalog.hpp"
#include "modes/challenge/editor.hpp"
#include "modes/challenge/play.hpp"
#include "modes/challenge/state.hpp"
#include "shared/work_json.hpp"

namespace skerry::game::challenge_mode {
namespace {

struct KeptChallenge {
    Draft draft;
    unsigned draft_edits = 0;
    std::optional<Draft> board_said;
    bool in_editor = false;
    std::vector<std::optional<challenge::PitLayout>> left_with;  // for each shipped level
};

WorkJson json_of(const Draft& draft) {
    return {{"title", draft.title}, {"budget", draft.budget}, {"target", draft.target}};
}

Draft draft_in(const WorkJson& json) {
    return {json.at("title").get<std::string>(), json.at("budget").get<int>(),
            json.at("target").get<int>()};
}

KeptChallenge kept_in(const WorkJson& json) {
    KeptChallenge kept{.draft = draft_in(json.at("draft")),
                       .draft_edits = json.at("draft edits").get<unsigned>(),
                       .in_editor = json.at("in editor").get<bool>()};
    if (json.contains("board said")) kept.board_said = draft_in(json.at("board said"));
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
    WorkJson json{{"draft", json_of(state.draft)},
                  {"draft edits", state.draft_edits},
                  {"in editor", state.screen == Screen::Editor},
                  {"pits", WorkJson::object()}};
    if (state.board_said) json["board said"] = json_of(*state.board_said);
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
        if (kept.draft_edits >= state.draft_edits) {
            set_draft(world, kept.draft);
            state.draft_edits = kept.draft_edits;
            state.board_said = kept.board_said;
        }
        state.has_begun = kept.in_editor;
        if (kept.in_editor) state.screen = Screen::Editor;
    };
}

}  // namespace skerry::game::challenge_mode
