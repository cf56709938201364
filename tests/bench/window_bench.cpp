#include <malloc.h>

#include <fstream>
#include <thread>

#include "bench/bench.hpp"
#include "loop.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/island/commands.hpp"
#include "modes/island/examples.hpp"
#include "modes/island/saving.hpp"
#include "modes/island/state.hpp"
#include "modes/lab/commands.hpp"
#include "modes/learn/commands.hpp"
#include "modes/maze/commands.hpp"
#include "modes/show/commands.hpp"
#include "support/boards.hpp"
#include "support/virtual_display.hpp"
#include "systems.hpp"

namespace skerry::bench {
namespace {

using namespace game;

constexpr GridSize full_hd{1080, 1920};
constexpr GridSize ultra_hd{2160, 3840};

const island::Board& example(std::string_view name) {
    return row_named(island_mode::examples(), name, "example").board;
}

/// The real loop in a real window, timed from taking input to presenting.
class Frames {
public:
    explicit Frames(GridSize size) : name_(size == full_hd ? "1080p" : "4K"), app_(world, size) {}

    void send(std::initializer_list<Command> commands) {
        for (const Command& command : commands) {
            execute(world, command);
            settle(world);
        }
    }

    /// The time that 95 frames in 100 stay within.
    void report(
        const std::string& what, double most,
        const std::function<void(int)>& each_frame = [](int) {}) {
        std::vector<double> times(120);
        for (int warm_up = 0; warm_up < 3; ++warm_up) app_.frame(0);
        for (int frame = 0; double& time : times) {
            const Stopwatch stopwatch;
            execute(world, Stir{});  // so that the waves never rest
            each_frame(frame++);
            app_.frame(1.0 / 60);
            time = stopwatch.milliseconds();
        }
        std::ranges::sort(times);
        report_limit(name_ + " frame: " + what, times[times.size() * 95 / 100], "ms", most);
    }

    /// The slowest frame from sending a command until its work has landed.
    double slowest_after(const Command& command) {
        Stopwatch stopwatch;
        execute(world, command);
        double slowest = 0;
        for (int frame = 0; frame < 3 || !world.jobs.idle(); ++frame) {
            app_.frame(1.0 / 60);
            slowest = std::max(slowest, stopwatch.milliseconds());
            SDL_Delay(10);
            stopwatch = {};
        }
        return slowest;
    }

    World world{1};

private:
    window::Video video_;
    std::string name_;
    window::App app_;
};

void bench_island_frames(Frames& frames, double most) {
    World& world = frames.world;
    const island::Board& pits = example("pits");
    frames.send({island_mode::LoadBoard{pits, true}, SetSpeed{7}, Seek{90}, Play{}});
    frames.report("playing", most);
    frames.send({Transport::Pause});
    frames.report("seeking", most, [&](int frame) { execute(world, Seek{frame * 67 % 180}); });

    // Each pit lands on the island or is taken away again, so that the rest grows elsewhere.
    const island::Board& organic = example("organic");
    const Cell seed = organic.ocean.seed.value_or(Cell{});
    frames.send({island_mode::LoadBoard{organic, true}, Transport::ToEnd, UndoGroup{true}});
    frames.report("painting with regrowth", most, [&](int frame) {
        const Cell cell{seed.row - 1 + frame % 3, seed.col - 2 + frame / 3 % 5};
        const auto terrain = frame / 15 % 2 == 0 && cell.col != seed.col ? island::Terrain::Pit
                                                                         : island::Terrain::Water;
        execute(world, island_mode::Paint{cell, cell, terrain});
        settle(world);
    });

    frames.send({island_mode::LoadBoard{pits}});
    frames.report("dragging the seed, with regrowth", most, [&](int frame) {
        const Cell cell{4 + frame / 10, 5 + 2 * (frame % 10)};
        if (pits.ocean.is_water(cell)) execute(world, island_mode::PlaceSeed{cell});
    });

    const island_mode::LoadBoard too_complex{example("too-complex"), true};
    frames.send({island_mode::LoadBoard{too_complex.board}});
    frames.report("painting, with 150,000 steps to regrow", most, [&](int frame) {
        const Cell cell{16 + frame / 30, frame % 30};
        const auto terrain = island_of(world).board.ocean.is_water(cell) ? island::Terrain::Pit
                                                                         : island::Terrain::Water;
        execute(world, island_mode::Paint{cell, cell, terrain});
    });
    frames.send({UndoGroup{false}, too_complex, Transport::ToEnd, Escape{}, SetSpeed{12}});
    for (const std::string_view view : {"log", "code", "stack", "tree", "heat"}) {
        frames.send({parse_view(view, "view"), Seek{140'000}, Play{}});
        frames.report(fmt::format("{} view, 150,000 steps, turbo", view), most);
    }
    frames.send({View::Log});
    frames.report("seeking 150,000 steps from end to end", most,
                  [&](int frame) { execute(world, Seek{frame % 2 * 149'999}); });
}

void bench_zooming(Frames& frames) {
    frames.send({island_mode::LoadBoard{example("organic"), true}, Transport::ToEnd});
    frames.report("20×30, zooming", 16, [&](int) { execute(frames.world, Zoom{1.015F}); });

    Random random(9);
    island::Board large = test::sprinkled_board({256, 256}, 25, random);
    large.settings = {.target = island::max_depth, .rule = island::Rule::Coast, .randomize = true};
    frames.send({island_mode::LoadBoard{large, true}, SetSpeed{11}, Seek{4000}, Play{}});
    frames.report("256×256, 5,000 cells, zooming", 16,
                  [&](int) { execute(frames.world, Zoom{1.03F}); });
}

void bench_other_frames(Frames& frames) {
    frames.send({maze_mode::Generate{{60, 90}, &maze::default_generator(), 1}, Seek{5000}, Play{}});
    frames.report("carving 60×90", 6);
    frames.send({maze_mode::Generate{{4000, 4000}, &maze::default_generator(), 1},
                 maze_mode::Option::Suggested, maze_mode::Option::Solution});
    frames.report("solved 4000×4000 maze, zooming", 16,
                  [&](int) { execute(frames.world, Zoom{1.05F}); });
    frames.send({Mode::Challenge});
    frames.report("challenge", 6);
    frames.send({lab_mode::Ask{0}});
    frames.report("the Lab's plot", 6);
    frames.send({show::Begin{}, Toggle{Switch::Fullscreen, false}, show::GoTo{4}});
    frames.report("the show", 6);
}

/// A first visit to everything, with nothing cached, on large boards.
void bench_clicks(Frames& frames) {
    Random random(9);
    island::Board large = test::sprinkled_board({256, 256}, 25, random);
    large.settings.target = island::max_depth;
    const maze::Generator* const carver = &maze::default_generator();
    const std::vector<Command> clicks{Mode::Island,
                                      Dialog::Help,
                                      Dialog::Open,
                                      Dialog::None,
                                      island_mode::LoadBoard{large, true},
                                      Transport::ToEnd,
                                      Escape{},
                                      View::Code,
                                      View::Stack,
                                      View::Tree,
                                      View::Heat,
                                      View::Log,
                                      Transport::SkipDoomed,
                                      CopyCode{},
                                      island_mode::Sprinkle{},
                                      Action::Undo,
                                      Mode::Maze,
                                      maze_mode::Generate{{500, 500}, carver, 1},
                                      Transport::ToEnd,
                                      maze_mode::Solve{&maze::default_solver()},
                                      Transport::ToEnd,
                                      maze_mode::Generate{{4000, 4000}, carver, 1},
                                      maze_mode::Option::Suggested,
                                      maze_mode::Option::Solution,
                                      Action::Undo,
                                      Action::Clear,
                                      Mode::Challenge,
                                      challenge_mode::Show{challenge_mode::Screen::Picker},
                                      challenge_mode::OpenDaily{},
                                      challenge_mode::AskHint{},
                                      Mode::Learn,
                                      learn_mode::Activity::Predict,
                                      learn_mode::Activity::Race,
                                      lab_mode::Ask{1},
                                      Toggle{Switch::Presenter},
                                      Escape{},
                                      Mode::Island};
    frames.report("the first screen", 6);
    double slowest = 0;
    for (const Command& click : clicks) slowest = std::max(slowest, frames.slowest_after(click));
    report_limit(fmt::format("Slowest frame after any of {} clicks, large boards", clicks.size()),
                 slowest, "ms", 33.3);
}

/// Processor time that a process has used.
double busy_ms(pid_t pid) {
    double nanoseconds = 0;
    std::ifstream(fmt::format("/proc/{}/schedstat", pid)) >> nanoseconds;
    return nanoseconds / 1e6;
}

void bench_launch(const test::VirtualDisplay& display) {
    using namespace std::chrono_literals;
    const Stopwatch since_launch;
    const test::Background program({test::skerry_binary(), "--size", "1920x1080"});
    test::eventually([&] { return display.pixels()[{540, 1000}] != rgb(0).pixel(); });
    report_limit("Launch to the first 1080p frame on screen", since_launch.milliseconds(), "ms",
                 150);
    std::this_thread::sleep_for(12s);  // until the waves rest
    const double before = busy_ms(program.pid());
    std::this_thread::sleep_for(2s);
    report_limit("An idle window's share of one core", (busy_ms(program.pid()) - before) / 20, "%",
                 1);
}

void bench_window() {
    const test::VirtualDisplay display(full_hd);
    bench_launch(display);
    Frames frames(full_hd);
    bench_clicks(frames);
    bench_island_frames(frames, 6);
    bench_zooming(frames);
    bench_other_frames(frames);
}

void bench_4k_window() {
    const test::VirtualDisplay display(ultra_hd);
    Frames frames(ultra_hd);
    bench_island_frames(frames, 16);
}

void bench_show() {
    World world(1);
    execute(world, show::Begin{.loops = true});
    const auto heap_after_hours = [&](int hours) {
        for (int tick = 0; tick < hours * 3600 * 4; ++tick) {
            simulate(world, 0.25);
            settle(world);
        }
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
    };
    const double after_one_hour = heap_after_hours(1);
    report_limit("Heap growth over a simulated day of show --loop",
                 std::max(0.0, heap_after_hours(23) - after_one_hour), "MB", 1);
}

void bench_pictures() {
    const test::ScratchFolder scratch;
    const auto save_ms = [&](std::string_view name, const std::string& file) {
        Progress unwatched;
        return fastest_ms(
            3, [&] { island_mode::save_island(scratch / file, example(name), unwatched); });
    };
    report_limit("Island as a 1080p PNG", save_ms("pits", "island.png"), "ms", 150);
    for (const std::string_view name : {"pits", "too-complex"}) {
        report_limit(fmt::format("Island as a ten-second GIF: {}", name),
                     save_ms(name, "island.gif"), "ms", 2000);
        report_limit("The size of that GIF",
                     static_cast<double>(std::filesystem::file_size(scratch / "island.gif")) / 1e6,
                     "MB", 3);
    }
}

const Section window_section(15, "window", bench_window);
const Section window_4k_section(15, "4k", bench_4k_window);
const Section show_section(16, "show", bench_show);
const Section pictures_section(17, "pictures", bench_pictures);

}  // namespace
}  // namespace skerry::bench
