#pragma once

#include "core/file_format.hpp"
#include "ui/ui.hpp"

namespace skerry::window {

/// Opening and saving. It is drawn here, so it needs no other program and works in fullscreen.
class FileDialog {
public:
    /// Does nothing unless the world asks for a file dialog.
    void show(Ui& ui);

private:
    struct Entry {
        std::string name;
        bool is_folder;
    };

    void begin(const game::World& world);
    void enter(const Path& folder);
    void entry_list(Ui& ui);
    void format_choice(Ui& ui, std::span<const FileFormat> formats);
    Path typed_path(const game::World& world) const;
    void accept(Ui& ui);

    game::Dialog shown_ = game::Dialog::None;
    int frames_shown_ = 0;
    Path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    std::optional<Path> would_replace_;
};

}  // namespace skerry::window
