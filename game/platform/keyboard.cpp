#include "platform/keyboard.hpp"

#include <array>

namespace skerry::window {
namespace {

struct KeyCap {
    SDL_Scancode place;
    char plain;
    char shifted;
};

/// The signs of shortcuts whose keys other alphabets take for their letters.
constexpr auto us_key_caps = std::to_array<KeyCap>({
    {SDL_SCANCODE_3, '3', '#'},
    {SDL_SCANCODE_MINUS, '-', '_'},
    {SDL_SCANCODE_EQUALS, '=', '+'},
    {SDL_SCANCODE_LEFTBRACKET, '[', '{'},
    {SDL_SCANCODE_RIGHTBRACKET, ']', '}'},
    {SDL_SCANCODE_COMMA, ',', '<'},
    {SDL_SCANCODE_PERIOD, '.', '>'},
    {SDL_SCANCODE_SLASH, '/', '?'},
});

constexpr char32_t first_greek_letter = 0x370;  // all before it belongs to the Latin alphabet

}  // namespace

bool holds_alt(Uint16 modifiers) {
    return (modifiers & (KMOD_ALT | KMOD_MODE)) != 0;
}

bool holds_control(Uint16 modifiers) {
    return (modifiers & (KMOD_CTRL | KMOD_GUI)) != 0 && !holds_alt(modifiers);
}

bool is_writing_key(SDL_Scancode key) {
    const auto among = [&](SDL_Scancode first, SDL_Scancode last) {
        return key >= first && key <= last;
    };
    return among(SDL_SCANCODE_A, SDL_SCANCODE_0) || among(SDL_SCANCODE_MINUS, SDL_SCANCODE_SLASH) ||
           among(SDL_SCANCODE_KP_DIVIDE, SDL_SCANCODE_KP_PLUS) ||
           among(SDL_SCANCODE_KP_1, SDL_SCANCODE_NONUSBACKSLASH) ||
           among(SDL_SCANCODE_INTERNATIONAL1, SDL_SCANCODE_INTERNATIONAL3);
}

SDL_Keycode latin_key(const SDL_Keysym& key) {
    if (key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z) {
        return (key.sym & SDLK_SCANCODE_MASK) != 0 ? key.sym : latin_sign(key.sym, key);
    }
    // The symbol alone cannot tell: Greek has a semicolon in place of Q, and French a comma in
    // place of M, but French has its M elsewhere.
    const SDL_Keycode letter = SDLK_a + (key.scancode - SDL_SCANCODE_A);
    return SDL_GetScancodeFromKey(letter) == SDL_SCANCODE_UNKNOWN ? letter : key.sym;
}

SDL_Keycode latin_sign(char32_t typed, const SDL_Keysym& key) {
    if (typed >= first_greek_letter && !holds_alt(key.mod)) {
        for (const KeyCap cap : us_key_caps) {
            if (cap.place == key.scancode)
                return (key.mod & KMOD_SHIFT) != 0 ? cap.shifted : cap.plain;
        }
    }
    return static_cast<SDL_Keycode>(typed);
}

TextInput::TextInput() {
    SDL_StopTextInput();
    SDL_AddEventWatch(overhear, this);
}

TextInput::~TextInput() {
    SDL_DelEventWatch(overhear, this);
}

void TextInput::set_in_field(bool in_field) {
    if (in_field == in_field_) return;
    in_field_ = in_field;
    composition_.clear();
    in_field ? SDL_StartTextInput() : SDL_StopTextInput();
}

void TextInput::take(const SDL_Event& event) {
    if (event.type == SDL_TEXTEDITING) composition_ = event.edit.text;
    if (event.type == SDL_TEXTINPUT) composition_.clear();
}

/// Only text events tell which sign a key makes with Shift or AltGr. SDL offers a key to the input
/// method before its key event, and makes its text afterwards, so they are on just in between.
int TextInput::overhear(void* self, SDL_Event* event) {
    const Uint32 type = event->type;
    const bool is_of_keys = type == SDL_KEYDOWN || type == SDL_KEYUP || type == SDL_TEXTINPUT;
    if (!is_of_keys || static_cast<TextInput*>(self)->in_field_) return 0;

    // Switching text events off drops any that are queued, so this one is queued by another name.
    if (type == SDL_TEXTINPUT) event->type = typed_shortcut_event;
    const bool text_follows = type == SDL_KEYDOWN && is_writing_key(event->key.keysym.scancode) &&
                              !holds_control(event->key.keysym.mod);
    SDL_EventState(SDL_TEXTINPUT, text_follows ? SDL_ENABLE : SDL_DISABLE);
    return 0;
}

}  // namespace skerry::window
