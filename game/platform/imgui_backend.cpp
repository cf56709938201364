#include "platform/imgui_backend.hpp"

#include <backends/imgui_impl_sdl.h>
#include <imgui.h>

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

}  // namespace

ImGuiBackend::ImGuiBackend(Display& display, Renderer& renderer)
    : display_(display), renderer_(renderer) {
    ImGui::CreateContext();
    ImGui_ImplSDL2_InitForSDLRenderer(display.window());
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.KeyMap[ImGuiKey_Tab] = -1;  // Ui moves the focus, through every control
    io.ConfigInputTextCursorBlink = false;
    io.Fonts->Build();  // its own small font, which is never seen
    ImGui::GetStyle().AntiAliasedLines = false;
}

ImGuiBackend::~ImGuiBackend() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiBackend::take(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
    if (event.type == SDL_KEYDOWN) {
        // ImGui asks what is held by now, and a quick hand has already let go of Ctrl.
        ImGuiIO& io = ImGui::GetIO();
        io.KeyCtrl = (event.key.keysym.mod & KMOD_CTRL) != 0;
        io.KeyShift = (event.key.keysym.mod & KMOD_SHIFT) != 0;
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
    io.MousePos = mouse_ ? ImVec2{mouse_->x, mouse_->y} : ImVec2{-FLT_MAX, -FLT_MAX};
    std::ranges::copy(buttons_, io.MouseDown);
    ImGui::NewFrame();
}

Scene& ImGuiBackend::canvas() {
    Scene& scene = canvases_.emplace_back();
    ImGui::GetWindowDrawList()->AddCallback(is_canvas, &scene);
    return scene;
}

void ImGuiBackend::draw_frame() {
    ImGui::Render();
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (const ImDrawList* const list : std::span(frame.CmdLists, frame.CmdListsCount)) {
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
