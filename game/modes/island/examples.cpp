#include "modes/island/examples.hpp"

#include "core/embedded.hpp"
#include "island/ocean_file.hpp"

namespace skerry::embedded {
std::span<const EmbeddedFile> examples();
}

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

}  // namespace skerry::game::island_mode
