#include "modes/lab/sweeps.hpp"

#include <mutex>

#include "core/parallel.hpp"
#include "modes/island/commands.hpp"
#include "modes/lab/saving.hpp"

namespace skerry::game::lab_mode {

/// Carries a sweep's points so far from its worker to the world.
class Feed {
public:
    explicit Feed(unsigned serial) : lane{"Sweeping", serial} {}

    void post(std::vector<island::SweepPoint> points) {
        const std::scoped_lock lock(mutex_);
        news_ = std::move(points);
    }
    std::optional<std::vector<island::SweepPoint>> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(news_, std::nullopt);
    }

    const Lane lane;

private:
    std::mutex mutex_;
    std::optional<std::vector<island::SweepPoint>> news_;
};

namespace {

/// In rounds that grow by a tenth, so that the plot starts rough and is seen to settle.
void sweep_in_rounds(const island::SweepPlan& plan, Feed& feed, Progress& progress) {
    island::Sweep sweep(plan);
    progress.begin(plan.densities.size() * plan.runs);
    for (int runs = 0; runs < plan.runs;) {
        runs += 4 + runs / 10;
        sweep.run_until(runs, core_count(), progress);
        feed.post(sweep.points());
    }
}

}  // namespace

std::span<const Question> questions() {
    static const std::vector<Question> all{
        {"Do more pits always cost more?", {{.target = 100}}},
        {"Does shuffling help?", {{.target = 100}, {.target = 100, .randomize = true}}},
        {"How much does pruning save?",
         {{.target = 100},
          {.target = 100, .look_ahead = true},
          {.target = 100, .fewest_exits = true},
          {.target = 100, .look_ahead = true, .fewest_exits = true}},
         250},
        {"Is a bigger island harder?", {{.target = 25}, {.target = 75}, {.target = 200}}},
        {"Which rule copes better?",
         {{.target = 100}, {.target = 100, .rule = island::Rule::Coast}}},
    };
    return all;
}

void start_sweep(World& world, island::SweepPlan plan) {
    State& state = lab_of(world);
    // Series that share a plot share their boards too, which makes the comparison fair.
    plan.board.settings.rng =
        state.series.empty() ? world.roll() : state.series[0].plan.board.settings.rng;
    island::check_plan(plan);
    const auto same = std::ranges::find_if(state.series, [&](const island::SweepSeries& series) {
        return traits_of(series.plan) == traits_of(plan);
    });
    const std::size_t index = same - state.series.begin();
    if (index == series_marks.size()) {
        refuse("The plot holds {} series. Remove one, or clear it.", series_marks.size());
    }
    if (same == state.series.end()) {
        state.series.emplace_back();
        state.feeds.emplace_back();
    } else {
        world.jobs.drop(state.feeds[index]->lane);
    }
    const auto feed = std::make_shared<Feed>(++state.sweeps_started);
    state.series[index] = {plan};
    state.feeds[index] = feed;
    state.picked.reset();
    world.jobs.start(feed->lane, [plan, feed](Progress& progress) -> Finish {
        sweep_in_rounds(plan, *feed, progress);
        return collect_sweeps;
    });
}

void remove_series(World& world, std::size_t index) {
    State& state = lab_of(world);
    if (index >= state.series.size()) return;
    world.jobs.drop(state.feeds[index]->lane);
    state.feeds.erase(state.feeds.begin() + static_cast<std::ptrdiff_t>(index));
    state.series.erase(state.series.begin() + static_cast<std::ptrdiff_t>(index));
    state.picked.reset();
}

void clear_plot(World& world) {
    while (!lab_of(world).series.empty()) remove_series(world, 0);
}

void ask(World& world, const Question& question) {
    clear_plot(world);
    for (const island::Settings& settings : question.series) {
        lab_of(world).plan.board.settings = settings;
        island::SweepPlan plan = lab_of(world).plan;
        plan.runs = std::min(plan.runs, question.most_runs);
        start_sweep(world, std::move(plan));
    }
}

void collect_sweeps(World& world) {
    State& state = lab_of(world);
    for (std::size_t index = 0; index < state.feeds.size(); ++index) {
        if (auto points = state.feeds[index]->take())
            state.series[index].points = std::move(*points);
    }
}

bool is_sweeping(const World& world) {
    return std::ranges::any_of(lab_of(world).feeds, [&](const auto& feed) {
        return world.jobs.running(feed->lane) != nullptr;
    });
}

const island::SweepPoint* picked_point(const State& state) {
    if (!state.picked) return nullptr;
    return &state.series[state.picked->series].points[state.picked->point];
}

void pick(State& state, Pick wanted) {
    if (wanted.series < 0 || wanted.series >= std::ssize(state.series)) return;
    if (wanted.point < 0 || wanted.point >= std::ssize(state.series[wanted.series].points)) return;
    state.picked = wanted;
}

void move_pick(State& state, Side side) {
    if (!state.picked) return pick(state, {0, 0});
    const Cell next = neighbour({state.picked->series, state.picked->point}, side);
    pick(state, {next.row, next.col});
}

void open_picked(World& world, Open which) {
    const island::SweepPoint* const point = picked_point(lab_of(world));
    if (point == nullptr)
        return world.say("Pick a point on the plot first: ← and → move along it.");
    const island::SweepPlan& plan = lab_of(world).series[lab_of(world).picked->series].plan;
    const int number = which == Open::Worst ? point->worst_run : point->typical_run;
    const double density = point->density;
    execute(world, island_mode::LoadBoard{titled_board(plan, density, number), true});
    world.say(fmt::format("{} board of the sweep at {}% pits. Undo brings back your own.",
                          which == Open::Worst ? "The worst" : "A typical", density));
}

}  // namespace skerry::game::lab_mode
