/* What files.c needs of each system. Calls return a libuv status. */
#pragma once

#include <uv.h>

#include "shared/platform/disk/files.h"

/* Runs one of libuv's file calls at once, and gives its result. */
#define FILE_CALL(function, ...) \
    file_call_finish(&request, function(NULL, &request, __VA_ARGS__, NULL))

static inline int file_call_finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

#define RESERVED_CHARACTERS "/\\:*?\"<>|" /* which no name on Windows can have */

/* Windows keeps some names for devices, in any case, and whatever follows a dot. */
bool is_device_name(const char *name);

/* A slash separates folders everywhere, but this is what people expect to read. */
extern const char SYSTEM_SEPARATOR;

/* Replaces any file of the new name. */
int system_rename(const char *from, const char *to);

/* A descriptor that holds the lock until it is closed; UV_EBUSY if another does. */
int system_lock_folder(const FilePath *folder);
