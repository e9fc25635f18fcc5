/* results.jsonl: a line for each round, added by a thread of its own so that no tick waits for a
 * disk. A line that cannot be written is a warning, and is tried again with the next and at the
 * stop. */
#pragma once

#include "server/core/event_log.h"
#include "server/core/round_report.h"
#include "shared/platform/disk/files.h"

/* Bytes. A file that has reached this becomes results.old.jsonl, in place of any before it. */
#define RESULTS_FILE_LIMIT UINT64_C(100000000)

typedef struct ResultsFile ResultsFile;

/* No file is made until there is a line for it. The log is called from either thread. */
ResultsFile *results_file_create(const FilePath *data_folder, uint64_t size_limit, EventLog log);

/* Gives what is waiting a few seconds to reach the disk. */
void results_file_destroy(ResultsFile *file);

RoundListener results_file_add;
