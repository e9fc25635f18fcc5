/* A command that is written to and read from in lines. Its standard error is ours. Only
 * coprocess_wait and coprocess_destroy block. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"

enum {
    COPROCESS_LINE_SIZE = 16384, /* bytes in the longest line that it may print, with the newline */
    COPROCESS_DESCRIPTORS = 8,   /* that each one keeps open, at most */
};

typedef struct Coprocess Coprocess;

typedef struct {
    bool exited;
    int64_t exit_status;
    int signal; /* that ended it, or 0 */
    bool output_closed;
    size_t unread_bytes; /* that it has printed, and that have not been taken */
    size_t unsent_bytes; /* that wait for room in the pipe to it */
} CoprocessStatus;

/* Runs the command with the system's shell. NULL if even that cannot be started. */
Coprocess *coprocess_start(const char *command, Error *error);

/* Runs this very program again, with that one argument. */
Coprocess *coprocess_start_self(const char *subcommand, Error *error);

/* Hangs up, waits for what is left of its grace, and then kills it. */
void coprocess_destroy(Coprocess *coprocess);

/* What the pipe has no room for is copied and queued. To a closed pipe it sends nothing. */
void coprocess_send(Coprocess *coprocess, char *bytes, size_t size);

/* Both move bytes and update the status. The second first waits for something to happen, though
 * for no more than a tenth of a second. */
void coprocess_poll(Coprocess *coprocess);
void coprocess_wait(Coprocess *coprocess);

/* The next whole line, without its newline, or NULL. It lasts until the next poll or wait. */
const char *coprocess_take_line(Coprocess *coprocess, size_t *length);

CoprocessStatus coprocess_status(const Coprocess *coprocess);

/* Closes its input, which asks it to finish, and starts its two seconds of grace. */
void coprocess_hang_up(Coprocess *coprocess);

/* Ends it and all that it has started. */
void coprocess_kill(Coprocess *coprocess);
