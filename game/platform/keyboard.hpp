#pragma once

#include <SDL.h>

#include <string>

namespace skerry::window {

/// The type of an SDL_TextInputEvent that tells what a key typed outside any text field.
inline constexpr Uint32 typed_shortcut_event = SDL_USEREVENT + 1;

inline bool is_text(const SDL_Event& event) {
    return event.type == SDL_TEXTINPUT || event.type == typed_shortcut_event;
}

/// Ctrl, or a Mac's Command. Windows reports AltGr as Ctrl with Alt, which is neither.
bool holds_control(Uint16 modifiers);
/// Alt or AltGr, with which a key types something other than its letter.
bool holds_alt(Uint16 modifiers);
/// Whether this is a key that writes a letter, a digit or a sign.
bool is_writing_key(SDL_Scancode key);

/// What a key stands for in shortcuts: its own symbol or, on a layout with another alphabet, the
/// Latin one that shares its cap.
SDL_Keycode latin_key(const SDL_Keysym& key);
/// The same for a character that `key` typed.
SDL_Keycode latin_sign(char32_t typed, const SDL_Keysym& key);

/// Keeps SDL's text input off outside text fields, where an input method would swallow shortcuts.
class TextInput {
public:
    TextInput();
    TextInput(const TextInput&) = delete;
    TextInput& operator=(const TextInput&) = delete;
    ~TextInput();

    void set_in_field(bool in_field);
    void take(const SDL_Event& event);
    /// What an input method has put together so far, and not yet typed.
    const std::string& composition() const { return composition_; }

private:
    static int overhear(void* self, SDL_Event* event);

    bool in_field_ = false;
    std::string composition_;
};

}  // namespace skerry::window
