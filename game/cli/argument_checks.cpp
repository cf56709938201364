#include "cli/argument_checks.hpp"

#include <algorithm>
#include <filesystem>
#include <string_view>
#include <system_error>

#include "core/error.hpp"

namespace skerry::cli {
namespace {

/// The option that `word` spells, as "--rows" or "--rows=9".
const Option* option_spelled(const Subcommand& command, std::string_view word) {
    const auto found =
        std::ranges::find(command.options, word.substr(0, word.find('=')), &Option::name);
    return found == command.options.end() || found->is_positional() ? nullptr : &*found;
}

}  // namespace

std::vector<std::string> with_explicit_values(const Subcommand& root,
                                              std::vector<std::string> words) {
    const Subcommand* command = &root;
    for (auto word = words.begin(); word != words.end() && *word != "--"; ++word) {
        const auto child = std::ranges::find(command->subcommands, *word, &Subcommand::name);
        if (child != command->subcommands.end()) command = &*child;
        const Option* const option = option_spelled(*command, *word);
        if (option == nullptr || option->is_flag()) continue;
        if (*word == option->name + '=') {
            word->pop_back();
            word = words.emplace(word + 1);
        } else if (*word == option->name && word + 1 != words.end()) {
            if (option_spelled(*command, *++word) == nullptr) continue;
            refuse("{} needs a value before {}", option->name, *word);
        }
    }
    return words;
}

void check_files_differ(const Subcommand& command, const Arguments& arguments) {
    struct NamedFile {
        std::string_view option;
        std::string path;
    };
    std::vector<NamedFile> earlier;
    for (const Option& option : command.options) {
        const auto path = arguments.text(option.name);
        if (!path || !option.may_name_file()) continue;
        for (const NamedFile& other : earlier) {
            if (std::error_code absent; !std::filesystem::equivalent(other.path, *path, absent)) {
                continue;
            }
            refuse("{} {} is the same file as {} {}: writing it would destroy the input",
                   option.name, *path, other.option, other.path);
        }
        earlier.push_back({option.name, *path});
    }
}

}  // namespace skerry::cli
