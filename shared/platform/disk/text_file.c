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
        error_set(error, "larger than the limit of %zu KiB", max_bytes >> 10);
    } else {
        return text;
    }
    free(text);
    return NULL;
}
