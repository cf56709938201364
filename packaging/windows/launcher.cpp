// skerry.com. A prompt does not wait for a window program, nor note its exit code. Typing `skerry`
// finds this console program first, which runs skerry.exe and does both.

#include <windows.h>

#include <cstdio>
#include <cwchar>

int main() {
    static wchar_t program[32768];
    const DWORD length = GetModuleFileNameW(nullptr, program, ARRAYSIZE(program));
    std::wcscpy(program + length - 3, L"exe");

    STARTUPINFOW streams{.cb = sizeof streams,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                        &streams, &started)) {
        std::fputs("skerry: cannot start skerry.exe, which must be beside skerry.com\n", stderr);
        return 1;
    }
    SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl-C is for skerry.exe, which tidies up first
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD exit_code = 1;
    GetExitCodeProcess(started.hProcess, &exit_code);
    return static_cast<int>(exit_code);
}
