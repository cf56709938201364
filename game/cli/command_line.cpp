#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>

#include "cli/argument_checks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "draw/text/typeface.hpp"

namespace skerry::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

void declare(CLI::App& app, const Option& option) {
    if (option.is_flag()) {
        app.add_flag(option.name)->description(option.help)->disable_flag_override();
        return;
    }
    app.add_option(option.name)
        ->description(option.help)
        ->type_name(option.value)
        ->required(option.required)
        ->multi_option_policy(option.repeats ? CLI::MultiOptionPolicy::TakeAll
                                             : CLI::MultiOptionPolicy::TakeLast);
}

void declare(CLI::App& app, const Subcommand& command) {
    app.footer("Example:\n  " + command.example);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);  // "/boards/cove.txt" is a file everywhere
    app.set_version_flag("--version", "skerry " SKERRY_VERSION);
    for (const Option& option : command.options) declare(app, option);
    for (const Subcommand& child : command.subcommands) {
        declare(*app.add_subcommand(child.name, child.summary), child);
    }
}

void dispatch(CLI::App& app, const Subcommand& command) {
    Arguments arguments;
    for (const Option& option : command.options) {
        const auto& values = app.get_option(option.name)->results();
        if (!values.empty()) arguments.given[option.name] = values;
    }
    for (const Subcommand& child : command.subcommands) {
        if (!app.got_subcommand(child.name)) continue;
        if (!arguments.given.empty()) {
            refuse("{} cannot come before {}", arguments.given.begin()->first, child.name);
        }
        return dispatch(*app.get_subcommand(child.name), child);
    }
    if (!command.run) refuse("{} needs one of: {}", command.name, names_in(command.subcommands));
    check_files_differ(command, arguments);
    command.run(arguments);
}

int complain(const char* message, int exit_code) {
    // Whole, since a Windows console garbles a character whose bytes come one by one.
    for (const char* const part : {"skerry: ", message, "\n"}) std::fputs(part, stderr);
    return exit_code;
}

}  // namespace

int run_command_line(const Subcommand& root, int argc, char** argv) {
    CLI::App app(root.summary, root.name);
    try {
        declare(app, root);
        const auto words = with_explicit_values(root, {argv + 1, argv + argc});
        app.parse(std::vector(words.rbegin(), words.rend()));  // CLI11 takes them last first
        dispatch(app, root);
        if (const auto warning = take_font_warning()) complain(warning->c_str(), 0);
        return 0;
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        return complain(error.what(), exit_bad_input);
    } catch (const InputError& error) {
        return complain(error.what(), exit_bad_input);
    } catch (const std::bad_alloc&) {
        return complain("there is not enough memory for this", exit_bad_input);
    } catch (const std::exception& error) {
        return complain(error.what(), exit_failure);
    }
}

}  // namespace skerry::cli
