#include "shared/work_files.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

namespace skerry::game {
namespace {

constexpr std::size_t max_copy_bytes = 1 << 28;

/// The first line gives the format's version, and the length that tells a copy cut short.
std::string heading_for(std::string_view text) {
    return fmt::format("skerry work 1, {} bytes\n", text.size());
}

}  // namespace

WorkFiles::WorkFiles(const Path& data_folder, std::string_view mode_name)
    : folder_(data_folder / "work"), prefix_(lower_case(mode_name) + '-') {}

std::vector<Path> WorkFiles::copies() const {
    std::vector<Path> found;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder_, error), end; !error && at != end;
         at.increment(error)) {
        if (at->path().filename().string().starts_with(prefix_)) found.push_back(at->path());
    }
    std::ranges::sort(found);
    return found;
}

Path WorkFiles::next_name() const {
    std::int64_t moment =
        std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
    // The clock may have been set back.
    if (const std::vector<Path> all = copies(); !all.empty()) {
        const std::string name = all.back().filename().string();
        std::int64_t newest = 0;
        std::from_chars(name.data() + prefix_.size(), name.data() + name.size(), newest);
        if (newest < INT64_MAX) moment = std::max(moment, newest + 1);
    }
    return folder_ / fmt::format("{}{:019}-{:06}.txt", prefix_, moment, fresh_rng_number());
}

void WorkFiles::write(const Path& name, std::string_view text) const {
    std::error_code shows_in_writing;
    std::filesystem::create_directory(folder_, shows_in_writing);
    AtomicFile file(name);
    file.write(heading_for(text));
    file.write(text);
    file.commit();

    const std::vector<Path> all = copies();
    // One more than is kept, since the copy that this one replaces is still there.
    for (std::size_t old = 0; old + most_copies + 1 < all.size(); ++old) {
        std::error_code harmless;
        std::filesystem::remove(all[old], harmless);
    }
}

std::string WorkFiles::read(const Path& copy) {
    if (std::error_code gone; !std::filesystem::is_regular_file(copy, gone))
        refuse("it is no file");
    const std::string bytes = read_file(copy, max_copy_bytes);
    std::string text = bytes.substr(bytes.find('\n') + 1);
    if (!bytes.starts_with(heading_for(text))) refuse("it is damaged, or from a newer Skerry");
    return text;
}

}  // namespace skerry::game
