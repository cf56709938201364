#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <list>
#include <optional>
#include <string_view>

#include "core/executor.hpp"
#include "core/progress.hpp"

namespace skerry::game {

struct World;

/// Work that can outlast a frame. It must not touch the world: it takes copies of what it needs,
/// and returns what to do on the main thread once it is done.
using Finish = std::function<void(World&)>;
using Work = std::function<Finish(Progress&)>;

/// A kind of work, of which only the newest matters. Its label is shown while it runs.
struct Lane {
    std::string_view label;
    unsigned number = 0;  // tells apart lanes of one kind that run side by side

    friend bool operator==(Lane, Lane) = default;
};

class Jobs {
public:
    struct Job {
        Lane lane;
        bool is_save = false;
        bool wanted = true;
        double age = 0;  // seconds
        Progress progress;
        Finish finish;  // the work's own, until `ended` is ready
        std::future<void> ended;
    };

    explicit Jobs(Executor executor) : executor_(executor) {}
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs();

    /// Drops whatever was running in the lane.
    void start(Lane lane, Work work);
    /// A save replaces no other work and is never dropped. Only leaving waits for one.
    void start_save(std::string_view label, Work work);
    /// Cancels the lane's work and ignores its result.
    void drop(Lane lane);
    void drop_all_but_saves();
    /// Cancels all work, but still finishes any that hands in what it has found so far.
    void cancel_all();

    const Job* running(Lane lane) const;
    /// The wanted job that started first.
    const Job* oldest() const;
    /// Whether any wanted work but a save is under way.
    bool busy() const;
    bool idle() const { return jobs_.empty(); }

    /// Once a frame. With no threads, this is when the oldest job runs.
    void advance(double seconds);
    /// Takes the result of one job that has ended, if any has. Throws what the job threw.
    std::optional<Finish> take_finished();
    void wait_for_saves() const;
    void wait_for_all() const;

private:
    Job& add(Lane lane, Work work);

    Executor executor_;
    std::list<Job> jobs_;
};

}  // namespace skerry::game
