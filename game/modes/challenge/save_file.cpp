#include "modes/challenge/save_file.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {
namespace {

using SaveJson = nlohmann::ordered_json;

// Must rise with the share code's version too, or this version would take the file as damaged.
constexpr int save_version = 1;
constexpr std::array<std::string_view, 4> hint_names{"none", "region", "pit", "answer"};

/// A level and a layout that keeps its rules.
island::Shared checked_layout(const SaveJson& code) {
    island::Shared shared = island::parse_share_code(code.get<std::string>());
    const Level level = make_level(shared.board);
    check_layout(level, shared.pits);
    return {level.board, shared.pits};
}

std::optional<SavedLevel> saved_level_from(const SaveJson& json) {
    const SaveJson& version = json.at("version");
    if (version.is_number() && version > save_version) return std::nullopt;
    if (version != save_version) refuse("its version is not a known one");

    const island::Shared layout = checked_layout(json.at("layout"));
    const auto* const hints = std::ranges::find(hint_names, json.at("hints").get<std::string>());
    if (hints == hint_names.end()) refuse("its hints are not a known stage");
    SavedLevel saved{layout.board, layout.pits, static_cast<HintStage>(hints - hint_names.begin())};
    if (json.contains("answer")) {
        const island::Shared answer = checked_layout(json.at("answer"));
        if (answer.board != saved.board) refuse("its answer is for another level");
        saved.answer = answer.pits;
        saved.answer_proven = json.at("proven").get<bool>();
    }
    return saved;
}

}  // namespace

std::string save_file_text(const SavedLevel& saved) {
    SaveJson json{{"version", save_version},
                  {"layout", island::share_code(saved.board, saved.pits)},
                  {"hints", hint_names[static_cast<std::size_t>(saved.hints)]}};
    if (saved.answer) {
        json["answer"] = island::share_code(saved.board, *saved.answer);
        json["proven"] = saved.answer_proven;
    }
    return json.dump(2) + '\n';
}

std::optional<SavedLevel> parse_save_file(std::string_view text) {
    // Deep nesting is dropped as it is read: copying it would recurse without limit.
    const auto shallow = [](int depth, auto /*event*/, auto& /*value*/) { return depth < 2; };
    try {
        return saved_level_from(SaveJson::parse(text, shallow));
    } catch (const SaveJson::exception&) {
        refuse("it is not a whole record of a level");
    }
}

}  // namespace skerry::challenge
