#include "cli/challenge_answers.hpp"

#include <array>
#include <map>

#include "challenge/best.hpp"
#include "challenge/catalog.hpp"
#include "challenge/score.hpp"
#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/file_format.hpp"
#include "core/text.hpp"
#include "island/share_code.hpp"

namespace skerry::cli {
namespace {

constexpr std::array answer_fields{"line",       "from",  "level", "goal", "pits", "outcome",
                                   "backtracks", "medal", "mark",  "code", "error"};

/// The levels met so far, so that each is recognised and proven once.
class KnownLevels {
public:
    const challenge::Level& level_for(const island::Board& board, Progress& progress) {
        const std::string key = island::share_code(board);
        if (const auto known = levels_.find(key); known != levels_.end()) return known->second;
        challenge::Level level = challenge::recognise_level(board, progress);
        if (!level.best && level.goal() == challenge::Goal::Struggle) {
            constexpr std::uint64_t brief_work = 20'000'000;
            const challenge::Best best = find_best(level, {.work_limit = brief_work});
            if (best.proven) level.best = best;
        }
        return levels_[key] = std::move(level);
    }

private:
    std::map<std::string, challenge::Level> levels_;
};

std::string_view first_characters(std::string_view text, int count) {
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count) end += character_at(text, end).size();
    return text.substr(0, end);
}

/// Has each of answer_fields, null where it does not apply.
Json answer_row(const island::FoundCode& code, KnownLevels& levels, Progress& progress) {
    Json row;
    for (const char* const field : answer_fields) row[field] = nullptr;
    row["line"] = code.line;
    row["from"] = parse_title(first_characters(code.label, 80), "the text before a code");
    try {
        const island::Shared shared = island::parse_found_code(code);
        const challenge::Level& level = levels.level_for(shared.board, progress);
        row["level"] = level.id.empty() ? level.board.title : level.id;
        row["goal"] = name_of(level.goal());
        row["code"] = island::sealed_code(code.symbols);
        if (shared.mark) row["mark"] = *shared.mark;
        const challenge::Score scored = score(level, shared.pits);
        row["pits"] = cells_json(shared.pits);
        row["outcome"] = key_of(scored.run.verdict.outcome);
        row["backtracks"] = scored.run.cost.backtracks;
        if (has_medals(level)) row["medal"] = name_of(medal_for(level, scored.points));
    } catch (const InputError& error) {
        row["error"] = error.what();
    }
    return row;
}

std::string field_text(const Json& value) {
    if (value.is_null()) return "";
    return value.is_string() ? value.get<std::string>() : value.dump();
}

/// Quoted if need be, and never something that a spreadsheet would run as a formula.
std::string csv_field(std::string text) {
    if (text.find_first_of("=+-@") == 0) text.insert(0, "'");
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::string answers_csv(const Json& rows) {
    std::string csv;
    for (const char* const field : answer_fields) csv.append(field).append(",");
    csv.back() = '\n';
    for (const Json& row : rows) {
        for (const Json& value : row) csv += csv_field(field_text(value)) + ',';
        csv.back() = '\n';
    }
    return csv;
}

std::string answers_table(const Json& rows) {
    constexpr std::string_view start = "{:>5}  {:<24.24}  ";
    constexpr std::string_view figures = "{:<18.18}{:>5}  {:<12}{:>10}  {}\n";
    std::string table = fmt::format(start, "line", "from") +
                        fmt::format(figures, "level", "pits", "outcome", "backtracks", "medal");
    for (const Json& row : rows) {
        table += fmt::format(start, field_text(row["line"]), field_text(row["from"]));
        if (!row["error"].is_null()) {
            table += field_text(row["error"]) + '\n';
            continue;
        }
        std::string medal = row["medal"].is_null() ? "?" : field_text(row["medal"]);
        if (!row["mark"].is_null() && row["pits"].empty()) {
            medal += fmt::format(" (claims {}, but shows no pits)", field_text(row["mark"]));
        }
        table += fmt::format(figures, field_text(row["level"]), row["pits"].size(),
                             field_text(row["outcome"]),
                             with_commas(row["backtracks"].get<std::uint64_t>()), medal);
    }
    return table;
}

}  // namespace

void report_answer_sheet(const Arguments& arguments, std::string_view text) {
    const auto out = arguments.text("--out");
    if (out) check_format(*out, std::array{FileFormat{".csv", "A row for each code"}});
    text_lines(text);  // refuses what is not UTF-8
    const std::vector<island::FoundCode> codes = island::find_codes(text);
    if (codes.empty()) refuse("--out writes a row for each share code, and there is none here");
    if (arguments.has("--pit")) refuse("--pit is for one level, not for a table of share codes");

    Json rows = Json::array();
    with_progress_bar("Scoring", [&](Progress& progress) {
        KnownLevels levels;
        progress.begin(codes.size());
        for (const island::FoundCode& code : codes) {
            rows.push_back(answer_row(code, levels, progress));
            progress.advance();
        }
    });
    if (out) write_file(*out, answers_csv(rows));
    if (arguments.has("--json")) return print_json(rows);
    print(answers_table(rows));
}

}  // namespace skerry::cli
