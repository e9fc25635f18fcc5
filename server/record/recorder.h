/* Records a running server to replay files. A thread does the compressing and writing, so a slow
 * disk never holds up a tick, and a full one ends the recording and not the match. Call between
 * ticks, from the server's thread. */
#pragma once

#include "server/core/server.h"

#define REPLAY_EXTENSION ".replay"

typedef struct {
    const char *server_name; /* copied */

    /* Told when a recording starts, ends or fails, on the server's thread. May be NULL. */
    void (*log)(void *context, bool failure, const char *line);
    void *log_context;
} RecorderDef;

typedef struct {
    const char *path;  /* of the single file that is being recorded, or NULL */
    bool rounds;       /* a round is being recorded into the folder */
    uint64_t bytes;    /* written so far, to all files */
    uint32_t failures; /* recordings that ended early */
} RecorderStatus;

typedef struct Recorder Recorder;

/* It becomes the server's observer, and costs nothing until it records. */
Recorder *recorder_create(Server *server, const RecorderDef *def);

/* Finishes its files and waits for the disk. False if any recording failed. Call it before
 * server_destroy. */
bool recorder_destroy(Recorder *recorder);

/* Records from the present tick into a new file, one at a time. It never overwrites. */
bool recorder_start(Recorder *recorder, const char *path, Error *error);

/* False if no file was being recorded. */
bool recorder_stop(Recorder *recorder);

/* From now on, records each round that has a ship in it to a file of its own in the folder, which
 * is made if need be. The oldest such files are removed to keep them within the limit together;
 * other files are left alone. Call it once. */
bool recorder_keep_rounds(Recorder *recorder, const char *folder, uint64_t limit_bytes,
                          Error *error);

RecorderStatus recorder_status(Recorder *recorder);
