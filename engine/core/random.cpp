#include "core/random.hpp"

#include <random>

namespace skerry {

RngNumber fresh_rng_number() {
    return std::random_device{}() % 1'000'000;
}

}  // namespace skerry
