#include "modes/learn/practice.hpp"

#include "island/run.hpp"
#include "island/sweep.hpp"

namespace skerry::game::learn_mode {
namespace {

struct Recipe {
    GridSize size;
    int target;
    int least_backtracks;
    int most_backtracks;
    int largest_fun_target;
};

const Recipe& recipe_for(Activity activity) {
    static constexpr std::array<Recipe, 3> recipes{{{{7, 9}, 36, 15, 300, 60},
                                                    {{8, 10}, 30, 15, 40, 200},
                                                    {{12, 12}, 50, 40, 120, island::max_depth}}};
    return recipes[static_cast<std::size_t>(activity)];
}

}  // namespace

bool suits(const island::Board& board, Activity activity) {
    constexpr int largest_fun_extent = 48;
    const GridSize size = board.ocean.size();
    return board.ocean.seed && std::max(size.rows, size.cols) <= largest_fun_extent &&
           board.settings.target <= recipe_for(activity).largest_fun_target &&
           !instant_outcome(board);
}

island::Board practice_board(Activity activity, RngNumber number) {
    constexpr double pit_percent = 24;
    const Recipe& recipe = recipe_for(activity);
    const island::Board base{{Grid<island::Terrain>(recipe.size)},
                             {.target = recipe.target,
                              .rng = number,
                              .step_limit = recipe.target + 2 * recipe.most_backtracks}};
    // A try takes microseconds, and a few dozen are enough.
    for (int attempt = 0;; ++attempt) {
        island::Board board = island::sweep_board(base, pit_percent, attempt);
        const auto [outcome, cost] = island::measure(board);
        if (outcome == Outcome::Success && cost.backtracks >= recipe.least_backtracks) {
            board.settings.step_limit = island::default_step_limit;
            board.title = "Practice board " + std::to_string(number);
            return board;
        }
    }
}

std::optional<Outcome> instant_outcome(const island::Board& board) {
    island::Board stepless = board;
    stepless.settings.step_limit = 0;
    const Outcome outcome = island::measure(stepless).outcome;
    return outcome == Outcome::TooComplex ? std::nullopt : std::optional(outcome);
}

}  // namespace skerry::game::learn_mode
