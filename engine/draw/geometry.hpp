#pragma once

#include <algorithm>

namespace skerry {

/// In pixels of whatever is being drawn on, from its top left.
struct Point {
    float x = 0;
    float y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float scale) { return {a.x * scale, a.y * scale}; }
    friend constexpr bool operator==(Point, Point) = default;
};

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Point centre, float radius) {
        return {centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Point top_left() const { return {x, y}; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, std::max(0.F, width - 2 * margin),
                std::max(0.F, height - 2 * margin)};
    }
    constexpr Rect joined(Rect other) const {
        const float left = std::min(x, other.x);
        const float top = std::min(y, other.y);
        return {left, top, std::max(right(), other.right()) - left,
                std::max(bottom(), other.bottom()) - top};
    }
    constexpr Rect clipped(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
                std::max(0.F, std::min(bottom(), other.bottom()) - top)};
    }

    // Layout: each of these removes a strip from this rectangle and returns it.
    constexpr Rect cut_left(float amount) {
        amount = std::min(amount, width);
        x += amount;
        width -= amount;
        return {x - amount, y, amount, height};
    }
    constexpr Rect cut_right(float amount) {
        amount = std::min(amount, width);
        width -= amount;
        return {right(), y, amount, height};
    }
    constexpr Rect cut_top(float amount) {
        amount = std::min(amount, height);
        y += amount;
        height -= amount;
        return {x, y - amount, width, amount};
    }
    constexpr Rect cut_bottom(float amount) {
        amount = std::min(amount, height);
        height -= amount;
        return {x, bottom(), width, amount};
    }

    friend constexpr bool operator==(Rect, Rect) = default;
};

}  // namespace skerry
