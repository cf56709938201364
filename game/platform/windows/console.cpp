#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstring>

namespace skerry {
namespace {

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// skerry.exe is a window program, so that a double click opens no console. For as long as it runs,
/// this lends it the console that it was started from, and makes that take UTF-8 and colours.
class BorrowedConsole {
public:
    BorrowedConsole() {
        const bool has_input = leads_somewhere(STD_INPUT_HANDLE);
        const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
        const bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
        AttachConsole(ATTACH_PARENT_PROCESS);
        code_page_ = GetConsoleOutputCP();
        const bool attached = code_page_ != 0;
        const char* const otherwise = attached ? "CONOUT$" : "NUL";
        if (!has_input) std::freopen(attached ? "CONIN$" : "NUL", "r", stdin);
        // Opened for reading too, or it would not count as a console.
        if (!has_output) std::freopen(otherwise, "w+", stdout);
        if (!has_errors) std::freopen(otherwise, "w+", stderr);
        // A console may garble a character whose bytes come one by one.
        std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);
        if (attached || has_errors) {
            std::setvbuf(stderr, nullptr, _IONBF, 0);
        } else {
            std::setvbuf(stderr, unseen_.data(), _IOFBF, unseen_.size() - 2);
        }
        for (std::FILE* const stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
        if (_isatty(_fileno(stdin)) == 0) _setmode(_fileno(stdin), _O_BINARY);
        if (!attached) return;

        SetConsoleOutputCP(CP_UTF8);
        screen_ =
            CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                        FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
        GetConsoleMode(screen_, &mode_);
        SetConsoleMode(screen_, mode_ | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    BorrowedConsole(const BorrowedConsole&) = delete;
    BorrowedConsole& operator=(const BorrowedConsole&) = delete;

    ~BorrowedConsole() {
        // Someone who drops a bad file on the program must hear why nothing opens.
        if (const char* const complaint = std::strstr(unseen_.data(), "skerry: ")) {
            MessageBoxA(nullptr, complaint + std::strlen("skerry: "), "Skerry", MB_ICONWARNING);
        }
        std::fflush(nullptr);
        if (code_page_ == 0) return;
        SetConsoleOutputCP(code_page_);
        SetConsoleMode(screen_, mode_);
    }

private:
    std::array<char, 4096> unseen_{};  // standard error's buffer, where it leads nowhere
    UINT code_page_ = 0;
    HANDLE screen_ = nullptr;
    DWORD mode_ = 0;
};

BorrowedConsole console;

}  // namespace
}  // namespace skerry
