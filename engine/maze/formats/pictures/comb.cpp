#include "maze/formats/pictures/comb.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace skerry::maze {
namespace {

/// The tooth that a place is at, if any.
std::optional<int> tooth_at(const Comb& comb, int half_pixels) {
    const double place = half_pixels / 2.0;
    const double nearest = std::floor((place - comb.first) / comb.pitch() + 0.5);
    const int tooth = static_cast<int>(std::clamp<double>(nearest, 0, comb.gaps));
    const double tolerance = std::clamp(0.2 * comb.pitch(), std::min(0.8, 0.3 * comb.pitch()), 1e9);
    return std::abs(place - comb.tooth(tooth)) <= tolerance ? std::optional(tooth) : std::nullopt;
}

}  // namespace

std::optional<Comb> fit_comb(const Sightings& seen, double first, double last, double widest,
                             double narrowest) {
    std::int64_t total = 0;
    for (const auto& [place, count] : seen) total += count;
    const double length = last - first;
    Comb comb{first, last, std::max(1, static_cast<int>(length / widest))};
    for (; comb.pitch() >= narrowest; ++comb.gaps) {
        std::int64_t misses_left = total / 12;
        const bool fits = std::ranges::all_of(seen, [&](const auto& sighting) {
            return tooth_at(comb, sighting.first) || (misses_left -= sighting.second) >= 0;
        });
        if (fits) return comb;
    }
    return std::nullopt;
}

std::vector<double> teeth_of(const Comb& comb, const Sightings& seen) {
    std::vector<double> teeth(comb.gaps + 1);
    std::vector<double> counts(teeth.size());
    for (const auto& [place, count] : seen) {
        const auto tooth = tooth_at(comb, place);
        if (!tooth) continue;
        teeth[*tooth] += place / 2.0 * count;
        counts[*tooth] += count;
    }
    for (int index = 0; index <= comb.gaps; ++index) {
        teeth[index] = counts[index] > 0 ? teeth[index] / counts[index] : comb.tooth(index);
    }
    return teeth;
}

}  // namespace skerry::maze
