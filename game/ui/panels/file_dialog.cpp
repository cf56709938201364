#include "ui/panels/file_dialog.hpp"

#include <imgui.h>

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
    enter(folder_.empty() ? fs::current_path(unreadable) : folder_);
    const game::ModeRules& rules = game::rules_of(world.mode);
    name_.clear();
    if (shown_ == Dialog::Save) {
        name_ = lower_case(rules.name)
                    .append(world.dialog == Dialog::Print ? ".pdf" : rules.formats.front().name);
    }
    frames_shown_ = 0;
    would_replace_.reset();
}

void FileDialog::enter(const Path& folder) {
    constexpr std::size_t most_listed = 5000;  // any other can still be typed
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_.clear();
    for (fs::directory_iterator file(folder_, error), end;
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
    if (folder_.has_relative_path()) entries_.insert(entries_.begin(), {"..", true});
}

void FileDialog::entry_list(Ui& ui) {
    const Palette& palette = ui.palette();
    const float pitch = ui.px(24);
    const Rect frame = ui.place({0, 10 * pitch + 2 * ui.px(space::tight)});
    const ImVec2 below = ImGui::GetCursorScreenPos();
    ui.canvas().add(Box{frame, palette.backdrop, ui.px(8)});
    std::optional<Entry> clicked;
    list(ui, folder_.string().c_str(), frame.inset(ui.px(space::tight)),
         static_cast<int>(entries_.size()), pitch, 0, [&](Scene& scene, const ListRow& row) {
             const Entry& entry = entries_[row.index];
             if (row.hovered || entry.name == name_)
                 scene.add(Box{row.rect, palette.control, ui.px(5)});
             scene.add(Text{entry.name + (entry.is_folder ? "/" : ""),
                            {row.rect.x + ui.px(space::small), row.rect.centre().y},
                            ui.px(type::body),
                            entry.is_folder ? palette.accent : palette.text});
             if (row.clicked) clicked = entry;
         });
    ImGui::SetCursorScreenPos(below);
    if (!clicked) return;
    if (clicked->is_folder) return enter(folder_ / clicked->name);
    const bool second_click = std::exchange(name_, clicked->name) == clicked->name;
    if (second_click && shown_ != Dialog::Save) accept(ui);
}

void FileDialog::format_choice(Ui& ui, std::span<const FileFormat> formats) {
    std::vector<Choice> choices;
    for (const FileFormat& format : formats) choices.push_back({format.name, format.description});
    const auto current = std::ranges::find(formats, extension_of(name_), &FileFormat::name);
    if (const auto picked = segmented(ui, choices, static_cast<int>(current - formats.begin()))) {
        name_ = Path(name_).replace_extension(formats[*picked].name).string();
    }
    paragraph(ui, current == formats.end() ? "Pick a format." : current->description);
}

Path FileDialog::typed_path(const game::World& world) const {
    Path path = folder_ / trimmed(name_);
    std::error_code absent;
    if (shown_ == Dialog::Save && !path.has_extension() && !fs::is_directory(path, absent)) {
        path += game::rules_of(world.mode).formats.front().name;
    }
    return path;
}

void FileDialog::accept(Ui& ui) {
    const Path path = typed_path(ui.world);
    std::error_code absent;
    frames_shown_ = 0;  // so that typing can go on
    if (fs::is_directory(path, absent)) {
        name_.clear();
        return enter(path);
    }
    if (shown_ == Dialog::Save && fs::exists(path, absent) &&
        std::exchange(would_replace_, path) != path)
        return;
    ui.send(Dialog::None);
    if (shown_ == Dialog::Save) {
        ui.send(game::SaveFile{path});
    } else {
        ui.send(game::OpenFile{path, shown_ == Dialog::OpenMask});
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
        paragraph(ui, problem_.empty() ? folder_.string() : folder_.string() + ": " + problem_);
        entry_list(ui);
        if (saving) format_choice(ui, game::rules_of(ui.world.mode).formats);
        const float width = ui.px(100);
        const auto typed =
            text_field(ui, "name", name_, "A file name, a folder or a whole path",
                       ui.room().width - width - ui.px(space::small), ++frames_shown_ == 2);
        if (typed) name_ = typed->text;
        same_row();
        const bool replaces = would_replace_ == typed_path(ui.world);
        const bool pressed =
            button(ui,
                   replaces ? "Replace###accept"
                   : saving ? "Save###accept"
                            : "Open###accept",
                   {.tooltip = "(Enter)", .look = Look::Primary, .enabled = !name_.empty()});
        if (replaces)
            paragraph(ui, "That file exists. Replace it, or change the name.",
                      {.colour = ui.palette().warning});
        if (pressed || (typed && typed->entered && !name_.empty())) accept(ui);
    });
    if (closes) ui.send(Dialog::None);
}

}  // namespace skerry::window
