#pragma once

#include <cstddef>
#include <cstdint>

// What the JavaScript files beside this one do for the program.
extern "C" {

// page.js
void page_start();
void page_ask_for_frame();
/// For SDL_free.
char* page_address();
void page_copy(const char* text);
void page_ask_for_paste();

// reader.js
bool page_wants_description();
void page_describe(const char* status, const char* landmarks_json);

// screen.js
int page_css_width();
int page_css_height();
int page_width();
int page_height();
/// Whether the canvas has been emptied since this was last asked.
bool page_take_damage();
void page_show(const std::uint32_t* rgba, int x, int y, int width, int height);
void page_set_fullscreen(bool fullscreen);

// keys.js
void page_set_typing(bool typing);

// files.js
void page_flush(const char* path);
void page_ask_for_file();

// jobs.js
/// Frees `stack` when the job has ended.
void page_start_job(void (*run)(void*), void* task, void* stack, std::size_t stack_bytes);
/// The running job's stack pointer, or null while it may go on.
void* page_stack_if_turn_is_over();
void page_await_turn();
void page_begin_turn(void* stack);
}
