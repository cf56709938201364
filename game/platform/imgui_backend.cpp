#include "platform/imgui_backend.hpp"
#include "platform/host.hpp"

#include <imgui.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)  // its name from 1.89.3
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <algorithm>

namespace skerry::window {
namespace {

/// Marks a draw command whose data is a Scene.
void is_canvas(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}

/// The plain rectangles among ImGui's triangles, each of which is a pair.
Scene boxes_of(const ImDrawList& list, const ImDrawCmd& command, Rect bounds) {
    Scene scene{bounds};
    const ImVec2 plain = ImGui::GetIO().Fonts->TexUvWhitePixel;
    const std::span indexes(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount);
    for (std::size_t at = 0; at + 6 <= indexes.size(); at += 6) {
        const ImDrawVert& from = list.VtxBuffer[indexes[at]];
        const ImDrawVert& to = list.VtxBuffer[indexes[at + 2]];
        if (from.uv.x != plain.x || from.uv.y != plain.y) continue;
        const auto channel = [&](int shift) {
            return static_cast<std::uint8_t>(from.col >> shift);
        };
        scene.add(Box{Rect{from.pos.x, from.pos.y}.joined({to.pos.x, to.pos.y}),
                      {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT),
                       channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT)}});
    }
    return scene;
}

/// Gives ImGui a key as the layout means it. Left alone, it would find Ctrl+Z by its place on a US
/// keyboard (1.86), or not find it at all in another alphabet (later).
void pass_key(SDL_Event event) {
    SDL_Keysym& key = event.key.keysym;
    if (key.sym == SDLK_TAB) return;  // Ui moves the focus, through every control
    key.sym = latin_key(key);
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        key.scancode = static_cast<SDL_Scancode>(SDL_SCANCODE_A + (key.sym - SDLK_a));
    }
    if (key.sym == SDLK_KP_ENTER) key.sym = SDLK_RETURN, key.scancode = SDL_SCANCODE_RETURN;
    // Ctrl counts only with another key, or ImGui would drop what was typed just before it.
    const bool control = holds_control(key.mod) && key.scancode < SDL_SCANCODE_LCTRL;
    key.mod = static_cast<Uint16>((key.mod & KMOD_SHIFT) | (control ? KMOD_LCTRL : KMOD_NONE));

    // The same key in two frames running would count once.
    ImGuiIO& io = ImGui::GetIO();
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0 && io.WantTextInput) io.ClearInputKeys();
    ImGui_ImplSDL2_ProcessEvent(&event);
#if IMGUI_VERSION_NUM < 18700
    // It asks what is held by now, and a quick hand has already let go of Ctrl.
    io.KeyCtrl = control;
    io.KeyShift = (key.mod & KMOD_SHIFT) != 0;
    io.KeyAlt = io.KeySuper = false;
#endif
}

/// Overrules the back end, which works in SDL's units and asks where the mouse is by now.
void pass_mouse(ImVec2 position, std::array<bool, 2> buttons) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = position;
    std::ranges::copy(buttons, io.MouseDown);
#else
    io.ConfigInputTrickleEventQueue = false;  // so that the last word counts, and in this frame
    io.AddMousePosEvent(position.x, position.y);
    for (int button = 0; const bool is_down : buttons) io.AddMouseButtonEvent(button++, is_down);
#endif
}

}  // namespace

ImGuiBackend::ImGuiBackend(Display& display, Renderer& renderer)
    : display_(display), renderer_(renderer) {
    ImGui::CreateContext();
    // It uses no OpenGL. This is the one way to start it that is the same in every version.
    ImGui_ImplSDL2_InitForOpenGL(display.window(), nullptr);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.SetClipboardTextFn = [](void* /*data*/, const char* text) { host::copy(text); };

    io.ConfigInputTextCursorBlink = false;
#if IMGUI_VERSION_NUM >= 18700
    io.SetPlatformImeDataFn = nullptr;  // its own caret is unseen, and elsewhere
#endif
    io.Fonts->Build();  // its own small font, which is never seen
    ImGui::GetStyle().AntiAliasedLines = false;
}

ImGuiBackend::~ImGuiBackend() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiBackend::take(const SDL_Event& event) {
    text_input_.take(event);
    if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
        control_held_ = holds_control(event.key.keysym.mod);
        pass_key(event);
    } else if (!is_text(event)) {
        ImGui_ImplSDL2_ProcessEvent(&event);
    } else if (!control_held_) {
        ImGui::GetIO().AddInputCharactersUTF8(event.text.text);
    }
    if (event.type == SDL_MOUSEMOTION) mouse_ = display_.pixel_at(event.motion.x, event.motion.y);
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
        mouse_ = display_.pixel_at(event.button.x, event.button.y);
        if (event.button.button == SDL_BUTTON_LEFT) buttons_[0] = event.button.state != 0;
        if (event.button.button == SDL_BUTTON_RIGHT) buttons_[1] = event.button.state != 0;
    }
    const bool left = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_LEAVE;
    if (left && !buttons_[0]) mouse_.reset();
}

void ImGuiBackend::begin_frame(float font_size) {
    canvases_.clear();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {display_.size().x, display_.size().y};
    io.FontGlobalScale = font_size / io.Fonts->Fonts[0]->FontSize;  // sets how far a wheel scrolls
    io.DisplayFramebufferScale = {1, 1};
    io.DeltaTime = std::max(io.DeltaTime, 1e-5F);  // zero aborts
    pass_mouse(mouse_ ? ImVec2{mouse_->x, mouse_->y} : ImVec2{-FLT_MAX, -FLT_MAX}, buttons_);
    ImGui::NewFrame();
}

void ImGuiBackend::place_caret(Rect caret) {
    const float ratio = display_.pixel_at(1, 1).x;
    const PixelRect area = PixelRect::covering(
        {caret.x / ratio, caret.y / ratio, caret.width / ratio, caret.height / ratio});
    if (std::exchange(caret_, area) == area) return;
    SDL_Rect rect{area.left, area.top, area.width(), area.height()};
    SDL_SetTextInputRect(&rect);
}

Scene& ImGuiBackend::canvas() {
    Scene& scene = canvases_.emplace_back();
    ImGui::GetWindowDrawList()->AddCallback(is_canvas, &scene);
    return scene;
}

void ImGuiBackend::draw_frame() {
    ImGui::Render();
    text_input_.set_in_field(ImGui::GetIO().WantTextInput);
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int index = 0; index < frame.CmdListsCount; ++index) {
        const ImDrawList* const list = frame.CmdLists[index];
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4 clip = command.ClipRect;
            const Rect bounds{clip.x, clip.y, clip.z - clip.x, clip.w - clip.y};
            if (command.UserCallback == is_canvas) {
                Scene& scene = *static_cast<Scene*>(command.UserCallbackData);
                scene.bounds = scene.bounds == Rect{} ? bounds : scene.bounds.clipped(bounds);
                renderer_.draw(scene);
            } else if (command.ElemCount > 0 && !bounds.empty()) {
                renderer_.draw(boxes_of(*list, command, bounds));
            }
        }
    }
}

}  // namespace skerry::window
