#include "core/deflate.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>

namespace skerry {

std::string deflated(std::string_view bytes) {
    constexpr int tightest = 12;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
        libdeflate_alloc_compressor(tightest), libdeflate_free_compressor);
    if (!packer) throw std::bad_alloc();
    std::string packed(libdeflate_zlib_compress_bound(packer.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(packer.get(), bytes.data(), bytes.size(), packed.data(),
                                           packed.size()));
    return packed;
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t limit) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        unpacker(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!unpacker) throw std::bad_alloc();
    std::string plain(limit, '\0');
    std::size_t length = 0;
    if (libdeflate_zlib_decompress(unpacker.get(), bytes.data(), bytes.size(), plain.data(), limit,
                                   &length) != LIBDEFLATE_SUCCESS) {
        return std::nullopt;
    }
    return plain.substr(0, length);
}

}  // namespace skerry
