/* The records while the game runs. New ones go to the file on a thread, so no frame waits for the
 * disk. */
#pragma once

#include "client/storage/records.h"

typedef struct RecordWriter RecordWriter;

/* Zeroed has no file, and keeps its records in memory alone. */
typedef struct {
    FilePath file;
    Records records;
    Records unsaved;
    RecordWriter *writer; /* while one is at work */
} RecordBook;

/* After a failure, as for records_load, it is open and empty. */
bool record_book_open(RecordBook *book, const FilePath *data_folder, Error *error);

/* Whether it is a new record. */
bool record_book_offer(RecordBook *book, const BestResult *result);

/* Now and then: sends new records on their way. False if some could not be saved; they are still
 * in the book. */
bool record_book_poll(RecordBook *book, Error *error);

/* Waits until all are saved. */
bool record_book_close(RecordBook *book, Error *error);
