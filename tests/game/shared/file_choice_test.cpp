#include "shared/file_choice.hpp"

#include <doctest/doctest.h>

#include <array>
#include <string>

#include "support/process.hpp"
#include "support/scoped_variable.hpp"

namespace skerry::test {
namespace {

using game::FileChoice;

constexpr std::array text_or_picture{FileFormat{".txt", ""}, FileFormat{".png", ""}};

TEST_CASE("a typed name means a file of a known format, in the folder or at home") {
    const ScratchFolder scratch;
    const ScopedVariable home("HOME", scratch / "home");
    FileChoice choice(text_or_picture);
    choice.folder = scratch.path();
    const auto path_for = [&](const std::string& name) {
        choice.name = name;
        return choice.path().string();
    };
    CHECK(path_for(" cove ") == scratch / "cove.txt");
    CHECK(path_for("cove.PNG") == scratch / "cove.PNG");
    CHECK(path_for("~/x.txt") == scratch / "home/x.txt");
    CHECK(path_for("~x.txt") == scratch / "~x.txt");
    CHECK(path_for("/elsewhere/x") == "/elsewhere/x.txt");
    CHECK(path_for("Class 4.2") == scratch / "Class 4.2.txt");
    choice.set_format(".png");
    CHECK(choice.name == "Class 4.2.png");
    choice.set_format(".txt");
    CHECK(choice.name == "Class 4.2.txt");

    std::filesystem::create_directory(scratch / "home");
    CHECK(path_for("~") == scratch / "home");
    CHECK(choice.accept() == FileChoice::Answer::Folder);
}

TEST_CASE("accepting a name never replaces a file, however often it repeats") {
    const ScratchFolder scratch;
    scratch.file("cove.txt", "old");
    FileChoice choice(text_or_picture);
    choice.folder = scratch.path();
    choice.name = "cove";
    CHECK_FALSE(choice.offers_replacing());
    for (int press = 0; press < 3; ++press) {
        CHECK(choice.accept() == FileChoice::Answer::WouldReplace);
        CHECK(choice.offers_replacing());
    }
    choice.name = "bay";
    CHECK_FALSE(choice.offers_replacing());
    CHECK(choice.accept() == FileChoice::Answer::File);
}

TEST_CASE("a file to open is taken by its name as typed") {
    const ScratchFolder scratch;
    const std::string file = scratch.file("Class 4.2", "");
    FileChoice choice;
    choice.folder = scratch.path();
    choice.name = "Class 4.2";
    CHECK(choice.accept() == FileChoice::Answer::File);
    CHECK(choice.path().string() == file);
    choice.name = '"' + file + '"';  // as "Copy as path" gives it
    CHECK(choice.path().string() == file);
}

}  // namespace
}  // namespace skerry::test
