#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/virtual_display.hpp"

namespace skerry::test {

/// A new Windows on a virtual display of 200%, with the zip that SKERRY_ZIP names unpacked in it.
class Wine {
public:
    /// Setting one up takes seconds, so all tests share it.
    static const Wine& shared();

    Wine(const Wine&) = delete;
    Wine& operator=(const Wine&) = delete;
    ~Wine();

    Path unpacked(std::string_view name) const {
        return display_.scratch().path() / "Остров 島" / name;
    }
    /// Drive C: as this side sees it.
    Path drive_c() const { return display_.scratch().path() / "wine/drive_c"; }
    const VirtualDisplay& display() const { return display_; }

    std::vector<std::string> command(std::vector<std::string> arguments,
                                     std::string_view program = "skerry.exe") const;
    Finished run(std::vector<std::string> arguments) const {
        return run_program(command(std::move(arguments)));
    }

private:
    Wine();

    VirtualDisplay display_{{900, 1500}};
    std::optional<Background> window_manager_;
};

}  // namespace skerry::test
