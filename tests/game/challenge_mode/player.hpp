#pragma once

#include "challenge/catalog.hpp"
#include "game/play.hpp"
#include "island/ocean_file.hpp"
#include "modes/challenge/commands.hpp"
#include "modes/island/commands.hpp"

namespace skerry::game::challenge_mode {

using challenge::HintStage;
using challenge::Medal;
using challenge::PitLayout;

inline constexpr Cell harbour_mouth{1, 4};
inline constexpr std::string_view ring_ocean = "target: 9\n.......\n..####.\nS......\n";

inline int index_of(std::string_view id) {
    const auto levels = challenge::shipped_levels();
    return static_cast<int>(std::ranges::find(levels, id, &challenge::Level::id) - levels.begin());
}

struct Player {
    explicit Player(std::optional<Path> folder = std::nullopt) : world(1, std::move(folder)) {
        send(Mode::Challenge);
    }

    void send(const game::Command& command) { test::send(world, {command}); }
    void drag(const PitLayout& cells) {
        execute(world, UndoGroup{true});
        execute(world,
                BoardPointer{BoardPointer::Phase::Press, BoardPoint::middle_of(cells.front())});
        for (Cell last = cells.front(); const Cell cell : cells) {
            execute(world, BoardPointer{BoardPointer::Phase::Drag, BoardPoint::middle_of(cell),
                                        BoardPoint::middle_of(std::exchange(last, cell))});
            simulate(world, 0);
        }
        execute(world,
                BoardPointer{BoardPointer::Phase::Release, BoardPoint::middle_of(cells.back())});
        send(UndoGroup{false});
    }
    void click(Cell cell) { drag({cell}); }
    void open(std::string_view id) { send(OpenLevel{index_of(id)}); }
    void play_answer() {
        send(Action::Clear);
        for (const Cell pit : PitLayout(state.level().best->pits)) click(pit);
    }
    void make(std::string_view ocean, Draft draft) {
        send(island_mode::LoadBoard{island::parse_ocean(ocean)});
        send(Show{Screen::Editor});
        send(SetDraft{std::move(draft)});
        execute(world, MakeLevel{});
    }
    bool was_told(std::string_view words) const {
        return world.notice && world.notice->text.find(words) != std::string::npos;
    }

    World world;
    const State& state = challenge_of(world);
};

}  // namespace skerry::game::challenge_mode
