#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "core/files.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"

namespace skerry::test {
namespace {

/// While it lives, `answer` stands in for the disk: given what is flushed, it returns an errno.
struct FakeDisk {
    using Answer = std::function<int(const Path&)>;
    static inline Answer answer;

    explicit FakeDisk(Answer its_answer) { answer = std::move(its_answer); }
    ~FakeDisk() { answer = nullptr; }
};

TEST_CASE("a save flushes its bytes, then takes the name, then flushes the folder") {
    const ScratchFolder scratch;
    const Path path = scratch.file("kept.txt", "old");
    std::vector<std::string> flushes;
    const FakeDisk disk([&](const Path& flushed) {
        std::error_code unlike;
        const bool is_folder = std::filesystem::equivalent(flushed, scratch.path(), unlike);
        flushes.push_back((is_folder ? "folder" : contents_of(flushed)) + " while the file is " +
                          contents_of(path));
        return 0;
    });
    write_file(path, "new");
    CHECK(flushes ==
          std::vector<std::string>{"new while the file is old", "folder while the file is new"});
}

TEST_CASE("a flush that fails keeps the old file, and one that is not offered does no harm") {
    const ScratchFolder scratch;
    const Path path = scratch.file("kept.txt", "old");
    int cause = EIO;
    const FakeDisk disk([&](const Path&) { return cause; });
    check_refused([&] { write_file(path, "new"); }, "Input/output error");
    CHECK(contents_of(path) == "old");
    CHECK(scratch.file_count() == 1);
    cause = EINVAL;
    write_file(path, "new");
    CHECK(contents_of(path) == "new");
}

}  // namespace
}  // namespace skerry::test

// The linker prefers this to the C library's.
extern "C" int fsync(int fd) {
    const auto& answer = skerry::test::FakeDisk::answer;
    if (!answer) return static_cast<int>(syscall(SYS_fsync, fd));
    errno = answer("/proc/self/fd/" + std::to_string(fd));
    return errno == 0 ? 0 : -1;
}
