#include "draw/text/system_fonts.hpp"

#include <dwrite.h>
#include <windows.h>
#include <wrl/client.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

namespace skerry {
namespace {

using Microsoft::WRL::ComPtr;

/// Windows's own interface fonts, which are tried before all others.
std::vector<std::wstring_view> preferred_families() {
    std::vector<std::wstring_view> families{L"Segoe UI",
                                            L"Microsoft YaHei UI",
                                            L"Yu Gothic UI",
                                            L"Malgun Gothic",
                                            L"Microsoft JhengHei UI",
                                            L"Nirmala UI",
                                            L"Leelawadee UI",
                                            L"Ebrima",
                                            L"Segoe UI Emoji",
                                            L"Segoe UI Symbol"};
    // These languages share characters, and each draws them in its own way.
    const LANGID language = GetUserDefaultUILanguage();
    const auto prefer = [&](std::wstring_view family) {
        families.insert(families.begin() + 1, family);
    };
    if (PRIMARYLANGID(language) == LANG_JAPANESE) prefer(L"Yu Gothic UI");
    if (PRIMARYLANGID(language) == LANG_KOREAN) prefer(L"Malgun Gothic");
    if (language == MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_TRADITIONAL) ||
        language == MAKELANGID(LANG_CHINESE, SUBLANG_CHINESE_HONGKONG)) {
        prefer(L"Microsoft JhengHei UI");
    }
    return families;
}

std::wstring name_of(IDWriteFontFamily& family) {
    ComPtr<IDWriteLocalizedStrings> names;
    if (FAILED(family.GetFamilyNames(&names))) return {};
    UINT32 english = 0;
    BOOL found = FALSE;
    names->FindLocaleName(L"en-us", &english, &found);
    std::wstring name(256, L'\0');
    names->GetString(found ? english : 0, name.data(), static_cast<UINT32>(name.size()));
    return name.substr(0, name.find(L'\0'));
}

/// This build's FreeType reads no other kind.
bool has_truetype_outlines(IDWriteFontFace& face) {
    const void* table = nullptr;
    void* loan = nullptr;
    UINT32 size = 0;
    BOOL found = FALSE;
    face.TryGetFontTable(DWRITE_MAKE_OPENTYPE_TAG('g', 'l', 'y', 'f'), &table, &size, &loan,
                         &found);
    if (found) face.ReleaseFontTable(loan);
    return found;
}

std::optional<FontFile> file_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> on_disk;
    UINT32 file_count = 1;
    const void* key = nullptr;
    UINT32 key_size = 0;
    std::wstring path(1024, L'\0');
    if (FAILED(font.CreateFontFace(&face)) || !has_truetype_outlines(*face.Get()) ||
        FAILED(face->GetFiles(&file_count, &file)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&on_disk)) || FAILED(file->GetReferenceKey(&key, &key_size)) ||
        FAILED(on_disk->GetFilePathFromKey(key, key_size, path.data(),
                                           static_cast<UINT32>(path.size())))) {
        return std::nullopt;
    }
    return FontFile{std::filesystem::path(path.c_str()).string(),
                    static_cast<int>(face->GetIndex())};
}

struct InstalledFamily {
    std::wstring name;
    ComPtr<IDWriteFontFamily> fonts;
};

std::vector<InstalledFamily> ranked_families() {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> installed;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
        FAILED(factory->GetSystemFontCollection(&installed))) {
        return {};
    }
    std::vector<InstalledFamily> families;
    for (UINT32 index = 0; index < installed->GetFontFamilyCount(); ++index) {
        ComPtr<IDWriteFontFamily> family;
        if (SUCCEEDED(installed->GetFontFamily(index, &family)))
            families.push_back({name_of(*family.Get()), family});
    }
    const std::vector<std::wstring_view> preferred = preferred_families();
    std::ranges::stable_sort(families, {}, [&](const InstalledFamily& family) {
        return std::ranges::find(preferred, family.name);
    });
    return families;
}

}  // namespace

std::vector<FontFile> system_fonts_with(char32_t character, bool bold) {
    static const std::vector<InstalledFamily> ranked = ranked_families();
    std::vector<FontFile> files;
    for (const InstalledFamily& family : ranked) {
        ComPtr<IDWriteFont> font;
        BOOL has_it = FALSE;
        if (FAILED(family.fonts->GetFirstMatchingFont(
                bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL,
                DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font)) ||
            FAILED(font->HasCharacter(character, &has_it)) || !has_it) {
            continue;
        }
        if (std::optional<FontFile> file = file_of(*font.Get())) {
            file->family = std::filesystem::path(family.name).string();  // as UTF-8
            files.push_back(std::move(*file));
        }
    }
    return files;
}

}  // namespace skerry
