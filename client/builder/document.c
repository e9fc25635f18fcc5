#include "client/builder/document.h"

#include <stdio.h>
#include <string.h>

#include "protocol/files/json_fields.h"
#include "protocol/files/ship_file.h"

static void start(Document *document, const Design *design, const FilePath *file)
{
    document->saved = *design;
    document->file = *file;
    document->draft = document_has_file(document) ? hangar_draft_path(&document->hangar, file)
                                                  : hangar_fresh_draft_path(&document->hangar);
    editor_reset(&document->editor, design);
    document->drafted_revision = document->editor.revision;
}

void document_adopt(Document *document, const Design *design)
{
    start(document, design, &(FilePath){""});
}

void document_new(Document *document)
{
    document_adopt(document, &(Design){"Untitled", 1, {{.type = PART_CORE}}});
}

void document_init(Document *document, const Hangar *hangar)
{
    *document = (Document){.hangar = *hangar};
    document_new(document);
}

void document_free(Document *document)
{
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
    if (!ship_file_load(source, &design, error)) {
        return false;
    }
    const bool is_stock = ship_file_stock(source) >= 0;
    const FilePath file = is_stock ? (FilePath){""} : path_resolve(source);
    start(document, &design, &file);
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

bool document_open(Document *document, const char *path_or_stock_name, Error *error)
{
    const FilePath path = path_format("%s", path_or_stock_name);
    return is_in_folder(&path, &document->hangar.drafts)
               ? open_draft(document, &path, error)
               : open_file(document, path_or_stock_name, error);
}

bool document_resume(Document *document)
{
    BerthList berths = {0};
    hangar_list(&document->hangar, &berths);
    Error unreadable;
    const bool resumed = berths.items[0].kind == BERTH_DRAFT &&
                         open_draft(document, &berths.items[0].source, &unreadable);
    free(berths.items);
    return resumed;
}

static bool write_design(const FilePath *path, const Design *design, Error *error)
{
    char *text = ship_file_text(design);
    const bool written = file_write(path, text, strlen(text), error);
    free(text);
    return written;
}

bool document_keep_draft(Document *document, Error *error)
{
    if (document->drafted_revision == document->editor.revision) {
        return true;
    }
    document->drafted_revision = document->editor.revision;
    if (!document_is_modified(document)) {
        return file_remove(&document->draft, error);
    }
    document->draft_failed = !folder_create(&document->hangar.drafts, error) ||
                             !write_design(&document->draft, &document->editor.design, error);
    return !document->draft_failed;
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
        !write_design(&path, &design, error)) {
        return SAVE_FAILED;
    }

    const FilePath old_file = document->file;
    const FilePath old_draft = document->draft;
    document->editor.design = document->saved = design;
    document->file = path_resolve(path.text);
    document->draft = hangar_draft_path(&document->hangar, &path);
    const bool moved = !in_place && !same_file && !request.keep_old;
    const bool tidied = file_remove(&old_draft, error) && file_remove(&document->draft, error) &&
                        (!moved || file_remove(&old_file, error));
    return tidied ? SAVE_DONE : SAVE_FAILED;
}
