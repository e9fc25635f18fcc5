#include "client/storage/record_book.h"

#include <stdatomic.h>
#include <uv.h>

struct RecordWriter {
    uv_thread_t thread;
    atomic_bool done; /* until it is set, the rest is the thread's */
    FilePath file;
    Records fresh;
    bool saved;
    Error error;
};

bool record_book_open(RecordBook *book, const FilePath *data_folder, Error *error)
{
    *book = (RecordBook){.file = records_file(data_folder)};
    return records_load(&book->records, &book->file, error);
}

bool record_book_offer(RecordBook *book, const BestResult *result)
{
    const bool is_record = records_offer(&book->records, result);
    if (is_record && book->file.text[0] != '\0') {
        records_offer(&book->unsaved, result);
    }
    return is_record;
}

static void write_out(void *context)
{
    RecordWriter *writer = context;
    writer->saved = records_save(&writer->fresh, &writer->file, &writer->error);
    writer->done = true;
}

static void start_writer(RecordBook *book)
{
    if (book->writer != NULL || book->unsaved.count == 0) {
        return;
    }
    book->writer = memory_allocate(1, sizeof *book->writer);
    book->writer->file = book->file;
    book->writer->fresh = book->unsaved;
    book->unsaved = (Records){0};
    if (uv_thread_create(&book->writer->thread, write_out, book->writer) != 0) {
        abort();
    }
}

static bool join_writer(RecordBook *book, Error *error)
{
    RecordWriter *writer = book->writer;
    if (writer == NULL) {
        return true;
    }
    uv_thread_join(&writer->thread);
    const bool saved = writer->saved || error_set(error, "%s", writer->error.message);
    free(writer->fresh.items);
    free(writer);
    book->writer = NULL;
    return saved;
}

bool record_book_poll(RecordBook *book, Error *error)
{
    const bool well = book->writer == NULL || !book->writer->done || join_writer(book, error);
    start_writer(book);
    return well;
}

bool record_book_close(RecordBook *book, Error *error)
{
    bool saved = join_writer(book, error);
    start_writer(book);
    saved &= join_writer(book, error);
    free(book->records.items);
    *book = (RecordBook){0};
    return saved;
}
