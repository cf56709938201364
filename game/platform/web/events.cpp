#include <SDL.h>

#include "platform/host.hpp"

// What the page's JavaScript calls: each makes one of SDL's events.

namespace skerry::window::host {
namespace {

void post(SDL_Event event) {
    SDL_PushEvent(&event);
}

}  // namespace

extern "C" {

/// `place` is SDL's name for the key. `symbol` is 0 for one that writes nothing.
void skerry_key(const char* place, SDL_Keycode symbol, Uint16 modifiers, bool down, bool repeat) {
    const SDL_Scancode scancode = SDL_GetScancodeFromName(place);
    post({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                  .windowID = 1,
                  .state = static_cast<Uint8>(down),
                  .repeat = static_cast<Uint8>(repeat),
                  .keysym = {scancode, symbol != 0 ? symbol : SDL_GetKeyFromScancode(scancode),
                             modifiers}}});
}

void skerry_type(const char* character) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    SDL_utf8strlcpy(event.text.text, character, sizeof event.text.text);
    post(event);
}

void skerry_set_clipboard(const char* text) {
    SDL_SetClipboardText(text);
}

void skerry_drop_text(const char* text) {
    post({.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text)}});
}

void skerry_drop_file(const char* name) {
    post({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(name)}});
}

void skerry_problem(const char* message) {
    post({.user = {.type = Problem, .data1 = SDL_strdup(message)}});
}

void skerry_picker_closed() {
    post({.type = PickerClosed});
}

void skerry_fullscreen_left() {
    post({.type = FullscreenLeft});
}

void skerry_hidden() {
    post({.type = SDL_APP_WILLENTERBACKGROUND});
}
}

}  // namespace skerry::window::host
