/* The shaders, the font and its licence, built into the program so that it runs from any folder. */
#pragma once

typedef struct {
    const char *name;           /* the file's, without its folder */
    const unsigned char *bytes; /* followed by a zero */
} Asset;

/* Ends with a NULL name. */
extern const Asset ASSETS[];

/* The asset must exist. */
const unsigned char *asset_bytes(const char *name);
const char *asset_text(const char *name);
