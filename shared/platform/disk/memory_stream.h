/* A stream that writes to memory. */
#pragma once

#include <stdio.h>

typedef struct {
    char *text; /* once closed: terminated, and for the caller to free */
    size_t size;
    FILE *out;
    void *system;
} MemoryStream;

/* Returns stream->out. The stream must not move until it is closed. */
FILE *memory_stream_open(MemoryStream *stream);

/* Returns stream->text. */
char *memory_stream_close(MemoryStream *stream);
