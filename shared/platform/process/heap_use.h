#pragma once

#include <stdint.h>

/* Bytes that this process has allocated and not freed. Without glibc, those that are resident. */
uint64_t heap_in_use(void);
