#include "modes/island/examples.hpp"

#include "core/embedded.hpp"
#include "island/ocean_file.hpp"

namespace skerry::embedded {
std::span<const EmbeddedFile> examples();
std::span<const EmbeddedFile> welcome();
}  // namespace skerry::embedded

namespace skerry::game::island_mode {

std::span<const Example> examples() {
    static const std::vector<Example> all = [] {
        std::vector<Example> parsed;
        for (const EmbeddedFile& file : embedded::examples()) {
            parsed.push_back(
                {file.name.substr(file.name.find('-') + 1), island::parse_ocean(file.bytes)});
        }
        return parsed;
    }();
    return all;
}

std::vector<island::Board> welcome_seas() {
    std::vector<island::Board> seas;
    for (const EmbeddedFile& file : embedded::welcome())
        seas.push_back(island::parse_ocean(file.bytes));
    return seas;
}

island::Board welcome_sea(Point room) {
    constexpr float handy_cell = 34;
    return std::ranges::max(welcome_seas(), {}, [&](const island::Board& sea) {
        const GridSize size = sea.ocean.size();
        const float cell = std::min(room.x / static_cast<float>(size.cols),
                                    room.y / static_cast<float>(size.rows));
        return cell * cell * static_cast<float>(size.cell_count()) *
               std::min(1.F, cell / handy_cell);
    });
}

}  // namespace skerry::game::island_mode
