/* The command line of `dogfight`. */
#pragma once

#include <stdbool.h>

#define PROGRAM "dogfight"

enum {
    QUALITY_BY_HARDWARE = -1
};

typedef struct {
    const char *connect; /* NULL for none, as are build and screenshot */
    const char *name;
    const char *ship;
    const char *build; /* empty for no file */
    int width, height;
    int quality;       /* a Quality, or QUALITY_BY_HARDWARE */
    double duration_s; /* 0 for no limit */
    const char *screenshot;
    bool json;
} Options;

/* As command_start: true if the game should run. */
bool options_read(int argc, char **argv, Options *options, int *exit_status);
