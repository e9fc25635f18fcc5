#include "client/storage/record_book.h"

#include "shared/platform/loop/job.h"

struct RecordWriter {
    Job *job; /* until it is finished, the rest is its own */
    FilePath file;
    Records fresh;
    FilePath career_file;
    Career gain; /* emptied once it is saved */
    bool saved;
    Error error;
};

bool record_book_open(RecordBook *book, const FilePath *data_folder, Error *error)
{
    *book =
        (RecordBook){.file = records_file(data_folder), .career_file = career_file(data_folder)};
    const bool has_career = career_load(&book->career, &book->career_file, error);
    return records_load(&book->records, &book->file, error) && has_career;
}

bool record_book_offer(RecordBook *book, const BestResult *result)
{
    const bool is_record = records_offer(&book->records, result);
    if (is_record && book->file.text[0] != '\0') {
        records_offer(&book->unsaved, result);
    }
    return is_record;
}

void record_book_add(RecordBook *book, const Career *gain, bool save)
{
    career_add(&book->career, gain);
    if (book->career_file.text[0] != '\0' && !career_is_empty(gain)) {
        career_add(&book->unsaved_career, gain);
        book->career_is_due |= save;
    }
}

static void write_out(void *context)
{
    RecordWriter *writer = context;
    const bool has_career = career_is_empty(&writer->gain) ||
                            career_save(&writer->gain, &writer->career_file, &writer->error);
    writer->gain = has_career ? (Career){0} : writer->gain;
    writer->saved =
        (writer->fresh.count == 0 || records_save(&writer->fresh, &writer->file, &writer->error)) &&
        has_career;
}

static void start_writer(RecordBook *book)
{
    if (book->writer != NULL || (book->unsaved.count == 0 && !book->career_is_due)) {
        return;
    }
    book->writer = memory_allocate(1, sizeof *book->writer);
    book->writer->file = book->file;
    book->writer->fresh = book->unsaved;
    book->writer->career_file = book->career_file;
    book->writer->gain = book->unsaved_career;
    book->unsaved = (Records){0};
    book->unsaved_career = (Career){0};
    book->career_is_due = false;
    book->writer->job = job_start(write_out, book->writer);
}

static bool join_writer(RecordBook *book, Error *error)
{
    RecordWriter *writer = book->writer;
    if (writer == NULL) {
        return true;
    }
    job_finish(writer->job);
    const bool saved = writer->saved || error_set(error, "%s", writer->error.message);
    career_add(&book->unsaved_career, &writer->gain); /* to be tried again with the next */
    free(writer->fresh.items);
    free(writer);
    book->writer = NULL;
    return saved;
}

bool record_book_poll(RecordBook *book, Error *error)
{
    const bool well =
        book->writer == NULL || !job_is_done(book->writer->job) || join_writer(book, error);
    start_writer(book);
    return well;
}

bool record_book_close(RecordBook *book, Error *error)
{
    bool saved = join_writer(book, error);
    book->career_is_due = !career_is_empty(&book->unsaved_career);
    start_writer(book);
    saved &= join_writer(book, error);
    free(book->records.items);
    *book = (RecordBook){0};
    return saved;
}
