#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace skerry::cli {

struct Option {
    std::string name;   // "--rows", or "FILE" for a positional argument
    std::string value;  // "N" or "FILE" in the help; empty for a flag or a positional argument
    std::string help;
    bool repeats = false;
    bool required = false;

    bool is_positional() const { return !name.starts_with('-'); }
    bool is_flag() const { return !is_positional() && value.empty(); }
    bool may_name_file() const { return is_positional() || value == "FILE"; }
};

/// What the user typed, by option name. Values stay text, so that each is checked by the same
/// parser, with the same message, as in a file.
struct Arguments {
    std::map<std::string, std::vector<std::string>, std::less<>> given;

    bool has(std::string_view name) const { return given.contains(name); }
    std::vector<std::string> all(std::string_view name) const {
        return has(name) ? given.find(name)->second : std::vector<std::string>{};
    }
    std::optional<std::string> text(std::string_view name) const {
        if (!has(name)) return std::nullopt;
        return all(name).back();
    }
    /// `parser(text, name, limits...)` if the option was given.
    template <class Parser, class... Limits>
    auto parsed(std::string_view name, Parser parser, Limits... limits) const {
        const auto value = text(name);
        return value ? std::optional(parser(*value, name, limits...)) : std::nullopt;
    }
};

struct Subcommand {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    std::function<void(const Arguments&)> run;  // empty for a mere group of subcommands
    std::vector<Subcommand> subcommands;
};

/// Runs the command that `argv` names and returns the exit code: 2 after a refusal.
int run_command_line(const Subcommand& root, int argc, char** argv);

}  // namespace skerry::cli
