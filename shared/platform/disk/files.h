/* Files and folders, by UTF-8 paths. Errors name the path. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/memory.h"

typedef struct {
    char text[4096];
} FilePath;

typedef struct {
    FilePath path;
    double modified_s;
    uint64_t size; /* bytes */
} FileEntry;

typedef LIST_OF(FileEntry) FileList;

/* One that is too long becomes empty, which names no file. */
FilePath path_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The one absolute path of a file, through any links. As given if there is no such file. */
FilePath path_resolve(const char *path);

/* What follows the last slash. */
const char *path_file_name(const FilePath *path);

/* $XDG_DATA_HOME/dogfight, or ~/.local/share/dogfight. It may not exist yet. */
FilePath data_folder(void);

/* The stem and the ending, with a number between them if that file exists. */
FilePath path_unused(const FilePath *stem, const char *ending);

bool file_exists(const FilePath *path);

/* Whether two paths name one file, as "a" and "A" do on some systems. */
bool file_is_same(const FilePath *a, const FilePath *b);

/* With its parents. */
bool folder_create(const FilePath *folder, Error *error);

/* By trying: permissions do not tell of a read-only mount. */
bool folder_check_writable(const FilePath *folder, Error *error);

/* Replaces the list with the files whose names end so. A missing folder has none. */
void folder_list(const FilePath *folder, const char *ending, FileList *list);

/* After a failure or a crash the file holds either all the old bytes or all the new ones. */
bool file_write(const FilePath *path, char *bytes, size_t size, Error *error);

/* A file that is not there is no error. */
bool file_remove(const FilePath *path, Error *error);
