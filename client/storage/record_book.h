/* The records and the career while the game runs. They go to their files on a thread, so no frame
 * waits for the disk. */
#pragma once

#include "client/storage/career.h"
#include "client/storage/records.h"

typedef struct RecordWriter RecordWriter;

/* Zeroed has no files, and keeps its records in memory alone. */
typedef struct {
    FilePath file;
    Records records;
    Records unsaved;

    FilePath career_file;
    Career career;
    Career unsaved_career;
    bool career_is_due; /* to be saved */

    RecordWriter *writer; /* while one is at work */
} RecordBook;

/* After a failure, as for records_load, it is open and empty. */
bool record_book_open(RecordBook *book, const FilePath *data_folder, Error *error);

/* Whether it is a new record. */
bool record_book_offer(RecordBook *book, const BestResult *result);

/* To the career. It is saved when some gain says so, and at the close. */
void record_book_add(RecordBook *book, const Career *gain, bool save);

/* Now and then: sends new records on their way. False if some could not be saved; they are still
 * in the book. */
bool record_book_poll(RecordBook *book, Error *error);

/* Waits until all are saved. */
bool record_book_close(RecordBook *book, Error *error);
