#include <doctest/doctest.h>

#include <thread>

#include "game/play.hpp"
#include "modes/lab/state.hpp"
#include "modes/show/state.hpp"

namespace skerry::game {
namespace {

Finish saying(const std::string& text) {
    return [text](World& world) { world.say(text); };
}

/// Work that ignores Cancel, as a read from a slow disk does, until the gate opens.
struct Gate {
    std::promise<void> opening;
    Work work(const std::string& text) const {
        return [text, opened = opened](Progress& /*progress*/) {
            opened.wait();
            return saying(text);
        };
    }
    std::shared_future<void> opened = opening.get_future();
};

TEST_CASE("without threads, jobs run one a frame on the loop's own thread") {
    World world(1, std::nullopt, Executor(Executor::Threads::None));
    std::vector<unsigned> ran;
    for (const unsigned number : {1U, 2U, 3U}) {
        world.jobs.start({"Counting", number},
                         [&, number, loop = std::this_thread::get_id()](Progress& /*progress*/) {
                             CHECK(std::this_thread::get_id() == loop);
                             ran.push_back(number);
                             return saying(std::to_string(number));
                         });
    }
    world.jobs.drop({"Counting", 2});
    simulate(world, 0);
    CHECK(ran == std::vector{1U});
    simulate(world, 0);
    CHECK(ran == std::vector{1U, 3U});
    CHECK(world.notice.value().text == "3");
    CHECK(world.jobs.idle());
}

TEST_CASE("a show starts and ends without waiting for a save or a slow read") {
    Gate gate;
    World world(1);
    world.jobs.start({"Opening"}, gate.work("opened"));
    world.jobs.start_save("Saving", gate.work("saved"));
    execute(world, show::Begin{});
    while (!show_of(world).cues.empty()) simulate(world, 0);
    CHECK(world.stage().playback);
    execute(world, show::Leave{});

    gate.opening.set_value();
    settle(world);
    CHECK(world.notice.value().text == "saved");
}

TEST_CASE("leaving waits for a save, and for nothing else") {
    Gate stuck;
    World world(1);
    execute(world, lab_mode::SetSettings{{.target = 200, .look_ahead = true}});
    execute(world, Action::Start);
    world.jobs.start({"Opening"}, stuck.work("opened"));
    world.jobs.start_save("Saving", [](Progress& progress) {
        std::this_thread::yield();
        progress.advance();
        return saying("saved");
    });
    leave(world);
    CHECK(world.notice.value().text == "saved");
    CHECK(world.jobs.oldest() == nullptr);
    stuck.opening.set_value();
}

TEST_CASE("a job that fails in a library leaves a notice") {
    World world(1);
    world.jobs.start_save(
        "Saving", [](Progress& /*progress*/) -> Finish { throw std::runtime_error("out of ink"); });
    settle(world);
    CHECK(world.notice.value().is_problem);
}

}  // namespace
}  // namespace skerry::game
