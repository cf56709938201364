#pragma once

#include "core/progress.hpp"
#include "island/search.hpp"

namespace skerry::island {

/// A change to a Too Complex board, and what happened when it was tried.
struct Remedy {
    std::string label;
    Board board;
    Result result;
};

/// Tries every remedy that applies. Where there is a choice (which pits, which seed, which
/// shuffle) it tries several and keeps the first that succeeds.
std::vector<Remedy> try_remedies(const Board& board, Progress& progress);

}  // namespace skerry::island
