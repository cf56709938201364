#include <imgui.h>

#include "draw/icons.hpp"
#include "draw/qr_code.hpp"
#include "shared/links.hpp"
#include "shared/mode_rules.hpp"
#include "shared/show_rules.hpp"
#include "ui/panel.hpp"
#include "ui/panels/panels.hpp"
#include "ui/text_field.hpp"
#include "ui/widgets.hpp"

namespace skerry::window {
namespace {

/// Making one takes longer than a frame should.
const std::optional<QrCode>& remembered_qr_code(const std::string& link) {
    static std::string last_link;
    static std::optional<QrCode> code;
    if (std::exchange(last_link, link) != link) code = qr_code_of(link);
    return code;
}

/// The share code that the user wants: in a show, the board's or the whole show's.
std::optional<std::string> chosen_code(Ui& ui) {
    const auto board_code = game::rules_of(ui.world.mode).share_code;
    const std::optional<std::string>& show_code = game::code_of_show(ui.world);
    if (board_code == nullptr) return show_code;
    if (!show_code) return board_code(ui.world);
    static constexpr std::array choices{Choice{"This board"}, Choice{"The whole show"}};
    int& chosen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("what to share"));
    chosen = segmented(ui, choices, chosen).value_or(chosen);
    return chosen == 0 ? board_code(ui.world) : show_code;
}

void site_field(Ui& ui) {
    game::Preferences preferences = ui.world.preferences;
    const auto typed =
        text_field(ui, "site", preferences.site, "The address of a site that has Skerry");
    if (!typed || !typed->finished) return;
    try {
        preferences.site = game::parse_site(typed->text);
        ui.send(game::SetPreferences{preferences});
    } catch (const InputError& error) {
        ui.send(game::Dialog::None);
        ui.send(game::Complain{error.what()});
    }
}

void link_to_scan(Ui& ui, const std::string& code, float side) {
    if (const auto& squares = remembered_qr_code(ui.world.link_to(code))) {
        const Rect room = ui.place({0, std::min(side, ui.room().width)});
        draw_qr_code(ui.canvas(), *squares, room);
    } else {
        paragraph(ui, "This link is too long for a QR code, but it can be copied.",
                  {.size = type::body});
    }
    if (button(ui, "Copy link", {.look = Look::Primary, .icon = icon::link})) {
        ui.send(game::Dialog::None);
        ui.send(game::CopyCode{code});
    }
}

}  // namespace

void share_dialog(Ui& ui) {
    const game::World& world = ui.world;
    // As large as the window allows, for the back of a room.
    const float rows = 2.F + (world.showing ? 1.F : 0.F) + (world.site ? 0.F : 1.F);
    const float around = rows * (ui.row() + ui.px(space::small)) + ui.px(68);
    const float side = std::max(ui.px(150), ImGui::GetIO().DisplaySize.y - around);
    const float width = world.has_site() ? std::max(ui.px(340), side + ui.px(48)) : ui.px(420);
    const bool closes = dialog(ui, world.has_site() ? "Scan to open" : "QR code", width, [&] {
        if (!world.has_site()) {
            paragraph(ui,
                      "A phone opens a board on a web site that has Skerry. Type or paste the "
                      "address of one.",
                      {.size = type::body});
        } else if (const auto code = chosen_code(ui)) {
            link_to_scan(ui, *code, side);
        } else {
            paragraph(ui, "There is nothing here that a link can hold.", {.size = type::body});
        }
        if (!world.site) site_field(ui);
    });
    if (closes) ui.send(game::Dialog::None);
}

}  // namespace skerry::window
