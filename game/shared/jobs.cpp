#include "shared/jobs.hpp"

#include <algorithm>

namespace skerry::game {

Jobs::~Jobs() {
    wind_down();
}

void Jobs::start(Lane lane, Work work) {
    drop(lane);
    Job& job = jobs_.emplace_back();
    job.lane = lane;
    job.result = std::async(std::launch::async, [&progress = job.progress, work = std::move(work)] {
        try {
            return work(progress);
        } catch (const Cancelled&) {
            return Finish([](World& /*unchanged*/) {});
        }
    });
}

void Jobs::drop(Lane lane) {
    for (Job& job : jobs_) {
        if (job.lane != lane) continue;
        job.wanted = false;
        job.progress.cancel();
    }
}

void Jobs::cancel_all() {
    for (Job& job : jobs_) job.progress.cancel();
}

void Jobs::wind_down() {
    for (Job& job : jobs_) {
        if (job.lane.save_number == 0) job.progress.cancel();
    }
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

std::optional<Finish> Jobs::take_finished() {
    const auto has_ended = [](const Job& job) {
        return job.result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    };
    jobs_.remove_if([&](const Job& job) { return !job.wanted && has_ended(job); });
    const auto ended =
        std::ranges::find_if(jobs_, [&](const Job& job) { return job.wanted && has_ended(job); });
    if (ended == jobs_.end()) return std::nullopt;
    std::future<Finish> result = std::move(ended->result);
    jobs_.erase(ended);
    return result.get();
}

void Jobs::wait_for_all() const {
    for (const Job& job : jobs_) job.result.wait();
}

}  // namespace skerry::game
