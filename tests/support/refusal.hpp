#pragma once

#include <doctest/doctest.h>

#include <ostream>
#include <string>

#include "core/error.hpp"

namespace skerry::test {

inline void check_mentions(const std::string& text, std::string_view part) {
    CHECK_MESSAGE(text.find(part) != std::string::npos, "\"", text, "\" lacks \"", part, "\"");
}

/// Checks that `work` is refused with a message that holds `cause`.
template <class Work>
void check_refused(Work&& work, std::string_view cause) {
    std::string message = "(it was not refused)";
    try {
        work();
    } catch (const InputError& error) {
        message = error.what();
    }
    check_mentions(message, cause);
}

}  // namespace skerry::test
