#pragma once

#include <sys/types.h>

#include <functional>

#include "core/grid.hpp"
#include "support/process.hpp"

namespace skerry::test {

/// A program that runs until the end of this scope.
class Background {
public:
    explicit Background(const std::vector<std::string>& words);
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background();

    pid_t pid() const { return pid_; }
    bool is_running() const;

private:
    pid_t pid_ = 0;
};

/// Polls until `condition` holds, and gives up only after a wait that no machine should need.
bool eventually(const std::function<bool()>& condition);

/// An X server of this process's own. While it lives, DISPLAY names it, and Skerry's data folder
/// is an empty one.
class VirtualDisplay {
public:
    explicit VirtualDisplay(GridSize size);

    /// The whole screen, as Colour::pixel() values.
    Grid<std::uint32_t> pixels() const;
    const ScratchFolder& scratch() const { return scratch_; }

private:
    GridSize size_;
    ScratchFolder scratch_;
    Background server_;
};

}  // namespace skerry::test
