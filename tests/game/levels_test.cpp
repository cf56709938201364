#include "core/embedded.hpp"
#include "island/ocean_file.hpp"
#include "support/refusal.hpp"

namespace skerry::embedded {
std::span<const EmbeddedFile> levels();
}

TEST_CASE("every embedded level has a budget") {
    for (const auto& file : skerry::embedded::levels()) {
        CHECK(skerry::island::parse_ocean(file.bytes).budget);
    }
}
