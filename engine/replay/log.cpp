#include "replay/log.hpp"

#include <fmt/compile.h>

#include <array>

namespace skerry {
namespace {

struct Wording {
    std::string_view mark;
    std::string_view name;
};

Wording wording(StepKind kind) {
    constexpr std::array<Wording, 7> by_kind{{{"▶", "ADD"},
                                              {"✗", "BACKTRACK"},
                                              {"●", "VISIT"},
                                              {"○", "FRONTIER"},
                                              {"→", "WALK"},
                                              {"✗", "DISCARD"},
                                              {"■", "WALL"}}};
    return by_kind[static_cast<std::size_t>(kind)];
}

void append_line(fmt::memory_buffer& text, Step step) {
    const auto [mark, name] = wording(step.kind());
    fmt::format_to(fmt::appender(text), FMT_COMPILE("{} {} ({}, {})"), mark, name, step.cell().row,
                   step.cell().col);
}

}  // namespace

std::string log_line(Step step) {
    fmt::memory_buffer text;
    append_line(text, step);
    return fmt::to_string(text);
}

std::string_view log_line(Outcome outcome) {
    constexpr std::array<std::string_view, 3> lines{"✓ SUCCESS", "✘ FAIL", "⚠ TOO COMPLEX"};
    return lines[static_cast<std::size_t>(outcome)];
}

std::string log_line(const Verdict& verdict) {
    return fmt::format("{}{}{}", log_line(verdict.outcome), verdict.reason.empty() ? "" : ": ",
                       verdict.reason);
}

std::string log_text(std::span<const Step> steps, Outcome outcome) {
    fmt::memory_buffer text;
    for (const Step step : steps) {
        append_line(text, step);
        text.push_back('\n');
    }
    fmt::format_to(fmt::appender(text), "{}\n", log_line(outcome));
    return fmt::to_string(text);
}

std::string steps_csv(const Recording& recording) {
    fmt::memory_buffer text;
    fmt::format_to(fmt::appender(text), "step,action,row,col,adds,backtracks\n");
    for (StepIndex index = 0; index < recording.size(); ++index) {
        const Step step = recording[index];
        const Cost cost = recording.cost_at(index + 1);
        fmt::format_to(fmt::appender(text), FMT_COMPILE("{},{},{},{},{},{}\n"), index + 1,
                       wording(step.kind()).name, step.cell().row, step.cell().col, cost.adds,
                       cost.backtracks);
    }
    return fmt::to_string(text);
}

}  // namespace skerry
