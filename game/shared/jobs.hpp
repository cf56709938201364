#pragma once

#include <functional>
#include <future>
#include <list>
#include <optional>
#include <string_view>

#include "core/progress.hpp"
#include "core/stopwatch.hpp"

namespace skerry::game {

struct World;

/// Work that can outlast a frame. It runs on a thread of its own and must not touch the world:
/// it takes copies of what it needs, and returns what to do on the main thread once it is done.
using Finish = std::function<void(World&)>;
using Work = std::function<Finish(Progress&)>;

/// A kind of work, of which only the newest matters. Its label is shown while it runs.
struct Lane {
    std::string_view label;
    /// Each save has a number, and so a lane of its own: a second does not cancel the first.
    unsigned save_number = 0;

    friend bool operator==(Lane, Lane) = default;
};

class Jobs {
public:
    struct Job {
        Lane lane;
        Progress progress;
        bool wanted = true;
        Stopwatch age;
        std::future<Finish> result;
    };

    Jobs() = default;
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs();

    /// Drops whatever was running in the lane.
    void start(Lane lane, Work work);
    /// Cancels the lane's work and ignores its result.
    void drop(Lane lane);
    /// Cancels all work, but still finishes any that hands in what it has found so far.
    void cancel_all();
    /// The same, but files that are being saved get to the disk.
    void wind_down();

    const Job* running(Lane lane) const;
    /// The wanted job that started first.
    const Job* oldest() const;
    bool idle() const { return jobs_.empty(); }

    /// Takes the result of one job that has ended, if any has. Throws what the job threw.
    std::optional<Finish> take_finished();
    void wait_for_all() const;

private:
    std::list<Job> jobs_;
};

}  // namespace skerry::game
