/* Windows has no such stream, and a temporary file would wait for the disk. So it is a pipe, which
 * a thread empties. */
#include <fcntl.h>
#include <io.h>
#include <uv.h>

#include "shared/base/memory.h"
#include "shared/platform/disk/memory_stream.h"

enum {
    PIPE_SIZE = 65536
};

typedef struct {
    uv_thread_t thread;
    int descriptor;
    LIST_OF(char) bytes;
} Drain;

static void run(void *context)
{
    Drain *drain = context;
    for (int count = 1; count > 0;) {
        LIST_RESERVE(drain->bytes, drain->bytes.count + PIPE_SIZE);
        count = _read(drain->descriptor, drain->bytes.items + drain->bytes.count, PIPE_SIZE);
        drain->bytes.count += count > 0 ? (uint32_t)count : 0;
    }
    drain->bytes.items[drain->bytes.count] = '\0';
}

FILE *memory_stream_open(MemoryStream *stream)
{
    int ends[2];
    if (_pipe(ends, PIPE_SIZE, _O_BINARY | _O_NOINHERIT) != 0) {
        abort();
    }
    Drain *drain = memory_allocate(1, sizeof *drain);
    drain->descriptor = ends[0];
    *stream = (MemoryStream){.out = _fdopen(ends[1], "wb"), .system = drain};
    if (stream->out == NULL || uv_thread_create(&drain->thread, run, drain) != 0) {
        abort();
    }
    setvbuf(stream->out, NULL, _IOFBF, PIPE_SIZE);
    return stream->out;
}

char *memory_stream_close(MemoryStream *stream)
{
    Drain *drain = stream->system;
    fclose(stream->out);
    uv_thread_join(&drain->thread);
    _close(drain->descriptor);
    stream->text = drain->bytes.items;
    stream->size = drain->bytes.count;
    free(drain);
    return stream->text;
}
