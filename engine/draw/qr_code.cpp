#include "draw/qr_code.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace skerry {

std::optional<QrCode> qr_code_of(const std::string& link) {
    using qrcodegen::QrSegment;
    const std::size_t fragment = link.find('#') + 1;
    std::string capitals = link.substr(fragment);
    for (char& letter : capitals)
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    std::vector<QrSegment> segments = QrSegment::makeSegments(link.substr(0, fragment).c_str());
    for (const QrSegment& segment : QrSegment::makeSegments(capitals.c_str()))
        segments.push_back(segment);
    try {
        const auto encoded =
            qrcodegen::QrCode::encodeSegments(segments, qrcodegen::QrCode::Ecc::LOW);
        QrCode code({encoded.getSize(), encoded.getSize()});
        for_each_cell(code.size(), [&](Cell cell) {
            code[cell] = encoded.getModule(cell.col, cell.row) ? Module::Dark : Module::Light;
        });
        return code;
    } catch (const qrcodegen::data_too_long&) {
        return std::nullopt;
    }
}

void draw_qr_code(Scene& scene, const QrCode& code, Rect room) {
    constexpr int margin = 4;  // modules, as the standard asks
    const int count = code.size().rows;
    const float module = std::max(1.F, std::floor(std::min(room.width, room.height) /
                                                  static_cast<float>(count + 2 * margin)));
    const float side = module * static_cast<float>(count);
    const Rect squares{std::round(room.centre().x - side / 2),
                       std::round(room.centre().y - side / 2), side, side};
    scene.add(Box{squares.inset(-margin * module), rgb(0xFFFFFF)});
    for (int row = 0; row < count; ++row) {
        const auto line = code.row(row);
        for (auto start = std::ranges::find(line, Module::Dark); start != line.end();) {
            const auto end = std::find(start, line.end(), Module::Light);
            scene.add(Box{{squares.x + module * static_cast<float>(start - line.begin()),
                           squares.y + module * static_cast<float>(row),
                           module * static_cast<float>(end - start), module},
                          rgb(0x000000)});
            start = std::find(end, line.end(), Module::Dark);
        }
    }
}

}  // namespace skerry
