/* How many processors this process may use. */
#pragma once

#include <uv.h>

/* From 1 to `most`. */
static inline uint32_t cores_available(uint32_t most)
{
#if UV_VERSION_HEX >= 0x012c00
    const uint32_t cores = uv_available_parallelism();
#else /* Ubuntu 22.04's libuv knows only how many the machine has */
    uv_cpu_info_t *processors = NULL;
    int count = 0;
    uv_cpu_info(&processors, &count);
    uv_free_cpu_info(processors, count);
    const uint32_t cores = count > 1 ? (uint32_t)count : 1;
#endif
    return cores < most ? cores : most;
}
