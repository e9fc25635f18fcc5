#include "protocol/files/json_file.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "shared/platform/disk/files.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define READING_FLAGS (JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL)

typedef struct {
    FILE *file;
    size_t bytes_read;
    size_t max_bytes;
    int read_errno;
} Source;

static size_t mark_size(const char *text, size_t size)
{
    const size_t mark = strlen(BYTE_ORDER_MARK);
    return size >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
}

static size_t read_some(void *buffer, size_t capacity, void *context)
{
    Source *source = context;
    size_t count = fread(buffer, 1, capacity, source->file);
    const size_t mark = source->bytes_read == 0 ? mark_size(buffer, count) : 0;
    source->bytes_read += count;
    source->read_errno = ferror(source->file) ? errno : 0;
    if (mark > 0) {
        count -= mark;
        memmove(buffer, (char *)buffer + mark, count);
    }
    return source->bytes_read > source->max_bytes ? 0 : count;
}

static void explain_syntax(const json_error_t *syntax, Error *error)
{
    error_set(error, "line %d, column %d: %s", syntax->line, syntax->column,
              json_error_code(syntax) == json_error_invalid_utf8
                  ? "not UTF-8 text; save the file as UTF-8"
                  : syntax->text);
}

json_t *json_text_load(const char *text, size_t size, Error *error)
{
    const size_t mark = mark_size(text, size);
    json_error_t syntax;
    json_t *root = json_loadb(text + mark, size - mark, READING_FLAGS, &syntax);
    if (root == NULL) {
        explain_syntax(&syntax, error);
    }
    return root;
}

json_t *json_file_load(const char *path, size_t max_bytes, Error *error)
{
    Source source = {.file = file_open(path, error), .max_bytes = max_bytes};
    if (source.file == NULL) {
        return NULL;
    }
    /* A regular file that is too long is refused unread; a pipe, once it has run past the limit. */
    struct stat status;
    if (fstat(fileno(source.file), &status) == 0 && (uintmax_t)status.st_size > max_bytes) {
        source.bytes_read = max_bytes + 1;
    }
    json_error_t syntax;
    json_t *root = json_load_callback(read_some, &source, READING_FLAGS, &syntax);
    fclose(source.file);

    if (source.bytes_read > max_bytes) {
        error_set(error, "larger than the limit of %zu MiB", max_bytes >> 20);
    } else if (source.read_errno != 0) {
        error_set(error, "%s", strerror(source.read_errno));
    } else if (root == NULL) {
        explain_syntax(&syntax, error);
    } else {
        return root;
    }
    json_decref(root);
    return NULL;
}
