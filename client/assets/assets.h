/* The shaders, the font and the notices, built into the program so that it runs from any folder. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;           /* the file's, without its folder */
    const unsigned char *bytes; /* followed by a zero */
    size_t size;                /* without it */
} Asset;

/* Ends with a NULL name. */
extern const Asset ASSETS[];

/* The asset must exist. */
const Asset *asset_find(const char *name);
const char *asset_text(const char *name);
