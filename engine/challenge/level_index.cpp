#include "challenge/level_index.hpp"

namespace skerry::challenge {

std::vector<IndexChapter> level_index() {
    // clang-format off
    return {
        {"Shallows", "Dead ends, and the order of tries.", {
            {"harbour", 19, {{1, 4}},
             "Put a pit in the harbour's way out, and the island must back out of a dead end."},
            {"anchor", 22, {{3, 6}},
             "The island tries up, then left, right and down: take away its first choice."},
            {"key", 468, {{2, 2}},
             "A dead end can be made from far away, and the more room it has the more it costs."},
            {"fish", 116, {{4, 4}},
             "The head is a pocket just too small for the island. Make it try."},
            {"heart", 1240, {{4, 7}, {5, 7}},
             "Two pits side by side make a wall."},
            {"spectacles", 722, {{4, 6}, {4, 15}},
             "Either pit alone does next to nothing; the pair does it all."},
        }},
        {"Reefs", "Pits that work only together.", {
            {"butterfly", 2548, {{4, 11}, {5, 8}},
             "Two wings, two separate traps."},
            {"comb", 2644, {{1, 1}, {1, 9}},
             "A pocket can have water to spare and still hold no path that is long enough."},
            {"atoll", 2372, {{6, 8}, {8, 4}},
             "One pit belongs where the island does not go yet."},
            {"sailboat", 4509, {{6, 7}, {10, 8}},
             "The best single pit is no part of the best pair."},
            {"snail", 4791, {{2, 4}, {6, 17}},
             "Let the island travel a good way before the trap springs."},
            {"hourglass", 4945, {{7, 4}, {7, 6}},
             "The island forgets its failures, so it will search the same pocket twice."},
        }},
        {"Open water", "Steer, then trap.", {
            {"castle", 8141, {{2, 2}, {6, 13}, {7, 14}},
             "A trap inside a trap: make it search the keep as well as the walls."},
            {"starfish", 9230, {{3, 7}, {4, 13}, {7, 7}},
             "These pits work best far apart."},
            {"seahorse", 18002, {{5, 5}, {5, 9}, {6, 8}},
             "No pit here is worth much until it has company."},
            {"jellyfish", 11066, {{4, 2}, {4, 8}, {5, 5}},
             "Steer first: two of the pits lie off the island's present path."},
            {"crab", 16244, {{5, 9}, {6, 8}, {7, 9}},
             "Pits that touch only at their corners still make a wall."},
            {"lighthouse", 535, {{7, 7}, {9, 6}, {11, 6}},
             "The island already wastes steps in one place, but you can find it a better one."},
            {"turtle", 309, {{2, 11}, {4, 16}, {5, 11}},
             "Count the cells: three pits can leave a pocket just one short."},
            {"whale", 34378, {{4, 9}, {5, 8}, {6, 7}},
             "Keep every pit well away from the seed."},
        }},
        {"The brink", "Just under the step limit.", {
            {"whirlpool", 74965, {{5, 8}, {8, 5}},
             "Left alone the island ends Too Complex: rescue it, but only just."},
            {"crown", 72115, {{6, 8}, {8, 3}, {8, 5}},
             "One great pocket, searched again from a second door."},
            {"volcano", 74301, {{5, 8}, {9, 10}, {9, 16}},
             "This trap is too good, so spend a pit on making it smaller."},
            {"skull", 74507, {{3, 4}, {4, 8}, {10, 6}},
             "A run may take 150,000 steps: use nearly all of them."},
        }},
        {"Expert sea", "Optional, and unfair.", {
            {"archipelago", 12059, {{5, 7}, {6, 11}, {9, 7}, {9, 9}},
             "Four pits are enough for two traps on one voyage."},
            {"galleon", 15176, {{3, 13}, {4, 16}, {7, 5}, {9, 7}},
             "Plan for where the island will go after you have turned it."},
            {"treasure-chest", 37906, {{3, 14}, {4, 1}, {4, 5}, {9, 9}},
             "The jewel is a pocket within a far larger one."},
            {"compass", 74951, {{3, 5}, {6, 12}, {9, 6}, {9, 13}},
             "Forget the pit that gains most at first."},
            {"kraken", 74950, {{3, 6}, {6, 8}, {6, 9}, {7, 6}},
             "Everything you have learnt, to within a whisker of the step limit."},
        }},
    };
    // clang-format on
}

}  // namespace skerry::challenge
