/* Has the compiler check a function's arguments as it does printf's. */
#pragma once

/* To gcc for Windows, "printf" means Microsoft's, which lacks %zu and is not the one in use. */
#ifdef __clang__
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(printf, format_at, arguments_at)))
#else
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(gnu_printf, format_at, arguments_at)))
#endif
