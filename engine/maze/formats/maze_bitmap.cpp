#include "maze/formats/maze_bitmap.hpp"

#include "export/png_writer.hpp"
#include "maze/draw/maze_colours.hpp"

namespace skerry {
namespace {

/// A row of cells makes two rows of pixels, with two pixels to a cell in each. A pixel's low bit
/// says that it is open; at `Depth` 2 its high bit says that it is on the route.
template <int Depth>
class BitmapRows {
public:
    explicit BitmapRows(int cols)
        : packed_(static_cast<std::size_t>(cols) / cells_a_byte + 1),
          pairs_(packed_.size() * cells_a_byte) {}

    /// `pair_of(bits)` gives a cell's two pixels, from its bits in the maze or on the route.
    template <class PairOf>
    std::span<const std::uint8_t> row(std::span<const maze::CellBits> cells,
                                      const maze::CellBits* route, PairOf pair_of) {
        std::uint8_t* const pairs = pairs_.data();
        for (std::size_t col = 0; col < cells.size(); ++col) {
            // With the solid bit flipped, a maze's bits read like a route's.
            unsigned pair = pair_of(cells[col] ^ maze::solid_bit);
            if constexpr (Depth == 2) pair |= pair_of(route[col]) << 1;
            pairs[col] = static_cast<std::uint8_t>(pair);
        }
        std::uint8_t* const packed = packed_.data();
        for (std::size_t byte = 0, count = packed_.size(); byte < count; ++byte) {
            unsigned bits = 0;
            for (std::size_t cell = 0; cell < cells_a_byte; ++cell) {
                bits = bits << 2 * Depth | pairs[byte * cells_a_byte + cell];
            }
            packed[byte] = static_cast<std::uint8_t>(bits);
        }
        return packed_;
    }

private:
    static constexpr std::size_t cells_a_byte = 4 / Depth;
    std::vector<std::uint8_t> packed_;
    std::vector<std::uint8_t> pairs_;
};

template <int Depth>
void add_bitmap_rows(PngWriter& writer, const MazePicture& picture, Progress& progress) {
    static_assert(RouteMap::on_route == maze::solid_bit);
    const auto bit = [](unsigned bits, unsigned which) { return (bits & which) / which; };
    const auto post_and_north = [&](unsigned bits) { return bit(bits, maze::bit_of(Side::North)); };
    const auto west_and_floor = [&](unsigned bits) {
        return bit(bits, maze::bit_of(Side::West)) << Depth | bit(bits, RouteMap::on_route);
    };
    const auto [rows, cols] = picture.maze->size();
    BitmapRows<Depth> bitmap(cols);
    progress.begin(rows);
    std::size_t row_bytes = 0;
    for (int row = 0; row < rows; ++row) {
        const auto cells = picture.maze->row(row);
        const auto* const route = Depth == 2 ? picture.route->at_level(0).row(row).data() : nullptr;
        writer.add_packed_row(bitmap.row(cells, route, post_and_north));
        const auto floors = bitmap.row(cells, route, west_and_floor);
        writer.add_packed_row(floors);
        row_bytes = floors.size();
        progress.advance();
    }
    writer.add_packed_row(std::vector<std::uint8_t>(row_bytes));
}

}  // namespace

void write_maze_bitmap(const Path& path, const MazePicture& picture,
                       const std::map<std::string, std::string>& notes, Progress& progress) {
    const GridSize size = picture.maze->size();
    const bool has_route = picture.route != nullptr;
    PngHeader header{{2 * size.rows + 1, 2 * size.cols + 1}, {rgb(0x000000), rgb(0xFFFFFF)}, notes};
    if (has_route) header.colours.resize(4, maze_colours(light_palette, Medium::MazeFile).route);
    // A maze is mostly chance: deflate would take longer than the carving, to save under half.
    constexpr std::size_t most_cells_to_compress = 1 << 20;
    header.compress = has_route || size.cell_count() <= most_cells_to_compress;

    AtomicFile file(path);
    PngWriter writer(std::move(header), [&](std::string_view bytes) { file.write(bytes); });
    (has_route ? add_bitmap_rows<2> : add_bitmap_rows<1>)(writer, picture, progress);
    file.commit();
}

}  // namespace skerry
