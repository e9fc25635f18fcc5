/* The design in the builder, and the files behind it. Unsaved changes are kept as a draft until
 * they are saved or undone, so neither a crash nor opening another ship loses them. */
#pragma once

#include "client/builder/draft_writer.h"
#include "client/builder/editor.h"
#include "client/storage/hangar.h"

typedef struct {
    Hangar hangar;
    Editor editor;
    FilePath file; /* empty until it is first saved */
    Design saved;  /* as it was opened or last saved */
    bool homeless; /* it came as a code, or its file has gone */
    Design opened;
    uint32_t opening; /* rises whenever another design is opened */
    FilePath draft;
    uint32_t drafted_revision; /* the last that the writer was given */
    bool draft_failed;         /* as of the last write that has ended */
    DraftWriter *writer;
} Document;

typedef enum {
    SAVE_DONE,
    SAVE_WOULD_OVERWRITE, /* nothing was written; the error says what is in the way */
    SAVE_FAILED,
} SaveResult;

typedef struct {
    const char *name; /* NULL to save it where it is, under the name it has */
    bool keep_old;    /* with a new name: leave the old file, and go on in a copy */
    bool overwrite;   /* the user has agreed to */
} SaveRequest;

/* Starts with a core alone, as does document_new. Freeing it settles its draft. */
void document_init(Document *document, const Hangar *hangar);
void document_free(Document *document);
void document_new(Document *document);

/* Opens a ship file or a draft, or a copy of a stock ship or a code. Unsaved changes to the file
 * come back with it, as one step to undo. On failure neither the document nor the file changes. */
bool document_open(Document *document, const char *source, Error *error);

/* Starts on a copy of a design, with no file. */
void document_adopt(Document *document, const Design *design);

/* The same for a design that may exist nowhere else: it is kept as a draft until it is saved. */
void document_receive(Document *document, const Design *design);

/* After a hangar has been open, which may have deleted the file or brought it back. */
void document_look_for_file(Document *document);

/* Opens the newest draft. False if there is none. */
bool document_resume(Document *document);

bool document_is_modified(const Document *document);
bool document_has_file(const Document *document);

/* In each frame: sends any edit on its way to the draft, and does not wait. False, once, if an
 * earlier one did not arrive. */
bool document_keep_draft(Document *document, Error *error);

/* Waits until the draft is up to date, before anything else reads or moves it. It tries again after
 * a failure. False if the changes are in memory alone. */
bool document_settle_draft(Document *document, Error *error);

SaveResult document_save(Document *document, SaveRequest request, Error *error);
