/* Records a running server to replay files. A thread does the compressing and writing, so a slow
 * disk never holds up a tick, and a full one ends the recording and not the match. Call between
 * ticks, from the server's thread. */
#pragma once

#include "server/core/server.h"
#include "server/record/writer.h"
#include "shared/platform/disk/files.h"

typedef struct {
    const char *path;  /* of the single file that is being recorded, or NULL */
    bool rounds;       /* a round is being recorded into the folder */
    uint64_t bytes;    /* written so far, to all files */
    uint32_t failures; /* recordings that ended early */
} RecorderStatus;

typedef struct Recorder Recorder;

/* It costs nothing until it records, and tells the server's log what it does. */
Recorder *recorder_create(Server *server);

/* After every advance of the server. */
void recorder_update(Recorder *recorder);

/* Finishes its files and waits for the disk. Call it before server_destroy. */
void recorder_destroy(Recorder *recorder);

/* Records from the present tick into a new file, one at a time. It never overwrites. */
bool recorder_start(Recorder *recorder, const FilePath *path, Error *error);

/* The same in two steps, so that another thread can make the file in between. */
bool recorder_check_idle(const Recorder *recorder, Error *error);
void recorder_adopt(Recorder *recorder, Writer *writer, const FilePath *path);

/* False if no file was being recorded. */
bool recorder_stop(Recorder *recorder);

/* Ends the rounds' recording too, for good. */
void recorder_stop_all(Recorder *recorder);

/* From now on, records each round that has a ship in it to a file of its own in the folder, which
 * is made if need be. Such files are removed as round_files.h says, to keep them within the limit;
 * files that do not end in .round.replay are left alone. Call it once. */
bool recorder_keep_rounds(Recorder *recorder, const FilePath *folder, uint64_t limit_bytes,
                          Error *error);

RecorderStatus recorder_status(const Recorder *recorder);
