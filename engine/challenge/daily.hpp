#pragma once

#include <chrono>

#include "challenge/level.hpp"

namespace skerry::challenge {

using Date = std::chrono::year_month_day;

/// In UTC, so that the whole world has the same level at the same moment.
Date today();

/// "2027-01-31". Refuses anything else, and days that do not exist.
Date parse_date(std::string_view text);

/// Made from the date alone, with its best proven. Its id is "daily-YYYY-MM-DD".
Level daily_level(Date date);

}  // namespace skerry::challenge
