#pragma once

#include <nlohmann/json.hpp>

#include "island/run.hpp"

namespace skerry::cli {

using Json = nlohmann::ordered_json;

/// One line on standard output.
void print_json(const Json& json);

/// A list of [row, column] pairs.
Json cells_json(std::span<const Cell> cells);

/// An island run as `--json` gives it.
Json run_json(const island::Run& run, double grow_ms);

/// An island run for people: the board and its figures.
std::string run_text(const island::Board& board, const island::Run& run);

}  // namespace skerry::cli
