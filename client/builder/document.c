#include "client/builder/document.h"

#include <stdio.h>
#include <string.h>

#include "protocol/files/json_fields.h"
#include "protocol/files/ship_file.h"

static void send_draft(Document *document)
{
    document->drafted_revision = document->editor.revision;
    draft_writer_put(document->writer, &document->draft,
                     document_is_modified(document) ? &document->editor.design : NULL);
}

bool document_keep_draft(Document *document, Error *error)
{
    if (document->drafted_revision != document->editor.revision) {
        send_draft(document);
    }
    if (!draft_writer_take_outcome(document->writer, error)) {
        return true;
    }
    document->draft_failed = error->message[0] != '\0';
    return !document->draft_failed;
}

bool document_settle_draft(Document *document, Error *error)
{
    if (document->draft_failed || document->drafted_revision != document->editor.revision) {
        send_draft(document);
    }
    draft_writer_wait(document->writer);
    return document_keep_draft(document, error);
}

static void settle_quietly(Document *document)
{
    document_settle_draft(document, &(Error){""});
}

/* The draft of what was open must have been settled. */
static void start(Document *document, const Design *design, const FilePath *file)
{
    document->saved = *design;
    document->opened = *design;
    document->opening++;
    document->homeless = false;
    document->file = *file;
    document->draft = document_has_file(document) ? hangar_draft_path(&document->hangar, file)
                                                  : hangar_fresh_draft_path(&document->hangar);
    editor_reset(&document->editor, design);
    document->drafted_revision = document->editor.revision;
    document->draft_failed = false;
}

void document_adopt(Document *document, const Design *design)
{
    settle_quietly(document);
    start(document, design, &(FilePath){""});
}

void document_receive(Document *document, const Design *design)
{
    document_adopt(document, design);
    document->saved.part_count = 0; /* so that it counts as modified until it is saved */
    send_draft(document);
}

void document_look_for_file(Document *document)
{
    if (document_has_file(document)) {
        document->homeless = !file_exists(&document->file);
    }
}

void document_new(Document *document)
{
    document_adopt(document, &(Design){"Untitled", 1, {{.type = PART_CORE}}});
}

void document_init(Document *document, const Hangar *hangar)
{
    *document = (Document){.hangar = *hangar, .writer = draft_writer_create()};
    document_new(document);
}

void document_free(Document *document)
{
    if (document->writer != NULL) {
        settle_quietly(document);
    }
    draft_writer_destroy(document->writer);
    editor_free(&document->editor);
}

bool document_has_file(const Document *document)
{
    return document->file.text[0] != '\0';
}

bool document_is_modified(const Document *document)
{
    return !design_same_parts(&document->editor.design, &document->saved);
}

static bool is_in_folder(const FilePath *file, const FilePath *folder)
{
    const FilePath twin = path_format("%s/%s", folder->text, path_file_name(file));
    return file_is_same(file, &twin);
}

static bool open_file(Document *document, const char *source, Error *error)
{
    Design design;
    const ShipOrigin origin = ship_file_open(source, &design, error);
    if (origin == SHIP_REFUSED) {
        return false;
    }
    /* Saving writes JSON, which has no place in a note that holds a code. */
    const bool has_file = origin == SHIP_FROM_FILE || path_has_ending(source, SHIP_EXTENSION);
    const FilePath file = has_file ? path_resolve(source) : (FilePath){""};
    start(document, &design, &file);
    document->homeless = origin == SHIP_FROM_CODE && !has_file;
    Error no_draft;
    if (ship_file_load(document->draft.text, &design, &no_draft)) {
        editor_replace_parts(&document->editor, &design);
    }
    return true;
}

static bool open_draft(Document *document, const FilePath *draft, Error *error)
{
    Design design;
    if (!ship_file_load(draft->text, &design, error)) {
        return false;
    }
    const FilePath origin = hangar_draft_origin(&document->hangar, draft);
    Error no_origin;
    if (!open_file(document, origin.text, &no_origin)) {
        start(document, &design, &(FilePath){""});
        document->saved.part_count = 0; /* so that it counts as modified until it is saved */
        document->draft = *draft;
    }
    return true;
}

bool document_open(Document *document, const char *source, Error *error)
{
    const FilePath path = path_format("%s", source);
    settle_quietly(document);
    return is_in_folder(&path, &document->hangar.drafts) ? open_draft(document, &path, error)
                                                         : open_file(document, source, error);
}

bool document_resume(Document *document)
{
    FileEntry newest;
    settle_quietly(document);
    return hangar_newest_draft(&document->hangar, &newest) &&
           open_draft(document, &newest.path, &(Error){""});
}

/* Whether writing to a path would replace anything but what this document last saw there. */
static bool would_overwrite(const Document *document, const FilePath *path, Error *error)
{
    if (!file_exists(path)) {
        return false;
    }
    if (!file_is_same(path, &document->file)) {
        return !error_set(error, "There is already a file named %s.", path_file_name(path));
    }
    Design on_disk;
    if (ship_file_load(path->text, &on_disk, error) &&
        design_same_parts(&on_disk, &document->saved)) {
        return false;
    }
    return !error_set(error, "%s has changed since it was opened.", path_file_name(path));
}

/* Files in the hangar are named after their ships. One from elsewhere keeps its place. */
static bool saves_in_place(const Document *document, SaveRequest request)
{
    return document_has_file(document) && !request.keep_old &&
           (request.name == NULL || !is_in_folder(&document->file, &document->hangar.ships));
}

SaveResult document_save(Document *document, SaveRequest request, Error *error)
{
    settle_quietly(document); /* or a late write would bring back the draft that is removed here */
    Design design = document->editor.design;
    if (request.name != NULL) {
        snprintf(design.name, sizeof design.name, "%s", request.name);
    }
    const bool in_place = saves_in_place(document, request);
    const FilePath named = hangar_ship_path(&document->hangar, design.name);
    const FilePath path = path_resolve(in_place ? document->file.text : named.text);
    const bool same_file = file_is_same(&path, &document->file);
    if (request.keep_old && same_file) {
        error_set(error, "A copy needs a name of its own.");
        return SAVE_FAILED;
    }
    if (!request.overwrite && would_overwrite(document, &path, error)) {
        return SAVE_WOULD_OVERWRITE;
    }
    if ((!in_place && !folder_create(&document->hangar.ships, error)) ||
        !ship_file_save(&path, &design, error)) {
        return SAVE_FAILED;
    }

    const FilePath old_file = document->file;
    const FilePath old_draft = document->draft;
    document->editor.design = document->saved = design;
    document->file = path_resolve(path.text);
    document->draft = hangar_draft_path(&document->hangar, &path);
    document->draft_failed = false;
    document->homeless = false;
    const bool moved = !in_place && !same_file && !request.keep_old;
    const bool tidied = file_remove(&old_draft, error) && file_remove(&document->draft, error) &&
                        (!moved || file_remove(&old_file, error));
    return tidied ? SAVE_DONE : SAVE_FAILED;
}
