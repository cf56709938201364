#include "ui/panels/file_dialog.hpp"

#include <imgui.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/system.hpp"
#include "core/text.hpp"
#include "draw/icons.hpp"
#include "platform/host.hpp"
#include "shared/mode_rules.hpp"
#include "ui/fields.hpp"
#include "ui/list.hpp"
#include "ui/panel.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {

namespace fs = std::filesystem;
using game::Dialog;

void FileDialog::begin(const game::World& world) {
    std::error_code unreadable;
    const Path folder = choice_.folder.empty() ? fs::current_path(unreadable) : choice_.folder;
    const game::ModeRules& rules = game::rules_of(world.mode);
    choice_ = shown_ == Dialog::Save ? game::FileChoice(rules.formats) : game::FileChoice();
    if (host::has_folders()) {
        enter(folder);
    } else if (shown_ != Dialog::Save) {
        host::ask_for_file();
    }
    if (shown_ == Dialog::Save) {
        choice_.name =
            lower_case(rules.name)
                .append(world.dialog == Dialog::Print ? ".pdf" : rules.formats.front().name);
    }
    frames_shown_ = 0;
}

void FileDialog::enter(const Path& folder) {
    constexpr std::size_t most_listed = 5000;  // any other can still be typed
    std::error_code error;
    choice_.enter(folder);
    entries_.clear();
    for (fs::directory_iterator file(choice_.folder, error), end;
         !error && file != end && entries_.size() < most_listed; file.increment(error)) {
        std::string name = file->path().filename().string();
        std::error_code broken_link;
        if (!name.starts_with('.'))
            entries_.push_back({std::move(name), file->is_directory(broken_link)});
    }
    problem_ = error ? error.message() : "";
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::pair{!entry.is_folder, lower_case(entry.name)};
    });
    if (choice_.folder.has_relative_path()) {
        entries_.insert(entries_.begin(), {"..", true});
    } else {
        auto next = entries_.begin();
        for (const Path& drive : drives()) {
            if (drive != choice_.folder) next = entries_.insert(next, {drive.string(), true}) + 1;
        }
    }
}

void FileDialog::entry_list(Ui& ui) {
    const Palette& palette = ui.palette();
    const float pitch = ui.compact() ? ui.row() : ui.px(26);
    const float rows =
        std::clamp(std::floor((ImGui::GetIO().DisplaySize.y - 7 * ui.row()) / pitch), 2.F, 10.F);
    const Rect frame = ui.place({0, rows * pitch + 2 * ui.px(space::tight)});
    const ImVec2 below = ImGui::GetCursorScreenPos();
    ui.canvas().add(Box{frame, palette.backdrop, ui.px(8)});
    std::optional<Entry> clicked;
    list(ui, choice_.folder.string().c_str(), frame.inset(ui.px(space::tight)),
         static_cast<int>(entries_.size()), pitch, 0, [&](Scene& scene, const ListRow& row) {
             const Entry& entry = entries_[row.index];
             if (row.hovered || entry.name == choice_.name)
                 scene.add(Box{row.rect, palette.control, ui.px(5)});
             scene.add(Text{entry.is_folder ? (Path(entry.name) / "").string() : entry.name,
                            {row.rect.x + ui.px(space::small), row.rect.centre().y},
                            ui.px(type::body),
                            palette.text,
                            Align::Left,
                            entry.is_folder ? Font::Bold : Font::Regular});
             if (row.clicked) clicked = entry;
         });
    ImGui::SetCursorScreenPos(below);
    if (!clicked) return;
    if (clicked->is_folder) return enter(choice_.folder / clicked->name);
    const bool second_click = std::exchange(choice_.name, clicked->name) == clicked->name;
    if (second_click && shown_ != Dialog::Save) accept(ui);
}

void FileDialog::format_choice(Ui& ui, std::span<const FileFormat> formats) {
    std::vector<Choice> choices;
    for (const FileFormat& format : formats) choices.push_back({format.name, format.description});
    const auto current =
        std::ranges::find(formats, extension_of(choice_.path()), &FileFormat::name);
    if (const auto picked = segmented(ui, choices, static_cast<int>(current - formats.begin()))) {
        choice_.set_format(formats[*picked].name);
    }
    paragraph(ui, current == formats.end() ? "Pick a format." : current->description);
}

void FileDialog::name_row(Ui& ui) {
    const float width = ui.room().width - ui.px(100) - ui.px(space::small);
    // On a phone the focus would raise a keyboard that few need.
    const auto typed =
        text_field(ui, "name", choice_.name,
                   host::has_folders() ? "A file name, a folder or a whole path" : "A file name",
                   width, ++frames_shown_ == 2 && (host::has_folders() || !ui.compact()));
    if (typed) choice_.name = typed->text;
    same_row();
    const bool named = !choice_.name.empty();
    const bool pressed = button(ui, shown_ == Dialog::Save ? "Save" : "Open",
                                {.tooltip = "(Enter)", .look = Look::Primary, .enabled = named});
    if (pressed || (typed && typed->entered && named)) accept(ui);
}

void FileDialog::replace_row(Ui& ui) {
    paragraph(ui, choice_.path().filename().string() + " exists. Replace it, or change the name.",
              {.colour = ui.palette().warning});
    // At the far side from Save and without the focus, so no double click or held key reaches it.
    if (button(ui, "Replace", {.tooltip = "The old file will be lost", .width = ui.px(100)})) {
        finish(ui);
    }
}

/// Seen only behind the host's picker, or where that has not come up by itself.
void FileDialog::picker_row(Ui& ui) {
    if (button(ui, "Choose a file", {.look = Look::Primary, .icon = icon::upload}))
        host::ask_for_file();
    paragraph(ui, "Or drop one here. It stays on this device.");
}

void FileDialog::accept(Ui& ui) {
    frames_shown_ = 0;  // so that typing can go on
    if (!host::has_folders()) {
        std::ranges::replace(choice_.name, '/', '-');
        return finish(ui);
    }
    switch (choice_.accept()) {
        case game::FileChoice::Answer::Folder:
            enter(choice_.path());
            choice_.name.clear();
            break;
        case game::FileChoice::Answer::File: finish(ui); break;
        case game::FileChoice::Answer::WouldReplace: break;
    }
}

void FileDialog::finish(Ui& ui) const {
    ui.send(Dialog::None);
    if (shown_ == Dialog::Save) {
        ui.send(game::SaveFile{choice_.path()});
    } else {
        ui.send(game::OpenFile{choice_.path(), shown_ == Dialog::OpenMask});
    }
}

void FileDialog::show(Ui& ui) {
    const Dialog wanted = ui.world.dialog == Dialog::Print ? Dialog::Save : ui.world.dialog;
    const bool is_new = std::exchange(shown_, wanted) != wanted;
    const bool saving = wanted == Dialog::Save;
    if (!saving && wanted != Dialog::Open && wanted != Dialog::OpenMask) return;
    if (is_new) begin(ui.world);

    const char* const title = saving                   ? "Save"
                              : wanted == Dialog::Open ? "Open"
                                                       : "Open a picture as a shape";
    const bool closes = dialog(ui, title, ui.px(540), [&] {
        if (host::has_folders()) {
            paragraph(ui, problem_.empty() ? choice_.folder.string()
                                           : choice_.folder.string() + ": " + problem_);
            entry_list(ui);
        } else if (!saving) {
            return picker_row(ui);
        }
        if (saving) format_choice(ui, game::rules_of(ui.world.mode).formats);
        name_row(ui);
        if (choice_.offers_replacing()) replace_row(ui);
    });
    if (closes) ui.send(Dialog::None);
}

}  // namespace skerry::window
