#include "core/system.hpp"

#include <doctest/doctest.h>

#include "support/process.hpp"
#include "support/scoped_variable.hpp"

namespace skerry::test {
namespace {

TEST_CASE("the data folder follows XDG_DATA_HOME only if that is a whole path") {
    const ScratchFolder scratch;
    const ScopedVariable home("HOME", scratch.path().string());
    const auto folder_for = [](const std::optional<std::string>& value) {
        const ScopedVariable data_home("XDG_DATA_HOME", value);
        return data_folder().value_or("none").string();
    };
    const std::string usual = scratch / ".local/share/skerry";
    CHECK(folder_for("") == usual);
    CHECK(std::filesystem::status(usual).permissions() == std::filesystem::perms::owner_all);
    CHECK(folder_for("relative") == usual);
    CHECK(folder_for(std::nullopt) == usual);
    CHECK(folder_for(scratch / "data") == scratch / "data/skerry");
    CHECK(folder_for(scratch.file("plain file", "")) == "none");
    const ScopedVariable no_home("HOME", "");
    CHECK(folder_for("") == "none");
}

}  // namespace
}  // namespace skerry::test
