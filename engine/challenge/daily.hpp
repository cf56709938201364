#pragma once

#include <chrono>

#include "challenge/level.hpp"
#include "core/progress.hpp"

namespace skerry::challenge {

using Date = std::chrono::year_month_day;

/// In UTC, so that the whole world has the same level at the same moment.
Date today();

/// "2027-01-31". Refuses anything else, and days that do not exist.
Date parse_date(std::string_view text);

/// "2027-01-31"
std::string date_text(Date date);

/// "daily-2027-01-31"
std::string daily_id(Date date);

/// Made from the date alone, with its best proven.
Level daily_level(Date date, Progress& progress);
Level daily_level(Date date);

/// The day that a board's title names, as in "Daily 2027-01-31". This is quick, and knows a daily
/// of any release, but does not check the board.
std::optional<Date> daily_date(const island::Board& board);

}  // namespace skerry::challenge
