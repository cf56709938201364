#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

/// fontconfig never frees a part of the configuration that it reads once.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig\n";
}
