#include "core/files.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry {
namespace {

TEST_CASE("a file is replaced only once it is whole") {
    const test::ScratchFolder scratch;
    const Path path = scratch.file("kept é.txt", "old");
    {
        AtomicFile abandoned(path);
        abandoned.write("half");
        CHECK(test::contents_of(path) == "old");
    }
    CHECK(test::contents_of(path) == "old");
    write_file(path, "new");
    CHECK(test::contents_of(path) == "new");
    CHECK(scratch.file_count() == 1);
}

TEST_CASE("saving writes through a link") {
    const test::ScratchFolder scratch;
    const Path real = scratch.file("real.txt", "old");
    std::filesystem::create_symlink(real, scratch / "link.txt");
    write_file(scratch / "link.txt", "new");
    CHECK(test::contents_of(real) == "new");
}

TEST_CASE("saving through links that lead to no file yet makes that file") {
    const test::ScratchFolder scratch;
    std::filesystem::create_directory(scratch / "far");
    std::filesystem::create_symlink("far/second.txt", scratch / "first.txt");
    std::filesystem::create_symlink("real.txt", scratch / "far/second.txt");
    write_file(scratch / "first.txt", "new");
    CHECK(test::contents_of(scratch / "far/real.txt") == "new");
    CHECK(std::filesystem::read_symlink(scratch / "first.txt") == "far/second.txt");

    std::filesystem::create_symlink("circle.txt", scratch / "circle.txt");
    test::check_refused([&] { write_file(scratch / "circle.txt", "x"); }, "symbolic links");
    std::filesystem::create_symlink("gone/real.txt", scratch / "lost.txt");
    test::check_refused([&] { write_file(scratch / "lost.txt", "x"); }, "No such file");
}

TEST_CASE("file trouble is refused with its cause") {
    const test::ScratchFolder scratch;
    test::check_refused([&] { write_file(scratch / "no/such.txt", "x"); }, "No such file");
    test::check_refused([&] { write_file(scratch.path(), "x"); }, "not a plain file");
    test::check_refused([&] { read_file(scratch.path(), 9); }, "directory");
    test::check_refused([&] { read_file(scratch.file("long.txt", "0123456789"), 9); }, "too large");
}

TEST_CASE("parallel_for does each task once, and passes on what one throws") {
    std::vector<int> done(500);
    parallel_for(done.size(), 4, [&](std::size_t index) { ++done[index]; });
    CHECK(std::ranges::count(done, 1) == 500);
    const auto fails_at_99 = [](std::size_t index) {
        if (index == 99) refuse("task 99");
    };
    test::check_refused([&] { parallel_for(500, 4, fails_at_99); }, "task 99");
}

}  // namespace
}  // namespace skerry
