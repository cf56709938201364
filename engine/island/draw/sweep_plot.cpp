#include "island/draw/sweep_plot.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"
#include "draw/text/wrapping.hpp"
#include "replay/log.hpp"

namespace skerry {
namespace {

using island::SweepPoint;
using island::SweepSeries;

bool all_have(std::span<const SweepSeries> all, const std::string& trait) {
    return std::ranges::all_of(all, [&](const SweepSeries& series) {
        return std::ranges::count(island::traits_of(series.plan), trait) > 0;
    });
}

/// The traits of one series that all the others share, or those that they do not.
std::string traits_text(std::span<const SweepSeries> all, std::size_t index, bool shared) {
    std::vector<std::string> traits = island::traits_of(all[index].plan);
    std::erase_if(traits, [&](const std::string& trait) { return all_have(all, trait) != shared; });
    return fmt::format("{}", fmt::join(traits, ", "));
}

/// 1, 2 or 5 times a power of ten, and no more than `most_ticks` of them in `span`.
double tick_step(double span, double most_ticks) {
    const double power = std::pow(10, std::floor(std::log10(span / most_ticks)));
    for (const double step : {power, 2 * power, 5 * power}) {
        if (span / step <= most_ticks) return step;
    }
    return 10 * power;
}

/// Small plots keep their text legible, and give up some of their margins and captions for it.
float plot_text_size(Rect rect) {
    const float roomy = std::min(rect.width / 46, rect.height / 34);
    const float tight = std::min({rect.width / 30, rect.height / 28, 13.F});
    return std::round(std::max({6.F, roomy, tight}));
}

Text series_mark(int series, Point centre, float size, const Palette& palette) {
    // These glyphs sit a little below the middle of a line.
    return {std::string(series_marks[series]), centre - Point{0, 0.085F * size}, std::round(size),
            palette.series[series], Align::Centre};
}

}  // namespace

std::string series_name(std::span<const SweepSeries> all, std::size_t index) {
    const std::string name = traits_text(all, index, all.size() == 1);
    return name.empty() ? "plain" : name;
}

SweepPlot::SweepPlot(std::span<const SweepSeries> all, Rect rect)
    : all_(all), card_(rect), em_(plot_text_size(rect)), narrow_(rect.width < 42 * em_) {
    std::vector<double> densities;
    for (const SweepSeries& series : all) {
        densities.insert(densities.end(), series.plan.densities.begin(),
                         series.plan.densities.end());
    }
    if (!densities.empty()) {
        least_density_ = std::ranges::min(densities);
        most_density_ = std::max(std::ranges::max(densities), least_density_ + 1);
    }

    const float between = std::round(0.6F * em_);
    rect = rect.inset(narrow_ ? between : em_);
    legend_ = rect.cut_top(std::round(em_ * (all.size() > 2 ? 5 : all.size() > 1 ? 3.5F : 2)));
    Rect below = rect.cut_bottom(std::round(rect.height * 0.35F));
    rect.cut_bottom(between);
    charts_[0].card = rect;
    const float third = (below.width - 2 * between) / 3;
    for (std::size_t index = 1; const Outcome outcome : all_outcomes) {
        charts_[index++] = {.card = below.cut_left(third), .outcome = outcome};
        below.cut_left(between);
    }
    for (Chart& chart : charts_) {
        chart.area = chart.card;
        chart.area.cut_top(2.9F * em_);
        chart.area.cut_bottom((chart.outcome ? 2 : 3.4F) * em_);
        chart.area.cut_left((chart.outcome ? 3.4F : 4.2F) * em_);
        chart.area.cut_right((chart.outcome ? 1.2F : 2) * em_);
    }
    bar_width_ = std::clamp(0.6F * charts_[0].area.width / static_cast<float>(densities.size() + 1),
                            1.F, 1.1F * em_);
}

Point SweepPlot::place_of(const Chart& chart, double density, double value) const {
    const double across = (density - least_density_) / (most_density_ - least_density_);
    return {std::round(chart.area.x + chart.area.width * static_cast<float>(across)),
            std::round(chart.area.bottom() -
                       chart.area.height * static_cast<float>(value / chart.top()))};
}

Point SweepPlot::mark_of(const Chart& chart, PlotPick pick) const {
    const SweepPoint& point = all_[pick.series].points[pick.point];
    if (chart.outcome) return place_of(chart, point.density, point.percent(*chart.outcome));
    // Side by side, so that no bar hides another.
    const float slot = static_cast<float>(pick.series) - static_cast<float>(all_.size() - 1) / 2;
    return place_of(chart, point.density, point.ratio.median) + Point{slot * bar_width_, 0};
}

std::optional<PlotPick> SweepPlot::point_near(Point place) const {
    std::optional<PlotPick> nearest;
    float reach = 2 * em_;
    for (const Chart& chart : charts_) {
        for (PlotPick pick; pick.series < std::ssize(all_); ++pick.series) {
            for (pick.point = 0; pick.point < std::ssize(all_[pick.series].points); ++pick.point) {
                const Point away = mark_of(chart, pick) - place;
                if (std::hypot(away.x, away.y) >= reach) continue;
                reach = std::hypot(away.x, away.y);
                nearest = pick;
            }
        }
    }
    return nearest;
}

void SweepPlot::draw_legend(Scene& scene, const Palette& palette) const {
    if (all_.empty()) return;
    Rect rest = legend_;
    const Rect first = rest.cut_top(1.5F * em_);
    int runs = island::max_sweep_runs;
    for (const SweepSeries& series : all_) {
        runs = std::min(runs, series.points.empty() ? 0 : series.points[0].runs);
    }
    std::string shared = traits_text(all_, 0, true);
    shared += fmt::format("{}{} a point", shared.empty() ? "" : "  ·  ", counted(runs, "board"));
    scene.add(Text{shared,
                   {first.x, first.centre().y},
                   size_to_fit(shared, first.width, em_),
                   palette.quiet_text});

    Rect row;
    for (int series = 0; series < std::ssize(all_) && all_.size() > 1; ++series) {
        if (series % 2 == 0) row = rest.cut_top(1.5F * em_);
        Rect entry = row.cut_left(legend_.width / 2);
        const Point key = entry.cut_left(2.2F * em_).centre();
        const Point arm{em_, 0};
        scene.add(Line{{key - arm, key + arm}, palette.series[series], em_ / 7});
        scene.add(series_mark(series, key, 1.1F * em_, palette));
        entry.cut_left(em_ / 2);
        const std::string name = series_name(all_, series);
        scene.add(Text{name, {entry.x, key.y}, size_to_fit(name, entry.width, em_), palette.text});
    }
}

void SweepPlot::draw_axes(Scene& scene, const Palette& palette, const Chart& chart) const {
    const Rect card = chart.card;
    const Rect area = chart.area;
    const float small = std::round(0.85F * em_);
    const auto label = [&](std::string text, Point anchor, Align align) {
        scene.add(Text{std::move(text), anchor, small, palette.quiet_text, align});
    };
    scene.add(Box{card, palette.backdrop, 0.6F * em_});
    const std::string title(chart.outcome ? log_line(*chart.outcome) : "Backtrack ratio");
    scene.add(Text{title, card.top_left() + Point{0.7F * em_, 1.3F * em_},
                   size_to_fit(title, card.width, em_), palette.text, Align::Left, Font::Bold});

    const float overhang = chart.outcome ? 0 : em_;
    const int rungs = chart.outcome ? 2 : 5;
    for (int rung = 0; rung <= rungs; ++rung) {
        const double value = chart.top() * rung / rungs;
        const Point left = place_of(chart, least_density_, value) - Point{overhang, 0};
        scene.add(Box{{left.x, left.y, area.width + 2 * overhang, 1},
                      rung == 0 ? palette.quiet_text : palette.edge});
        label(fmt::format("{}%", value), left - Point{0.6F * em_, 0}, Align::Right);
    }
    const double step =
        tick_step(most_density_ - least_density_, std::clamp(area.width / (3 * em_), 1.F, 10.F));
    for (auto tick = static_cast<int>(std::ceil(least_density_ / step));
         tick * step <= most_density_ + 1e-9; ++tick) {
        const Point foot = place_of(chart, tick * step, 0);
        scene.add(Box{{foot.x, foot.y, 1, em_ / 3}, palette.quiet_text});
        label(fmt::format("{:g}%", tick * step), foot + Point{0, 1.1F * em_}, Align::Centre);
    }
    if (chart.outcome) return;
    label(narrow_ ? "median, and middle half"
                  : "line: the median  ·  bar: the middle half of the runs",
          {card.right() - em_, card.y + 1.3F * em_}, Align::Right);
    label("pits, as a share of the water", {area.centre().x, card.bottom() - em_}, Align::Centre);
}

void SweepPlot::draw_spread(Scene& scene, const Palette& palette, int series) const {
    const Chart& chart = charts_[0];
    for (int index = 0; const SweepPoint& point : all_[series].points) {
        const float x = mark_of(chart, {series, index++}).x;
        const float top = place_of(chart, point.density, point.ratio.upper).y;
        const float bottom = place_of(chart, point.density, point.ratio.lower).y;
        scene.add(Box{{x - 0.45F * bar_width_, top, 0.9F * bar_width_, bottom - top},
                      mix(palette.backdrop, palette.series[series], 0.33F),
                      bar_width_ / 4});
    }
}

void SweepPlot::draw_series(Scene& scene, const Palette& palette, const Chart& chart,
                            int series) const {
    std::vector<Point> places(all_[series].points.size());
    for (int point = 0; Point & place : places) place = mark_of(chart, {series, point++});
    if (places.empty()) return;
    std::ranges::sort(places, {}, &Point::x);
    scene.add(Line{places, palette.series[series], em_ / (chart.outcome ? 10 : 6)});
    const float room = chart.area.width / static_cast<float>(places.size());
    const float size = std::clamp(room, em_ / 2, (chart.outcome ? 0.75F : 1.15F) * em_);
    for (const Point place : places) scene.add(series_mark(series, place, size, palette));
}

void SweepPlot::draw(Scene& scene, const Palette& palette, std::optional<PlotPick> picked) const {
    const auto count = static_cast<int>(all_.size());
    scene.add(Box{card_, palette.panel, 1.2F * em_});
    draw_legend(scene, palette);
    for (const Chart& chart : charts_) draw_axes(scene, palette, chart);
    for (int series = 0; series < count; ++series) draw_spread(scene, palette, series);
    for (const Chart& chart : charts_) {
        for (int series = 0; series < count; ++series) draw_series(scene, palette, chart, series);
        if (!picked) continue;
        scene.add(ring(mark_of(chart, *picked), (chart.outcome ? 0.6F : 0.9F) * em_, em_ / 7,
                       palette.text));
    }
    if (count > 0) return;
    const Point middle = charts_[0].area.centre();
    const std::string question = "Does a more crowded ocean always cost more?";
    scene.add(Text{question, middle,
                   size_to_fit(question, charts_[0].area.width + 2 * em_, std::round(1.3F * em_)),
                   palette.text, Align::Centre, Font::Bold});
}

}  // namespace skerry
