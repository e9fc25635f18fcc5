/* A folder of recorded rounds, kept within a limit. Rounds that only bots saw are named
 * .bots.round.replay, and make way before any that a person did. */
#pragma once

#include <stdatomic.h>

#include "server/record/writer.h"
#include "shared/platform/disk/files.h"

typedef struct {
    FilePath path;
    uint64_t limit_bytes;
} RoundFolder;

/* The round that is being written. All its work on the disk is done by its writer's thread. */
typedef struct {
    RoundFolder folder;
    FilePath stem;
    atomic_bool has_people; /* the recorder's to set */
    atomic_bool crowded;    /* it is only bots', and could go on only at the cost of people's */
    atomic_bool opened;
    FilePath first_path; /* fixed once it is opened */

    /* The writer's, until it is done. */
    FilePath path;
    bool named_for_people;
    uint64_t other_bytes; /* in the folder's other rounds */
    Error trouble;        /* the last, in removing or renaming; empty for none */
} RoundFile;

/* The file must outlive the writer. */
Writer *round_file_start(RoundFile *file, const RoundFolder *folder, bool has_people);

/* For when no round is running. */
bool round_files_prune(const RoundFolder *folder, Error *error);

/* A path in the folder, with no ending, named for the date and time in UTC. */
FilePath round_files_stem(const FilePath *folder);
