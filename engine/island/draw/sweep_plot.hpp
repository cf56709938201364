#pragma once

#include "draw/palette.hpp"
#include "draw/scene.hpp"
#include "island/sweep.hpp"

namespace skerry {

/// A series is told by its mark as well as its colour.
inline constexpr std::array<std::string_view, 4> series_marks{"●", "■", "▲", "◆"};

struct PlotPick {
    int series = 0;
    int point = 0;

    friend bool operator==(PlotPick, PlotPick) = default;
};

/// What sets series number `index` apart from the others.
std::string series_name(std::span<const island::SweepSeries> all, std::size_t index);

/// Sweeps against pit density: the ratio above, and the share of each outcome below.
class SweepPlot {
public:
    /// No more series than there are marks. They must outlive the plot.
    SweepPlot(std::span<const island::SweepSeries> all, Rect rect);

    void draw(Scene& scene, const Palette& palette, std::optional<PlotPick> picked = {}) const;
    /// The point whose mark, in any of the four charts, is close to `place`.
    std::optional<PlotPick> point_near(Point place) const;

private:
    struct Chart {
        Rect card;
        Rect area;                       // inside the axes
        std::optional<Outcome> outcome;  // none for the ratio

        double top() const { return outcome ? 100 : ratio_ceiling; }
    };

    Point place_of(const Chart& chart, double density, double value) const;
    Point mark_of(const Chart& chart, PlotPick pick) const;
    void draw_legend(Scene& scene, const Palette& palette) const;
    void draw_axes(Scene& scene, const Palette& palette, const Chart& chart) const;
    void draw_spread(Scene& scene, const Palette& palette, int series) const;
    void draw_series(Scene& scene, const Palette& palette, const Chart& chart, int series) const;

    std::span<const island::SweepSeries> all_;
    Rect card_;
    float em_;  // the size of the text, which every other length follows
    bool narrow_;
    float bar_width_;
    double least_density_ = 0;
    double most_density_ = 60;
    Rect legend_;
    std::array<Chart, 4> charts_;
};

}  // namespace skerry
