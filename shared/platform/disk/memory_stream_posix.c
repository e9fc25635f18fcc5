#include <stdlib.h>

#include "shared/platform/disk/memory_stream.h"

FILE *memory_stream_open(MemoryStream *stream)
{
    *stream = (MemoryStream){0};
    stream->out = open_memstream(&stream->text, &stream->size);
    if (stream->out == NULL) {
        abort(); /* out of memory */
    }
    return stream->out;
}

char *memory_stream_close(MemoryStream *stream)
{
    fclose(stream->out);
    return stream->text;
}
