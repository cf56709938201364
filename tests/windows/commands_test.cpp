#include <doctest/doctest.h>
#include <fmt/core.h>

#include <filesystem>
#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/refusal.hpp"
#include "windows/wine.hpp"

namespace skerry::test {
namespace {

nlohmann::json without_timings(nlohmann::json value) {
    if (value.is_object()) {
        for (auto field = value.begin(); field != value.end();) {
            field = field.key().ends_with("_ms") ? value.erase(field) : std::next(field);
        }
    }
    if (value.is_structured()) {
        for (nlohmann::json& part : value) part = without_timings(part);
    }
    return value;
}

TEST_CASE("the same number, code or level gives the same result as on Linux") {
    std::istringstream lines(contents_of(source_folder() / "tests/same_everywhere.txt"));
    for (std::string line; std::getline(lines, line);) {
        CAPTURE(line);
        std::istringstream words(line);
        const std::vector<std::string> arguments{std::istream_iterator<std::string>(words), {}};
        const Finished there = Wine::shared().run(arguments);
        REQUIRE(there.exit_code == 0);
        CHECK(without_timings(nlohmann::json::parse(there.out)) ==
              without_timings(nlohmann::json::parse(run_skerry(arguments).out)));
    }
}

TEST_CASE("every export is written, under any name, and text is the same to the byte") {
    const Wine& wine = Wine::shared();
    const ScratchFolder native;
    std::filesystem::create_directory(wine.drive_c() / "Мои 文件");
    const auto exported = [&](const std::string& extension) {
        const std::string name = "é ж 島 🌴" + extension;
        std::vector<std::string> arguments{"grow",    "--rows=4",        "--cols=5", "--target=6",
                                           "--rng=1", "--title=Ёлка 島", "--out",    native / name};
        REQUIRE(run_skerry(arguments).exit_code == 0);
        arguments.back() = R"(C:\Мои 文件\)" + name;
        const Finished run = wine.run(arguments);
        CHECK(run.exit_code == 0);
        CHECK(run.err.find("skerry:") == std::string::npos);  // such as that no font has 島
        return std::pair{contents_of(wine.drive_c() / "Мои 文件" / name),
                         contents_of(native / name)};
    };
    for (const char* const extension : {".txt", ".csv"}) {
        const auto [there, here] = exported(extension);
        CHECK(there == here);
    }
    for (const char* const extension : {".png", ".svg", ".pdf", ".gif"}) {
        const auto [there, here] = exported(extension);
        CHECK(there.substr(0, 5) == here.substr(0, 5));
        CHECK(there.size() > here.size() / 2);
    }

    const std::string ocean = R"(C:\Мои 文件\é ж 島 🌴.txt)";
    CHECK(wine.run({"grow", ocean, "--log"}).out ==
          run_skerry({"grow", native / "é ж 島 🌴.txt", "--log"}).out);
    CHECK(wine.run({"grow", ocean, "--out", "c:/мои 文件/É Ж 島 🌴.TXT"}).exit_code ==
          2);  // over its own input
    CHECK(wine.run({"grow", "--out", ocean}).exit_code == 0);
}

TEST_CASE("a file on a network share is written and read") {
    const Wine& wine = Wine::shared();
    const Path share = wine.drive_c().parent_path() / "dosdevices/unc/school/class";
    std::filesystem::create_directories(share);
    CHECK(wine.run({"maze", "generate", "--out", R"(\\school\class\a.png)"}).exit_code == 0);
    CHECK(std::filesystem::exists(share / "a.png"));
    CHECK(wine.run({"maze", "solve", R"(\\school\class\a.png)"}).exit_code == 0);
}

TEST_CASE("a refusal names the file, and ends with 2, also through skerry.com") {
    for (const char* const program : {"skerry.exe", "skerry.com"}) {
        const Finished run = run_program(Wine::shared().command({"grow", "нет 島.txt"}, program));
        CHECK(run.exit_code == 2);
        CHECK(run.out.empty());
        check_mentions(run.err, "cannot read нет 島.txt");
    }
}

TEST_CASE("a picture comes whole through a pipe") {
    const Wine& wine = Wine::shared();
    const ScratchFolder scratch;
    run_skerry({"maze", "generate", "--rng", "1", "--out", scratch / "a.png"});
    const Finished run =
        run_program({"sh", "-c", R"(cat "$0" | wine "$1" maze solve - --json | cat)",
                     scratch / "a.png", wine.unpacked("skerry.exe")});
    CHECK(without_timings(nlohmann::json::parse(run.out)) ==
          without_timings(nlohmann::json::parse(
              run_skerry({"maze", "solve", scratch / "a.png", "--json"}).out)));
}

TEST_CASE("it is a window program, and yet prints in the console that starts it") {
    const Wine& wine = Wine::shared();
    const std::string program = contents_of(wine.unpacked("skerry.exe"));
    constexpr std::size_t subsystem_field = 92;
    CHECK(program.at(program.find(std::string_view("PE\0\0", 4)) + subsystem_field) == 2);

    for (const char* const name : {"skerry.exe", "skerry.com"}) {
        const std::string typed = fmt::format("cd {} && wine cmd /c {} grow --target 2 --log",
                                              shell_word(wine.unpacked("").string()), name);
        const std::string shown = run_program({"script", "-qec", typed, "/dev/null"}).out;
        check_mentions(shown, "▶");
    }
}

TEST_CASE("the zip carries the notices of what is inside the program") {
    const std::string notices = contents_of(Wine::shared().unpacked("notices.txt"));
    for (const char* const words :
         {"SIL OPEN FONT LICENSE", "Sam Lantinga", "Omar Cornut", "The FreeType Project",
          "Niels Lohmann", "GNU LESSER GENERAL PUBLIC LICENSE", "GCC RUNTIME LIBRARY EXCEPTION"}) {
        CHECK_MESSAGE(notices.find(words) != std::string::npos, std::string(words));
    }
}

}  // namespace
}  // namespace skerry::test
