#include "input.hpp"

#include <utf8cpp/utf8.h>

#include "platform/host.hpp"
#include "platform/keyboard.hpp"
#include "platform/sdl.hpp"

namespace skerry::window {
namespace {

using game::BoardPointer;

bool is_letter(SDL_Keycode key) {
    return key >= SDLK_a && key <= SDLK_z;
}

std::optional<PanelKey> panel_key(KeyPress press, const InputContext& context) {
    if (press.key == SDLK_TAB) return press.shift ? PanelKey::Previous : PanelKey::Next;
    const bool in_dialog = context.world.dialog != game::Dialog::None;
    if (context.panels.text) {
        return in_dialog && press.key == SDLK_ESCAPE ? PanelKey::Escape : PanelKey::None;
    }
    if (!context.panels.keys && !in_dialog) return std::nullopt;
    switch (press.key) {
        case SDLK_DOWN: return PanelKey::Next;
        case SDLK_UP: return PanelKey::Previous;
        case SDLK_LEFT: return PanelKey::Less;
        case SDLK_RIGHT: return PanelKey::More;
        case SDLK_SPACE:
        case SDLK_KP_ENTER:
        case SDLK_RETURN: return PanelKey::Activate;
        case SDLK_ESCAPE: return PanelKey::Escape;
        case SDLK_F11: return std::nullopt;
        case '?': return in_dialog ? std::optional(PanelKey::Escape) : std::nullopt;
        default: return in_dialog ? std::optional(PanelKey::None) : std::nullopt;
    }
}

Point pixel_at(int x, int y, const InputContext& context) {
    return Point{static_cast<float>(x), static_cast<float>(y)} * context.pixel_ratio;
}

}  // namespace

Meanings Input::translate(const SDL_Event& event, const InputContext& context) {
    const BoardView& view = context.view;
    const bool is_visit = event.type == SDL_KEYDOWN || event.type == SDL_MOUSEBUTTONDOWN ||
                          (event.type == SDL_MOUSEMOTION && mouse_);
    if (is_visit) send(game::Stir{});

    switch (event.type) {
        case SDL_KEYUP: modifiers_ = event.key.keysym.mod; break;
        case SDL_KEYDOWN: take_key(event.key, context); break;
        case SDL_TEXTINPUT:
        case typed_shortcut_event: take_text(event.text.text, context); break;
        case SDL_MOUSEMOTION:
            // A release that happened where the window could not see it still ends the drag.
            if (event.motion.state == 0 && (drag_ != Drag::None || context.world.gesture))
                release_button(view);
            move_mouse(pixel_at(event.motion.x, event.motion.y, context), context);
            break;
        case SDL_MOUSEBUTTONDOWN: press_button(event.button, context); break;
        case SDL_MOUSEBUTTONUP: release_button(view); break;
        case SDL_MOUSEWHEEL:
            if (!over_board(context)) break;
            send(game::Zoom{std::pow(zoom_per_notch, event.wheel.preciseY),
                            view.board_point_at(*mouse_)});
            break;
        case SDL_DROPFILE:
            send(game::Dialog::None);
            send(game::OpenFile{Owned<char, SDL_free>(event.drop.file).get(),
                                context.world.dialog == game::Dialog::OpenMask});
            break;
        case SDL_DROPTEXT:
            send(game::PasteCode{Owned<char, SDL_free>(event.drop.file).get()});
            break;
        case host::Problem:
            send(game::Dialog::None);
            send(game::Complain{Owned<char, SDL_free>(static_cast<char*>(event.user.data1)).get()});
            break;
        case host::PickerClosed: send(game::Dialog::None); break;
        case host::FullscreenLeft:
            if (context.world.fullscreen) send(game::Toggle{game::Switch::Fullscreen, false});
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) release_button(view);
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && drag_ == Drag::None) {
                mouse_.reset();
                send(game::Hover{});
            }
            break;
        default: break;
    }
    return std::exchange(meanings_, {});
}

/// Digits and signs wait for the text that they type, because layouts put them on different keys.
void Input::take_key(const SDL_KeyboardEvent& key, const InputContext& context) {
    modifiers_ = key.keysym.mod;
    awaiting_text_.reset();
    const KeyPress press{latin_key(key.keysym), holds_control(modifiers_),
                         (modifiers_ & KMOD_SHIFT) != 0, key.repeat != 0};
    const bool is_plain_letter = is_letter(press.key) && !holds_alt(modifiers_);
    if (is_writing_key(key.keysym.scancode) && !is_plain_letter && !press.control) {
        awaiting_text_ = key;
    } else {
        press_key(press, context);
    }
}

void Input::take_text(std::string_view text, const InputContext& context) {
    const std::optional<SDL_KeyboardEvent> key = std::exchange(awaiting_text_, {});
    if (!key || text.empty() || !utf8::is_valid(text.begin(), text.end())) return;
    const SDL_Keysym keysym = key->keysym;
    const bool repeat = key->repeat != 0;
    const SDL_Keycode sign = latin_sign(utf8::peek_next(text.begin(), text.end()), keysym);
    if (is_letter(sign) || press_key({.key = sign, .repeat = repeat}, context)) return;

    // French and Czech digits need Shift, but will do without where the key means nothing else.
    const bool is_bare = (keysym.mod & KMOD_SHIFT) == 0 && !holds_alt(keysym.mod);
    if (is_bare && keysym.scancode >= SDL_SCANCODE_1 && keysym.scancode <= SDL_SCANCODE_9) {
        press_key({.key = SDLK_1 + (keysym.scancode - SDL_SCANCODE_1), .repeat = repeat}, context);
    }
}

bool Input::press_key(KeyPress press, const InputContext& context) {
    meanings_.panel_key = panel_key(press, context);
    if (meanings_.panel_key) return true;
    auto command = command_for(press, context.world);
    if (command) send(std::move(*command));
    return command.has_value();
}

bool Input::over_board(const InputContext& context) const {
    return mouse_ && !context.panels.mouse && !context.world.blank &&
           context.view.viewport().contains(*mouse_);
}

void Input::touch(BoardPointer::Phase phase, const BoardView& view, Point previous) {
    send(BoardPointer{phase, view.board_point_at(mouse_.value_or(previous)),
                      view.board_point_at(previous), drag_ == Drag::Secondary,
                      (modifiers_ & KMOD_SHIFT) != 0});
}

void Input::press_button(const SDL_MouseButtonEvent& button, const InputContext& context) {
    const BoardView& view = context.view;
    if (drag_ != Drag::None || button.button > SDL_BUTTON_RIGHT) return;
    mouse_ = pixel_at(button.x, button.y, context);
    send(game::UndoGroup{true});
    if (!over_board(context)) return;
    const bool beside_board = !view.board_rect().contains(*mouse_);
    if (button.button == SDL_BUTTON_MIDDLE || holds_control(modifiers_) || beside_board ||
        (context.world.panning && context.world.stage().camera.zoom > 1)) {
        drag_ = Drag::Pan;
        return;
    }
    drag_ = button.button == SDL_BUTTON_RIGHT ? Drag::Secondary : Drag::Primary;
    touch(BoardPointer::Phase::Press, view, *mouse_);
}

void Input::release_button(const BoardView& view) {
    if (drag_ == Drag::Primary || drag_ == Drag::Secondary) {
        touch(BoardPointer::Phase::Release, view, mouse_.value_or(Point{}));
    }
    drag_ = Drag::None;
    send(game::UndoGroup{false});
}

void Input::move_mouse(Point to, const InputContext& context) {
    const BoardView& view = context.view;
    const Point from = std::exchange(mouse_, to).value_or(to);
    if (drag_ == Drag::Pan) {
        const Point cells = (from - to) * (1 / view.cell_size());
        send(game::Pan{{cells.y, cells.x}});
    } else if (drag_ != Drag::None) {
        // Over a panel the drag stays at the edge of the view, and not on cells hidden beneath.
        const Rect inside = view.viewport().inset(1);
        const auto kept = [&](Point point) {
            return Point{std::clamp(point.x, inside.x, inside.right()),
                         std::clamp(point.y, inside.y, inside.bottom())};
        };
        mouse_ = kept(to);
        if (inside.contains(from) || inside.contains(to))
            touch(BoardPointer::Phase::Drag, view, kept(from));
        mouse_ = to;
    }
    send(game::Hover{over_board(context) ? std::optional(view.board_point_at(to)) : std::nullopt});
}

}  // namespace skerry::window
