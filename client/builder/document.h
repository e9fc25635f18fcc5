/* The design in the builder, and the files behind it. Unsaved changes are kept as a draft until
 * they are saved or undone, so neither a crash nor opening another ship loses them. */
#pragma once

#include "client/builder/editor.h"
#include "client/storage/hangar.h"

typedef struct {
    Hangar hangar;
    Editor editor;
    FilePath file; /* empty until it is first saved */
    Design saved;  /* as it was opened or last saved */
    FilePath draft;
    uint32_t drafted_revision;
    bool draft_failed; /* the changes are in memory alone */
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

/* Starts with a core alone, as does document_new. */
void document_init(Document *document, const Hangar *hangar);
void document_free(Document *document);
void document_new(Document *document);

/* Opens a ship file or a draft, or a copy of a stock ship. Unsaved changes to the file come back
 * with it, as one step to undo. On failure neither the document nor the file changes. */
bool document_open(Document *document, const char *path_or_stock_name, Error *error);

/* Starts on a copy of a design, with no file. */
void document_adopt(Document *document, const Design *design);

/* Opens the newest draft. False if there is none. */
bool document_resume(Document *document);

bool document_is_modified(const Document *document);
bool document_has_file(const Document *document);

/* Brings the draft up to date. It costs nothing unless there was an edit. */
bool document_keep_draft(Document *document, Error *error);

SaveResult document_save(Document *document, SaveRequest request, Error *error);
