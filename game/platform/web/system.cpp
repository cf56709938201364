#include "core/system.hpp"

#include <cstdlib>
#include <memory>
#include <utility>

#include "draw/text/system_fonts.hpp"
#include "platform/web/page.hpp"

namespace skerry {
namespace {

/// As deep as the main one, since a job may run the deepest recursion.
constexpr std::size_t job_stack_bytes = 4 << 20;

using Task = std::packaged_task<void()>;

void run_task(void* task) {
    (*std::unique_ptr<Task>(static_cast<Task*>(task)))();
}

}  // namespace

std::error_code flush_to_disk(const std::filesystem::path& path) {
    page_flush(path.c_str());
    return {};
}

std::optional<std::filesystem::path> home_folder() {
    return std::nullopt;
}

std::optional<std::filesystem::path> data_folder() {
    return "/kept";
}

std::vector<std::filesystem::path> drives() {
    return {};
}

/// Half of what 32-bit memory may grow to: it never shrinks, and holds all else too.
std::uint64_t memory_limit() {
    return 1'000'000'000;
}

void* allocate_pages(std::size_t bytes) {
    return std::malloc(bytes);
}

std::future<void> start_in_background(std::function<void()> task) {
    auto packaged = std::make_unique<Task>(std::move(task));
    std::future<void> ended = packaged->get_future();
    void* const stack = std::aligned_alloc(16, job_stack_bytes);
    if (stack == nullptr) throw std::bad_alloc();
    page_start_job(run_task, packaged.release(), stack, job_stack_bytes);
    return ended;
}

void give_way() {
    if (void* const stack = page_stack_if_turn_is_over()) {
        page_await_turn();
        page_begin_turn(stack);
    }
}

/// A page may not read the computer's fonts.
std::vector<FontFile> system_fonts_with(char32_t /*character*/, bool /*bold*/) {
    return {};
}

}  // namespace skerry
