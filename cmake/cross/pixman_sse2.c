/* In place of pixman's own, which asks the processor in a way that WebAssembly cannot. */
#define USE_SSE2
#include "pixman-private.h"

pixman_implementation_t* _pixman_x86_get_implementations(pixman_implementation_t* fallback) {
    return _pixman_implementation_create_sse2(fallback);
}
