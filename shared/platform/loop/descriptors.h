/* The system's limit on open files, which sockets count against. */
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

/* Starts libuv's default loop, and makes sure that this many more files can be opened, raising the
 * soft limit if need be. Call it before using that loop: libuv aborts when it runs short. */
bool descriptors_reserve(uint32_t count, Error *error);
