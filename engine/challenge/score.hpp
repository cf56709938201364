#pragma once

#include "challenge/level.hpp"
#include "core/progress.hpp"
#include "island/run.hpp"

namespace skerry::challenge {

struct Score {
    island::Run run;            // its island is the path taken, and its steps are the replay
    std::optional<int> points;  // only a SUCCESS that meets the goal has any
    std::string why_no_points;  // a sentence for the player
};

/// Runs the level with these pits. Refuses a layout that breaks the rules.
Score score(const Level& level, std::span<const Cell> pits);

/// The points alone.
std::optional<int> points_of(const Level& level, std::span<const Cell> pits);

/// How often the run backtracked from each cell.
Grid<int> wasted_steps(const Level& level, const island::Run& run);

/// For each pit, the points that taking it away would lose. Negative if it does harm, and
/// never more than the layout scores.
std::vector<int> pit_worths(const Level& level, std::span<const Cell> pits, Progress& progress);
std::vector<int> pit_worths(const Level& level, std::span<const Cell> pits);

/// What the level asks for, as a sentence.
std::string_view task_of(Goal goal);

/// The backtrack ratio, in percent, of a SUCCESS with these points.
double ratio_for(const Level& level, int points);

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold, Perfect };

/// In lower case.
std::string_view name_of(Medal medal);
/// The fewest points that earn `medal`, rounded up: best^0.5, best^0.8, 90% and 100%, with bronze
/// never above 50% nor silver above 70%.
int points_needed(Medal medal, const Best& best);
/// A best that is not proven gives gold at most.
Medal medal_for(std::optional<int> points, const Best& best);
/// A struggle has none until its best is known.
bool has_medals(const Level& level);
/// For any goal.
Medal medal_for(const Level& level, std::optional<int> points);

/// How layouts fare that spend the whole budget at random on the water in reach of a struggle.
struct Histogram {
    static constexpr int layouts = 1000;
    static constexpr int bin_width = 2;  // in percentage points of the ratio

    std::array<int, static_cast<int>(ratio_ceiling) / bin_width> bins{};
    std::vector<int> points;  // of those that succeeded, lowest first

    static int bin_of(double ratio) { return static_cast<int>(ratio) / bin_width; }
    int unscored() const { return layouts - static_cast<int>(points.size()); }
    /// The share of all the layouts that did worse.
    double percent_below(int own_points) const;
};

/// The same every time. Throws Cancelled if `progress` is cancelled.
Histogram random_layouts(const Level& level, Progress& progress);
Histogram random_layouts(const Level& level);

}  // namespace skerry::challenge
