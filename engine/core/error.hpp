#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace skerry {

/// Something the user can put right. Its message names the cause and is shown as it stands.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> message, Args&&... args) {
    throw InputError(fmt::format(message, std::forward<Args>(args)...));
}

/// Runs `work`, and puts `place` ("line 3", a file's name) in front of any refusal from it.
template <class Work>
decltype(auto) at_place(std::string_view place, Work&& work) {
    try {
        return std::forward<Work>(work)();
    } catch (const InputError& error) {
        refuse("{}: {}", place, error.what());
    }
}

}  // namespace skerry
