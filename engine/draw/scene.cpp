#include "draw/scene.hpp"

namespace skerry {
namespace {

void add_stamp(std::vector<Figure>& figures, const Stamp& stamp) {
    figures.resize(stamp.drawing->size());
    for (std::size_t index = 0; const Figure& figure : *stamp.drawing) {
        Figure& placed = figures[index++];
        placed.contour.add_placed(figure.contour,
                                  [&](Point point) { return stamp.at + point * stamp.scale; });
        placed.colour = figure.colour.faded(stamp.opacity);
        placed.stroke = figure.stroke * stamp.scale;
    }
}

}  // namespace

std::vector<Figure> figures_of(const Stamp& stamp) {
    std::vector<Figure> figures;
    add_stamp(figures, stamp);
    return figures;
}

std::vector<Figure> figures_of(const Mosaic& mosaic) {
    std::vector<Figure> figures;
    for (const Stamp& piece : mosaic.pieces) add_stamp(figures, piece);
    return figures;
}

}  // namespace skerry
