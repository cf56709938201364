#pragma once

#include <span>
#include <string>

#include "island/board.hpp"

namespace skerry::island {

/// A setting by name, as ocean files, command-line flags and shows spell it.
struct Key {
    std::string_view name;
    /// Refuses a bad value, calling the setting `what`.
    void (*read)(Board& board, std::string_view value, std::string_view what);
    /// Empty where a file should leave the key out.
    std::string (*write)(const Board& board);
};

std::span<const Key> all_keys();

/// Letter case, spaces, hyphens and underscores do not matter. Null if there is no such key.
const Key* find_key(std::string_view name);

/// The goal of this name, in any letter case.
std::optional<Goal> find_goal(std::string_view name);

}  // namespace skerry::island
