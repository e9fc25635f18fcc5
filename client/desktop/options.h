/* The command line of `dogfight`. */
#pragma once

#include "shared/base/error.h"

#define PROGRAM "dogfight"

enum {
    AS_SAVED = -1 /* for a choice that no flag has made */
};

typedef struct {
    const char *connect; /* NULL for none, as are the other texts */
    const char *name;
    const char *password;
    const char *ship;
    const char *replay;
    const char *build; /* empty for no file */
    int width, height;
    int quality;    /* a Quality, or AS_SAVED */
    int ship_class; /* a ShipClass, or AS_SAVED */
    int mode;       /* a Mode, or AS_SAVED */
    bool play;
    double duration_s; /* 0 for no limit */
    const char *screenshot;
    bool json;
} Options;

/* As command_start: true if the game should run. */
bool options_read(int argc, char **argv, Options *options, int *exit_status, Error *error);
