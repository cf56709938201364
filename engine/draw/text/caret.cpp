#include "draw/text/caret.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace skerry {
namespace {

/// A caret inside a cluster stands part of the way across it.
float x_among(std::span<const Cluster> clusters, std::size_t byte) {
    for (const Cluster& cluster : clusters) {
        if (byte > cluster.end) continue;
        const float along = static_cast<float>(byte - cluster.begin) /
                            static_cast<float>(cluster.end - cluster.begin);
        return std::lerp(cluster.start, cluster.finish, along);
    }
    return clusters.empty() ? 0 : clusters.back().finish;
}

}  // namespace

float caret_x(const ShapedLine& line, std::size_t byte) {
    return x_among(line.clusters(), byte);
}

std::size_t caret_near(const ShapedLine& line, float x) {
    std::size_t nearest = 0;
    float least = std::abs(caret_x(line, 0) - x);
    for (const Cluster& cluster : line.clusters()) {
        if (std::abs(cluster.finish - x) > least) continue;
        least = std::abs(cluster.finish - x);
        nearest = cluster.end;
    }
    return nearest;
}

std::vector<Stretch> stretches_of(const ShapedLine& line, std::size_t begin, std::size_t end) {
    std::vector<Stretch> stretches;
    for (const ShapedRun& run : line.runs) {
        if (std::max(begin, run.begin) >= std::min(end, run.end)) continue;
        const float from = x_among(run.clusters, std::max(begin, run.begin));
        const float to = x_among(run.clusters, std::min(end, run.end));
        stretches.push_back({std::min(from, to), std::max(from, to)});
    }
    return stretches;
}

}  // namespace skerry
