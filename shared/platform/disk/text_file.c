#include "shared/platform/disk/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/disk/files.h"

char *text_file_read(const char *path, size_t max_bytes, size_t *size, Error *error)
{
    FILE *file = file_open(path, error);
    if (file == NULL) {
        return NULL;
    }
    char *text = memory_allocate(max_bytes + 1, 1);
    *size = fread(text, 1, max_bytes + 1, file);
    const int read_errno = ferror(file) ? errno : 0;
    fclose(file);
    if (read_errno != 0) {
        error_set(error, "%s", strerror(read_errno));
    } else if (*size > max_bytes) {
        const bool in_mebibytes = max_bytes >> 20 > 0;
        error_set(error, "larger than the limit of %zu %s", max_bytes >> (in_mebibytes ? 20 : 10),
                  in_mebibytes ? "MiB" : "KiB");
    } else {
        return text;
    }
    free(text);
    return NULL;
}
