#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "client/builder/document.h"
#include "protocol/files/ship_file.h"
#include "tests/client/builder/editing.h"
#include "tests/support/suite.h"

/* A document whose data folder is new, with a space and an accent in its name. */
typedef struct {
    FilePath folder;
    Document document;
    Error error;
} Desk;

static Desk *desk_create(void)
{
    Desk *desk = memory_allocate(1, sizeof *desk);
    uv_fs_t request;
    ck_assert_int_eq(uv_fs_mkdtemp(NULL, &request, "données de test XXXXXX", NULL), 0);
    desk->folder = path_resolve(request.path);
    uv_fs_req_cleanup(&request);
    const Hangar hangar = hangar_at(&desk->folder);
    document_init(&desk->document, &hangar);
    return desk;
}

static void remove_folder(const FilePath *folder)
{
    FileList files = {0};
    folder_list(folder, "", &files);
    for (uint32_t i = 0; i < files.count; i++) {
        remove(files.items[i].path.text);
    }
    free(files.items);
    uv_fs_t request;
    uv_fs_rmdir(NULL, &request, folder->text, NULL);
    uv_fs_req_cleanup(&request);
}

static void desk_destroy(Desk *desk)
{
    document_free(&desk->document);
    remove_folder(&desk->document.hangar.ships);
    remove_folder(&desk->document.hangar.drafts);
    remove_folder(&desk->folder);
    free(desk);
}

/* As after a crash: nothing but the files is left. */
static void restart(Desk *desk)
{
    const Hangar hangar = desk->document.hangar;
    document_free(&desk->document);
    document_init(&desk->document, &hangar);
}

static void lengthen(Desk *desk)
{
    Editor *editor = &desk->document.editor;
    ck_assert(editor_place(editor,
                           (Part){{0, 0, (int16_t)editor->design.part_count}, .type = PART_HULL}));
}

/* An edit in each frame, and no waiting. */
static void hurry(Desk *desk, int frames)
{
    for (int i = 0; i < frames; i++) {
        lengthen(desk);
        ck_assert(document_keep_draft(&desk->document, &desk->error));
    }
}

static bool add_part(Desk *desk)
{
    lengthen(desk);
    return document_settle_draft(&desk->document, &desk->error);
}

static SaveResult save(Desk *desk, SaveRequest request)
{
    return document_save(&desk->document, request, &desk->error);
}

static FilePath file_in(const Desk *desk, const char *name)
{
    return path_format("%s/%s", desk->folder.text, name);
}

/* 0 if it cannot be read. */
static unsigned parts_in(const Desk *desk, const char *name)
{
    const FilePath path = file_in(desk, name);
    Design design;
    Error error;
    return ship_file_load(path.text, &design, &error) ? design.part_count : 0;
}

static unsigned files_in(const FilePath *folder)
{
    FileList files = {0};
    folder_list(folder, "", &files);
    free(files.items);
    return files.count;
}

static FilePath write_text(const Desk *desk, const char *name, const char *text)
{
    const FilePath path = file_in(desk, name);
    FILE *file = fopen(path.text, "wb");
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

START_TEST(work_that_was_never_saved_survives_crashes_until_it_is_saved)
{
    Desk *desk = desk_create();
    ck_assert(!document_resume(&desk->document));
    ck_assert(add_part(desk));
    for (int crash = 0; crash < 2; crash++) {
        restart(desk);
        ck_assert(document_resume(&desk->document) &&
                  document_settle_draft(&desk->document, &desk->error));
        ck_assert_uint_eq(desk->document.editor.design.part_count, 2);
        ck_assert(document_is_modified(&desk->document));
    }
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Dart"}), SAVE_DONE);
    ck_assert_uint_eq(parts_in(desk, "ships/Dart.json"), 2);
    ck_assert_uint_eq(files_in(&desk->document.hangar.drafts), 0);
    desk_destroy(desk);
}

START_TEST(changes_to_a_file_come_back_with_it_and_can_be_undone)
{
    Desk *desk = desk_create();
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Dart"}), SAVE_DONE);
    const FilePath file = desk->document.file;
    ck_assert(add_part(desk));
    ck_assert(document_open(&desk->document, "fighter", &desk->error));
    ck_assert(!document_has_file(&desk->document));
    ck_assert(document_open(&desk->document, file.text, &desk->error));
    ck_assert_uint_eq(desk->document.editor.design.part_count, 2);

    restart(desk);
    ck_assert(document_resume(&desk->document));
    ck_assert_str_eq(desk->document.file.text, file.text);
    ck_assert_uint_eq(parts_in(desk, "ships/Dart.json"), 1);
    ck_assert(editor_undo(&desk->document.editor) &&
              document_settle_draft(&desk->document, &desk->error));
    ck_assert(!document_is_modified(&desk->document));
    ck_assert_uint_eq(files_in(&desk->document.hangar.drafts), 0);
    desk_destroy(desk);
}

START_TEST(nothing_is_overwritten_without_consent)
{
    Desk *desk = desk_create();
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Dart"}), SAVE_DONE);
    document_new(&desk->document);
    ck_assert(add_part(desk));
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Dart"}), SAVE_WOULD_OVERWRITE);
    ck_assert_uint_eq(parts_in(desk, "ships/Dart.json"), 1);
    ck_assert_int_eq(save(desk, (SaveRequest){"Dart", .overwrite = true}), SAVE_DONE);
    ck_assert(add_part(desk));
    ck_assert_int_eq(save(desk, (SaveRequest){0}), SAVE_DONE);
    ck_assert_uint_eq(parts_in(desk, "ships/Dart.json"), 3);

    write_text(desk, "ships/Dart.json", "{\"parts\": [{\"type\": \"core\", \"at\": [0, 0, 0]}]}");
    ck_assert_int_eq(save(desk, (SaveRequest){0}), SAVE_WOULD_OVERWRITE);
    ck_assert_uint_eq(parts_in(desk, "ships/Dart.json"), 1);
    desk_destroy(desk);
}

START_TEST(renaming_moves_the_file_and_a_copy_leaves_it)
{
    Desk *desk = desk_create();
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Dart"}), SAVE_DONE);
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "../Flèche: %s"}), SAVE_DONE);
    ck_assert_str_eq(desk->document.editor.design.name, "../Flèche: %s");
    ck_assert_uint_eq(files_in(&desk->document.hangar.ships), 1);

    ck_assert(add_part(desk));
    ck_assert_int_eq(save(desk, (SaveRequest){"../Flèche: %s", .keep_old = true}), SAVE_FAILED);
    ck_assert_int_eq(save(desk, (SaveRequest){"Copy", .keep_old = true}), SAVE_DONE);
    ck_assert_uint_eq(parts_in(desk, "ships/_._Flèche_ %s.json"), 1);
    ck_assert_uint_eq(parts_in(desk, "ships/Copy.json"), 2);
    desk_destroy(desk);
}

START_TEST(a_file_from_elsewhere_is_saved_where_it_is)
{
    Desk *desk = desk_create();
    const FilePath path =
        write_text(desk, "mine.json", "{\"parts\": [{\"type\": \"core\", \"at\": [0, 0, 0]}]}");
    ck_assert(document_open(&desk->document, path.text, &desk->error) && add_part(desk));
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Renamed"}), SAVE_DONE);
    ck_assert_uint_eq(parts_in(desk, "mine.json"), 2);
    ck_assert_uint_eq(files_in(&desk->document.hangar.ships), 0);
    desk_destroy(desk);
}

START_TEST(a_bad_file_is_reported_and_changes_nothing)
{
    Desk *desk = desk_create();
    ck_assert(add_part(desk));
    const FilePath path =
        write_text(desk, "bad.json", "{\"parts\": [{\"type\": \"sail\", \"at\": [0, 0, 0]}]}");
    ck_assert(!document_open(&desk->document, path.text, &desk->error));
    ck_assert_ptr_nonnull(strstr(desk->error.message, "sail"));
    ck_assert_uint_eq(desk->document.editor.design.part_count, 2);
    ck_assert(!document_has_file(&desk->document));
    desk_destroy(desk);
}

START_TEST(a_failed_write_is_reported_and_keeps_the_work)
{
    Desk *desk = desk_create();
    write_text(desk, "ships", "a file where the folder should be");
    ck_assert(add_part(desk));
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Dart"}), SAVE_FAILED);
    ck_assert_ptr_nonnull(strstr(desk->error.message, "Dart.json"));
    ck_assert(document_is_modified(&desk->document));
    ck_assert_uint_eq(files_in(&desk->document.hangar.drafts), 1);

    remove_folder(&desk->document.hangar.drafts);
    write_text(desk, "drafts", "the same");
    ck_assert(!add_part(desk));
    assert_contains(desk->error.message, "drafts");

    ck_assert(file_remove(&desk->document.hangar.drafts, &desk->error));
    ck_assert(document_settle_draft(&desk->document, &desk->error));
    ck_assert_uint_eq(files_in(&desk->document.hangar.drafts), 1);
    desk_destroy(desk);
}

START_TEST(a_frame_hears_of_a_draft_that_failed_behind_it)
{
    Desk *desk = desk_create();
    write_text(desk, "drafts", "a file where the folder should be");
    lengthen(desk);
    while (document_keep_draft(&desk->document, &desk->error)) {
        uv_sleep(1);
    }
    assert_contains(desk->error.message, "drafts");
    ck_assert(document_keep_draft(&desk->document, &desk->error));
    desk_destroy(desk);
}

START_TEST(edits_that_outrun_the_disk_are_all_kept_and_none_outlasts_a_save)
{
    Desk *desk = desk_create();
    const FilePath first = desk->document.draft;
    hurry(desk, 50);
    lengthen(desk); /* in the very frame that turns to a new ship */
    document_new(&desk->document);
    hurry(desk, 30);
    const FilePath second = desk->document.draft;
    restart(desk);
    ck_assert(document_open(&desk->document, second.text, &desk->error));
    ck_assert_uint_eq(desk->document.editor.design.part_count, 31);
    ck_assert(document_open(&desk->document, first.text, &desk->error));
    ck_assert_uint_eq(desk->document.editor.design.part_count, 52);

    hurry(desk, 20);
    ck_assert_int_eq(save(desk, (SaveRequest){.name = "Dart"}), SAVE_DONE);
    restart(desk);
    ck_assert(!file_exists(&first) && file_exists(&second));
    desk_destroy(desk);
}

START_TEST(a_file_with_a_stock_ships_name_is_opened_as_a_file)
{
    Desk *desk = desk_create();
    ck_assert_int_eq(uv_chdir(desk->folder.text), 0);
    ck_assert(document_open(&desk->document, "falcon", &desk->error));
    ck_assert(!document_has_file(&desk->document));

    char text[] = "{\"parts\": [{\"type\": \"core\", \"at\": [0, 0, 0]}]}";
    ck_assert(file_write(&(FilePath){"falcon"}, text, strlen(text), &desk->error));
    ck_assert(document_open(&desk->document, "falcon", &desk->error));
    ck_assert(document_has_file(&desk->document));
    ck_assert_uint_eq(desk->document.editor.design.part_count, 1);
    ck_assert_int_eq(uv_chdir(".."), 0);
    desk_destroy(desk);
}

TEST_MAIN(a_file_with_a_stock_ships_name_is_opened_as_a_file,
          work_that_was_never_saved_survives_crashes_until_it_is_saved,
          changes_to_a_file_come_back_with_it_and_can_be_undone,
          nothing_is_overwritten_without_consent, renaming_moves_the_file_and_a_copy_leaves_it,
          a_file_from_elsewhere_is_saved_where_it_is, a_bad_file_is_reported_and_changes_nothing,
          a_failed_write_is_reported_and_keeps_the_work,
          a_frame_hears_of_a_draft_that_failed_behind_it,
          edits_that_outrun_the_disk_are_all_kept_and_none_outlasts_a_save)
