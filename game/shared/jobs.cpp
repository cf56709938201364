#include "shared/jobs.hpp"

#include <algorithm>
#include <chrono>

namespace skerry::game {
namespace {

std::future_status status_of(const Jobs::Job& job) {
    return job.ended.wait_for(std::chrono::seconds(0));
}

void abandon(Jobs::Job& job) {
    job.wanted = false;
    job.progress.cancel();
}

}  // namespace

Jobs::~Jobs() {
    drop_all_but_saves();
    wait_for_saves();
}

Jobs::Job& Jobs::add(Lane lane, Work work) {
    Job& job = jobs_.emplace_back();
    job.lane = lane;
    job.ended = executor_.start([&job, work = std::move(work)] {
        try {
            job.finish = work(job.progress);
        } catch (const Cancelled&) {
            job.finish = [](World& /*unchanged*/) {};
        }
    });
    return job;
}

void Jobs::start(Lane lane, Work work) {
    drop(lane);
    add(lane, std::move(work));
}

void Jobs::start_save(std::string_view label, Work work) {
    add({label}, std::move(work)).is_save = true;
}

void Jobs::drop(Lane lane) {
    for (Job& job : jobs_) {
        if (job.lane == lane) abandon(job);
    }
}

void Jobs::drop_all_but_saves() {
    for (Job& job : jobs_) {
        if (!job.is_save) abandon(job);
    }
}

void Jobs::cancel_all() {
    for (Job& job : jobs_) job.progress.cancel();
}

const Jobs::Job* Jobs::running(Lane lane) const {
    const auto found =
        std::ranges::find_if(jobs_, [&](const Job& job) { return job.wanted && job.lane == lane; });
    return found == jobs_.end() ? nullptr : &*found;
}

const Jobs::Job* Jobs::oldest() const {
    const auto found = std::ranges::find_if(jobs_, &Job::wanted);
    return found == jobs_.end() ? nullptr : &*found;
}

bool Jobs::busy() const {
    return std::ranges::any_of(jobs_, [](const Job& job) { return job.wanted && !job.is_save; });
}

void Jobs::advance(double seconds) {
    jobs_.remove_if([](const Job& job) {
        return !job.wanted && status_of(job) != std::future_status::timeout;
    });
    for (Job& job : jobs_) job.age += seconds;
    const Job* const next = oldest();
    if (next != nullptr && status_of(*next) == std::future_status::deferred) next->ended.wait();
}

std::optional<Finish> Jobs::take_finished() {
    const auto done = std::ranges::find_if(jobs_, [](const Job& job) {
        return job.wanted && status_of(job) == std::future_status::ready;
    });
    if (done == jobs_.end()) return std::nullopt;
    std::future<void> failure = std::move(done->ended);
    Finish finish = std::move(done->finish);
    jobs_.erase(done);
    failure.get();
    return finish;
}

void Jobs::wait_for_saves() const {
    for (const Job& job : jobs_) {
        if (job.is_save) job.ended.wait();
    }
}

void Jobs::wait_for_all() const {
    for (const Job& job : jobs_) job.ended.wait();
}

}  // namespace skerry::game
