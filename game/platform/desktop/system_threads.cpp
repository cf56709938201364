#include <utility>

#include "core/system.hpp"

namespace skerry {

std::future<void> start_in_background(std::function<void()> task) {
    return std::async(std::launch::async, std::move(task));
}

void give_way() {}

}  // namespace skerry
