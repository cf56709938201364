#pragma once

#include <map>
#include <optional>
#include <vector>

namespace skerry::maze {

/// How often something was seen at each place along an axis, in half pixels.
using Sightings = std::map<int, int>;

/// Evenly spaced lines, of which the first and the last are known.
struct Comb {
    double first = 0;
    double last = 0;
    int gaps = 1;

    double pitch() const { return (last - first) / gaps; }
    double tooth(int index) const { return first + index * pitch(); }
};

/// The widest comb from `first` to `last` whose teeth lie on nearly all that was seen.
std::optional<Comb> fit_comb(const Sightings& seen, double first, double last, double widest,
                             double narrowest);

/// Where each tooth really is: in the middle of what was seen at it, if anything was.
std::vector<double> teeth_of(const Comb& comb, const Sightings& seen);

}  // namespace skerry::maze
