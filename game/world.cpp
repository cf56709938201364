#include "world.hpp"

#include "shared/mode_rules.hpp"

namespace skerry::game {

World::World(RngNumber rng, std::optional<Path> data_folder, Executor executor)
    : folder(std::move(data_folder)), random(rng), jobs(executor) {
    if (folder) preferences = saved_preferences = load_preferences(*folder);
    // Whoever has slowed down wants to follow every step.
    auto_speed = preferences.speed >= Preferences{}.speed;
    rules_of(mode).act(*this, Action::Enter);
}

void noting_refusals(World& world, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::bad_alloc&) {
        world.complain("there is not enough memory for this");
    } catch (const std::runtime_error& error) {
        world.complain(error.what());
    }
}

}  // namespace skerry::game
