#pragma once

#include <span>
#include <string>

#include "replay/recording.hpp"

namespace skerry {

inline constexpr std::string_view reset_line = "—— Reset (pits kept) ——";

/// "▶ ADD (3, 4)"
std::string log_line(Step step);
/// "✓ SUCCESS"
std::string_view log_line(Outcome outcome);
/// The outcome, followed by the reason if there is one.
std::string log_line(const Verdict& verdict);

/// One line a step, then the outcome.
std::string log_text(std::span<const Step> steps, Outcome outcome);
/// One row a step, under a header.
std::string steps_csv(const Recording& recording);

}  // namespace skerry
