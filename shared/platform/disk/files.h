/* Files and folders, by UTF-8 paths. Errors name the path. */
#pragma once

#include <stdio.h>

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

/* With the system's own kind of slash. One that is too long becomes empty, which names no file. */
FilePath path_format(const char *format, ...) PRINTF_LIKE(1, 2);

/* The one absolute path of a file, through any links. As given if there is no such file. */
FilePath path_resolve(const char *path);

/* Where a write to the path lands. Unlike realpath, it follows a link to a file yet to be made. */
FilePath path_follow_links(const FilePath *path);

bool path_is_absolute(const char *path);

/* Any text as the start of a file's name that every system accepts, and none hides. */
FilePath path_safe_stem(const char *name);

/* False if this system would make no ordinary file or folder of the path's last name. */
bool path_check_name(const char *path, Error *error);

/* In either case, as Windows has it. */
bool path_has_ending(const char *path, const char *ending);

/* What follows the last slash. */
const char *path_file_name(const FilePath *path);

/* The folder that holds it. */
FilePath path_parent(const FilePath *path);

/* With the home folder for a leading `~`, as a shell would give it. */
FilePath path_expand_home(const char *path);

/* $XDG_DATA_HOME/dogfight, or ~/.local/share/dogfight; on Windows, %APPDATA%\Dogfight. It may not
 * exist yet. */
FilePath data_folder(void);

/* The stem and the ending, with a number between them if that file exists. */
FilePath path_unused(const FilePath *stem, const char *ending);

bool file_exists(const FilePath *path);
bool file_is_regular(const FilePath *path);
bool folder_exists(const FilePath *path);

/* Bytes; 0 if there is no such file. */
uint64_t file_size(const FilePath *path);

/* Whether two paths name one file, as "a" and "A" do on some systems. */
bool file_is_same(const FilePath *a, const FilePath *b);

/* With its parents. */
bool folder_create(const FilePath *folder, Error *error);

/* By trying: permissions do not tell of a read-only mount. */
bool folder_check_writable(const FilePath *folder, Error *error);

/* Replaces the list with the files whose names end so. A missing folder has none. */
void folder_list(const FilePath *folder, const char *ending, FileList *list);

/* For reading. NULL with only the cause in the error, and the caller names the file. */
FILE *file_open(const char *path, Error *error);

/* Opens a new file for writing. NULL with errno set, to EEXIST if there is one of that name. */
FILE *file_create(const char *path);

/* The same at the path_unused that it puts in `path`. NULL with only the cause in the error. */
FILE *file_create_unused(const FilePath *stem, const char *ending, FilePath *path, Error *error);

/* After a failure or a crash the file holds either all the old bytes or all the new ones. It
 * keeps its permissions, and a link to it stays a link. */
bool file_write(const FilePath *path, char *bytes, size_t size, Error *error);

/* Adds the bytes to the end, making the file if need be. After a failure it has none of them. */
bool file_append(const FilePath *path, char *bytes, size_t size, Error *error);

typedef struct {
    int folder; /* a descriptor */
} FileLock;

/* Held from reading a file to writing it back, so that two writers lose nothing of each other's.
 * It waits a few seconds at most. The file need not exist, but its folder must. */
bool file_lock(const FilePath *path, FileLock *lock, Error *error);
void file_unlock(FileLock lock);

/* Replaces any file of the new name. */
bool file_rename(const FilePath *from, const FilePath *to, Error *error);

/* A file that is not there is no error. */
bool file_remove(const FilePath *path, Error *error);
