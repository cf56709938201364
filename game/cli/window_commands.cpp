#include "cli/window_commands.hpp"

#include <cstdio>
#include <cstdlib>

#include "cli/run_report.hpp"
#include "cli/terminal.hpp"
#include "core/error.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "export/picture.hpp"
#include "island/share_code.hpp"
#include "loop.hpp"
#include "modes/island/commands.hpp"
#include "modes/island/examples.hpp"
#include "modes/island/state.hpp"
#include "modes/show/script.hpp"
#include "modes/show/show_code.hpp"
#include "modes/show/state.hpp"
#include "shared/documents.hpp"
#include "shared/links.hpp"
#include "shared/show_rules.hpp"
#include "systems.hpp"

namespace skerry::cli {
namespace {

constexpr GridSize usual_window{720, 1280};

std::vector<Option> window_options(std::vector<Option> own) {
    own.insert(own.end(), {
                              {"--display", "N", "The display to use, counted from 0"},
                              {"--size", "WxH", "The window's size, such as 1280x720"},
                              {"--screenshot", "FILE",
                               "Write a picture of the window (.png) and quit; needs no display"},
                              {"--step", "N", "Run to this step and pause there"},
                          });
    return own;
}

GridSize parse_window_size(std::string_view text, std::string_view what) {
    const auto [width, height] = parse_pair(text, what, 100, 8192);
    return {height, width};
}

/// The refusal of something that the command line asked for ends the program.
void stop_at_problem(const game::World& world) {
    if (world.notice && world.notice->is_problem) throw InputError(world.notice->text);
}

/// Carries out a command, and waits for all the work that it starts.
void insist_on(game::World& world, const game::Command& command) {
    execute(world, command);
    game::settle(world);
    stop_at_problem(world);
}

/// Waits for the reading alone: a level's best is proven later, behind the window.
void open_argument(game::World& world, const std::string& name) {
    if (game::has_show_code(name) || island::looks_like_share_code(name)) {
        game::open_code(world, name);
    } else {
        game::read_file_for_world({name}, world.roll())(world);
    }
    stop_at_problem(world);
}

void grow_in_terminal(const game::World& world) {
    std::fputs(
        "skerry: there is no display, so here is an island grown in the terminal.\n"
        "        \"skerry --help\" lists what works without a window.\n",
        stderr);
    const island::Board& opened = game::island_of(world).board;
    const island::Board& board =
        opened.ocean.seed ? opened : game::island_mode::examples()[1].board;
    print(run_text(board, island::record(board)));
}

void close_down(game::World& world) {
    world.notice.reset();
    game::leave(world);
    stop_at_problem(world);
    // Cancelled work may be stuck, as in reading a pipe, and nobody is waiting for it.
    if (!world.jobs.idle()) std::_Exit(EXIT_SUCCESS);
}

/// On the heap, since in a page it outlives main().
struct Session {
    window::Video video;
    bool has_display = window::Video::has_display();
    game::World world{fresh_rng_number(), has_display ? data_folder() : std::nullopt};
    std::optional<window::App> app;
};

void run_until_closed(const std::shared_ptr<Session>& session, std::optional<GridSize> size) {
    if (!session->world.folder)
        session->world.say("Nothing is being saved: there is no folder to keep it in.");
    session->app.emplace(session->world, size);
    window::host::run_frames([session] {
        const window::host::NextFrame next = session->app->turn();
        if (next == window::host::NextFrame::Never) {
            session->app.reset();
            close_down(session->world);
        }
        return next;
    });
}

/// `prepare` puts on stage what the arguments ask for. It runs before any window opens.
void open_window(const Arguments& arguments, const std::function<void(game::World&)>& prepare) {
    const auto size = arguments.parsed("--size", parse_window_size);
    const auto screenshot = arguments.text("--screenshot");
    if (screenshot && extension_of(*screenshot) != ".png") refuse("--screenshot must end in .png");
    if (screenshot) SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    const auto session = std::make_shared<Session>();
    game::World& world = session->world;
    world.site = window::host::site();
    const int displays = static_cast<int>(window::Video::display_names().size());
    if (const auto display =
            arguments.parsed("--display", parse_int, 0, std::max(displays - 1, 0))) {
        world.preferences.display = world.saved_preferences.display = *display;
    }
    const GridSize shape = window::Video::given_size().value_or(size.value_or(usual_window));
    const window::ScreenLayout layout = window::layout_for(
        {static_cast<float>(shape.cols), static_cast<float>(shape.rows)}, 1, world);
    world.upright = shape.rows > shape.cols;
    const std::optional<game::Notice> about_kept_work = world.notice;
    execute(world, game::island_mode::Welcome{Point{layout.board.width, layout.board.height} *
                                              (1 / layout.scale)});
    world.notice = about_kept_work;
    prepare(world);
    if (const auto step = arguments.parsed("--step", parse_int, 0, island::max_step_limit)) {
        game::settle(world);
        if (!world.stage().playback) insist_on(world, game::Action::Start);
        insist_on(world, game::Seek{*step});
    }

    if (screenshot) {
        game::settle(world);
        world.fullscreen = false;
        Progress unwatched;
        write_picture(*screenshot, window::App(world, shape).screenshot(), unwatched);
    } else if (session->has_display) {
        run_until_closed(session, size);
    } else if (world.showing || world.mode != game::Mode::Island) {
        refuse(
            "there is no display to open a window on; \"skerry --help\" lists what works without "
            "one");
    } else {
        grow_in_terminal(world);
    }
}

void run_window(const Arguments& arguments) {
    open_window(arguments, [&](game::World& world) {
        if (const auto name = arguments.text("FILE")) open_argument(world, *name);
        if (const auto view = arguments.parsed("--view", game::parse_view)) world.view = *view;
        world.fullscreen = arguments.has("--fullscreen");
        if (const auto speed = arguments.parsed("--speed", parse_int, game::slowest_speed,
                                                game::fastest_plain_speed)) {
            // For this launch only: a flag is no change of setting.
            world.preferences.speed = world.saved_preferences.speed = *speed;
            world.auto_speed = false;
        }
    });
}

void print_link(std::string_view typed_site, game::show::Begin begin) {
    const std::string site = game::parse_site(typed_site);
    if (site.empty()) refuse("--link needs the address of a site, such as example.org/skerry/");
    if (!begin.script) begin = game::show::begin_of(game::show::built_in_show_text());
    if (!begin.code) {
        refuse("this show is too long for a link, which holds {} characters; pass on its file",
               with_commas(game::show::max_code_length));
    }
    print(fmt::format("{}#{}\n", site, *begin.code));
}

void run_show(const Arguments& arguments) {
    const auto file = arguments.text("FILE");
    game::show::Begin begin = file ? game::show::begin_of_argument(*file) : game::show::Begin{};
    if (const auto site = arguments.text("--link")) return print_link(*site, begin);
    begin.loops = arguments.has("--loop");
    open_window(arguments, [&](game::World& world) {
        insist_on(world, begin);
        const auto& script = game::show_of(world).script;
        const int scenes = script ? static_cast<int>(script->size()) : 1;
        if (const auto scene = arguments.parsed("--scene", parse_int, 1, scenes)) {
            insist_on(world, game::show::GoTo{*scene - 1});
        }
        world.fullscreen = !arguments.has("--size");
    });
}

}  // namespace

Subcommand window_command() {
    return {.name = "skerry",
            .summary =
                "Watch, play with and measure recursive backtracking. With no subcommand, opens "
                "the window.",
            .example = "skerry my-ocean.txt --speed 8",
            .options = window_options({
                {"FILE", "", "An ocean, a level, a maze, a share code or a link to open"},
                {"--fullscreen", "", "Start in fullscreen"},
                {"--speed", "1..10", "The replay speed"},
                {"--view", "NAME", "The tab beside the board: log, code, stack, tree or heat"},
            }),
            .run = run_window};
}

Subcommand show_command() {
    return {.name = "show",
            .summary = "Teach backtracking from a projector, with a clicker",
            .example = "skerry show --display 1",
            .options = window_options({
                {"FILE", "", "A show of your own, or its link (the built-in one)"},
                {"--link", "SITE", "Print a link that opens the show on a site that has Skerry"},
                {"--loop", "", "Play by itself without end: fresh boards and mazes, or FILE"},
                {"--scene", "N", "Start at this scene, counted from 1"},
            }),
            .run = run_show};
}

}  // namespace skerry::cli
