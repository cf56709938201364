#pragma once

#include "platform/typesetter.hpp"

namespace skerry::window {

SDL_Rect pixels_of(Rect rect);

/// Draws scenes with SDL. It uses only filled rectangles and small unscaled textures, because
/// those are what is quick without a GPU, and smooths curves itself.
class Renderer {
public:
    explicit Renderer(SDL_Renderer* renderer) : renderer_(renderer), typesetter_(renderer) {}

    Typesetter& typesetter() { return typesetter_; }
    void draw(const Scene& scene);
    void present();

private:
    void draw_shape(const Box& box);
    void draw_shape(const Line& line);
    void draw_shape(const Text& text);
    void draw_shape(const Image& image);

    void fill(SDL_Rect rect, Colour colour);
    void draw_slanted(Point from, Point to, float half_width, Colour colour);
    SDL_Texture* white_ring(int radius, int thickness);

    SDL_Renderer* renderer_;
    SDL_Rect clip_{};
    Typesetter typesetter_;
    AgingCache<int, Texture> rings_;
    AgingCache<int, Texture> canvases_;
};

}  // namespace skerry::window
