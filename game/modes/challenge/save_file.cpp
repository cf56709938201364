#include "modes/challenge/save_file.hpp"

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "island/share_code.hpp"

namespace skerry::challenge {
namespace {

using SaveJson = nlohmann::ordered_json;

// A file has the version of its share codes, so a release that cannot read them leaves it alone.
constexpr int newest_save_version = 2;
constexpr std::string_view try_letters = "-bsgp";  // by medal
constexpr std::array<std::string_view, 4> hint_names{"none", "region", "pit", "answer"};

/// A level and a layout that keeps its rules.
island::Shared checked_layout(const SaveJson& code) {
    island::Shared shared = island::parse_share_code(code.get<std::string>());
    const Level level = make_level(shared.board);
    check_layout(level, shared.pits);
    return {level.board, shared.pits};
}

int count_in(const SaveJson& json, const std::string& key) {
    if (!json.contains(key)) return 0;
    const SaveJson& count = json.at(key);
    if (!count.is_number_unsigned() || count > 1'000'000'000) refuse("its {} is no count", key);
    return count.get<int>();
}

Notes notes_in(const SaveJson& json) {
    const auto hints =
        std::ranges::find(hint_names, json.at("hints").get<std::string>()) - hint_names.begin();
    if (hints == std::ssize(hint_names)) refuse("its hints are not a known stage");
    Notes notes{static_cast<HintStage>(hints), {},
                count_in(json, "mark"),        count_in(json, "renames"),
                count_in(json, "best_try"),    count_in(json, "unaided")};
    for (const char letter : json.value("tries", std::string())) {
        const std::size_t medal = try_letters.find(letter);
        if (medal == std::string_view::npos) refuse("its tries are not known medals");
        notes.tries.push_back(static_cast<Medal>(medal));
    }
    return notes;
}

std::optional<SavedLevel> saved_level_from(const SaveJson& json) {
    const SaveJson& version = json.at("version");
    if (version.is_number() && version > newest_save_version) return std::nullopt;
    if (!version.is_number_integer() || version < 1) refuse("its version is not a known one");

    const island::Shared layout = checked_layout(json.at("layout"));
    SavedLevel saved{layout.board, layout.pits, notes_in(json)};
    if (json.contains("answer")) {
        const island::Shared answer = checked_layout(json.at("answer"));
        if (answer.board != saved.board) refuse("its answer is for another level");
        saved.answer = answer.pits;
        saved.answer_proven = json.at("proven").get<bool>();
    }
    return saved;
}

}  // namespace

void Notes::merge(const Notes& other) {
    hints = std::max(hints, other.hints);
    if (other.tries.size() > tries.size()) {
        tries = other.tries;
        best_try = other.best_try;
    }
    unaided = std::max(unaided, other.unaided);
    mark = std::max(mark, other.mark);
    renames = std::max(renames, other.renames);
}

std::optional<Best> best_in(const SavedLevel& saved) {
    if (!saved.answer) return std::nullopt;
    return Best{*saved.answer, points_of({.board = saved.board}, *saved.answer).value_or(0),
                saved.answer_proven};
}

std::string save_file_text(const SavedLevel& saved) {
    const Notes& notes = saved.notes;
    SaveJson json{{"version", island::code_version_of(saved.board)},
                  {"layout", island::share_code(saved.board, saved.pits)},
                  {"hints", hint_names[static_cast<std::size_t>(notes.hints)]}};
    std::string tries;
    for (const Medal medal : notes.tries) tries += try_letters[static_cast<std::size_t>(medal)];
    if (!tries.empty()) json["tries"] = tries;
    if (notes.best_try > 0) json["best_try"] = notes.best_try;
    if (notes.unaided > 0) json["unaided"] = notes.unaided;
    if (notes.mark > 0) json["mark"] = notes.mark;
    if (notes.renames > 0) json["renames"] = notes.renames;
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
