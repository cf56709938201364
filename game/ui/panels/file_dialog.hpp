#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/file_format.hpp"
#include "shared/file_choice.hpp"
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
    void name_row(Ui& ui);
    void replace_row(Ui& ui);
    static void picker_row(Ui& ui);
    void accept(Ui& ui);
    void finish(Ui& ui) const;

    game::Dialog shown_ = game::Dialog::None;
    int frames_shown_ = 0;
    game::FileChoice choice_;
    std::vector<Entry> entries_;
    std::string problem_;
};

}  // namespace skerry::window
