#include "shared/platform/disk/files.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shared/platform/disk/system_files.h"

enum {
    MAX_LINKS = 40, /* in a chain, as in Linux */
    LOCK_PATIENCE_MS = 3000,
};

static bool is_separator(char byte)
{
    return byte == '/' || byte == SYSTEM_SEPARATOR;
}

FilePath path_format(const char *format, ...)
{
    FilePath path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    for (char *at = path.text; *at != '\0'; at++) {
        if (*at == '/') {
            *at = SYSTEM_SEPARATOR;
        }
    }
    return length < (int)sizeof path.text ? path : (FilePath){""};
}

FilePath path_resolve(const char *path)
{
    uv_fs_t request;
    const bool found = uv_fs_realpath(NULL, &request, path, NULL) == 0;
    const FilePath resolved = path_format("%s", found ? (const char *)request.ptr : path);
    uv_fs_req_cleanup(&request);
    return resolved;
}

const char *path_file_name(const FilePath *path)
{
    const char *name = path->text + strlen(path->text);
    while (name > path->text && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

bool path_has_ending(const char *path, const char *ending)
{
    return strlen(path) >= strlen(ending) &&
           strcasecmp(path + strlen(path) - strlen(ending), ending) == 0;
}

FilePath path_parent(const FilePath *path)
{
    const int length = (int)(path_file_name(path) - path->text);
    return length > 0 ? path_format("%.*s", length, path->text) : path_format(".");
}

FilePath path_expand_home(const char *path)
{
    if (path[0] != '~' || (path[1] != '\0' && !is_separator(path[1]))) {
        return path_format("%s", path);
    }
    FilePath home = {""};
    size_t size = sizeof home.text;
    uv_os_homedir(home.text, &size);
    return path_format("%s%s", home.text, path + 1);
}

bool is_device_name(const char *name)
{
    static const char *const DEVICES[] = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"};
    size_t length = strcspn(name, ".");
    while (length > 0 && name[length - 1] == ' ') {
        length--;
    }
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++) {
        found |= length == strlen(DEVICES[i]) && strncasecmp(name, DEVICES[i], length) == 0;
    }
    if (length < 4 || (strncasecmp(name, "COM", 3) != 0 && strncasecmp(name, "LPT", 3) != 0)) {
        return found;
    }
    return (length == 4 && isdigit((unsigned char)name[3])) ||
           (length == 5 && name[3] == '\xC2' && strchr("\xB9\xB2\xB3", name[4]) != NULL); /* ¹²³ */
}

FilePath path_safe_stem(const char *name)
{
    FilePath stem = path_format("%s%s", is_device_name(name) ? "_" : "", name);
    for (char *at = stem.text; *at != '\0'; at++) {
        const bool hides = at == stem.text && *at == '.';
        if (hides || (unsigned char)*at < ' ' || strchr(RESERVED_CHARACTERS, *at) != NULL) {
            *at = '_';
        }
    }
    return stem;
}

static bool file_status(const FilePath *path, uv_stat_t *status)
{
    uv_fs_t request;
    const int result = uv_fs_stat(NULL, &request, path->text, NULL);
    *status = request.statbuf;
    return file_call_finish(&request, result) == 0;
}

bool file_exists(const FilePath *path)
{
    uv_stat_t status;
    return file_status(path, &status);
}

bool file_is_regular(const FilePath *path)
{
    uv_stat_t status;
    return file_status(path, &status) && S_ISREG(status.st_mode);
}

uint64_t file_size(const FilePath *path)
{
    uv_stat_t status;
    return file_status(path, &status) ? status.st_size : 0;
}

bool folder_exists(const FilePath *path)
{
    uv_stat_t status;
    return file_status(path, &status) && S_ISDIR(status.st_mode);
}

FilePath path_unused(const FilePath *stem, const char *ending)
{
    FilePath path = path_format("%s%s", stem->text, ending);
    for (int copy = 2; file_exists(&path); copy++) {
        path = path_format("%s_%d%s", stem->text, copy, ending);
    }
    return path;
}

/* Another program may take a free name first. */
FILE *file_create_unused(const FilePath *stem, const char *ending, FilePath *path, Error *error)
{
    FILE *created = NULL;
    do {
        *path = path_unused(stem, ending);
        created = file_create(path->text);
    } while (created == NULL && errno == EEXIST && file_exists(path));
    if (created == NULL) {
        error_set(error, "%s", strerror(errno));
    }
    return created;
}

bool file_is_same(const FilePath *a, const FilePath *b)
{
    uv_stat_t first;
    uv_stat_t second;
    return file_status(a, &first) && file_status(b, &second) && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* A path may begin with what is no folder, such as \\server, so only its end decides. */
bool folder_create(const FilePath *folder, Error *error)
{
    const size_t length = strlen(folder->text);
    Error first = {""};
    bool failed = false;
    for (size_t end = 1; end <= length; end++) {
        if (end < length && !is_separator(folder->text[end])) {
            continue;
        }
        const FilePath parent = path_format("%.*s", (int)end, folder->text);
        uv_fs_t request;
        const int result = FILE_CALL(uv_fs_mkdir, parent.text, 0777);
        const bool missing = result < 0 && !file_exists(&parent);
        if (missing && !failed) {
            error_set(&first, "cannot create %s: %s", parent.text, uv_strerror(result));
        }
        failed = missing;
    }
    return !failed || error_set(error, "%s", first.message);
}

bool folder_check_writable(const FilePath *folder, Error *error)
{
    uv_fs_t request;
    const FilePath pattern = path_format("%s/probe.XXXXXX", folder->text);
    const int file = uv_fs_mkstemp(NULL, &request, pattern.text, NULL);
    const FilePath probe = path_format("%s", request.path != NULL ? request.path : "");
    if (file_call_finish(&request, file) < 0) {
        return error_set(error, "cannot write in %s: %s", folder->text, uv_strerror(file));
    }
    FILE_CALL(uv_fs_close, file);
    return file_remove(&probe, error);
}

void folder_list(const FilePath *folder, const char *ending, FileList *list)
{
    list->count = 0;
    uv_fs_t request;
    uv_dirent_t found;
    uv_fs_scandir(NULL, &request, folder->text, 0, NULL);
    while (uv_fs_scandir_next(&request, &found) == 0) {
        const FilePath path = path_format("%s/%s", folder->text, found.name);
        uv_stat_t status;
        if (path_has_ending(found.name, ending) && file_status(&path, &status)) {
            const uv_timespec_t time = status.st_mtim;
            LIST_APPEND(*list, (FileEntry){path, (double)time.tv_sec + (double)time.tv_nsec / 1e9,
                                           status.st_size});
        }
    }
    uv_fs_req_cleanup(&request);
}

FILE *file_open(const char *path, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        const int cause = errno;
        const FilePath typed = path_format("%s", path);
        const FilePath as_notepad_saves = path_format("%s.txt", path);
        /* Windows denies permission to open a folder. */
        error_set(error, "%s%s", strerror(folder_exists(&typed) ? EISDIR : cause),
                  cause == ENOENT && file_exists(&as_notepad_saves)
                      ? "; there is one with .txt added to its name"
                      : "");
    }
    return file;
}

/* Returns a libuv status, as do the calls it makes. */
static int write_and_close(uv_file file, char *bytes, size_t size, bool sync)
{
    uv_fs_t request;
    int result = 0;
    for (size_t done = 0; done < size && result >= 0; done += (size_t)result) {
        const uv_buf_t rest = uv_buf_init(bytes + done, (unsigned)(size - done));
        result = FILE_CALL(uv_fs_write, file, &rest, 1, -1);
    }
    if (result >= 0 && sync) {
        result = FILE_CALL(uv_fs_fsync, file);
    }
    const int closed = FILE_CALL(uv_fs_close, file);
    return result < 0 ? result : closed;
}

/* A full disk may have taken a part of what was written. */
static void cut_back(const FilePath *path, uint64_t size)
{
    uv_fs_t request;
    const int file = FILE_CALL(uv_fs_open, path->text, UV_FS_O_WRONLY | UV_FS_O_NONBLOCK, 0);
    if (file >= 0) {
        FILE_CALL(uv_fs_ftruncate, file, (int64_t)size);
        FILE_CALL(uv_fs_close, file);
    }
}

bool file_append(const FilePath *path, char *bytes, size_t size, Error *error)
{
    uv_fs_t request;
    const uint64_t size_before = file_size(path);
    const int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_APPEND | UV_FS_O_NONBLOCK;
    const int file = FILE_CALL(uv_fs_open, path->text, flags, 0666);
    const int result = file < 0 ? file : write_and_close(file, bytes, size, false);
    if (result < 0 && file >= 0 && file_size(path) > size_before) {
        cut_back(path, size_before);
    }
    return result >= 0 || error_set(error, "cannot write %s: %s", path->text, uv_strerror(result));
}

FilePath path_follow_links(const FilePath *path)
{
    FilePath target = *path;
    for (int i = 0; i < MAX_LINKS; i++) {
        uv_fs_t request;
        if (uv_fs_readlink(NULL, &request, target.text, NULL) == 0) {
            const char *next = request.ptr;
            target = path_is_absolute(next) ? path_format("%s", next)
                                            : path_format("%s/%s", path_parent(&target).text, next);
        }
        if (file_call_finish(&request, (int)request.result) != 0) {
            break;
        }
    }
    return target;
}

/* The temporary name is random, since processes in two containers can have one id. */
static int replace(const FilePath *target, const uv_stat_t *old, char *bytes, size_t size)
{
    uint64_t unique = 0;
    uv_random(NULL, NULL, &unique, sizeof unique, 0, NULL);
    const FilePath temporary =
        path_format("%s/.%016" PRIx64 ".tmp", path_parent(target).text, unique);
    uv_fs_t request;
    const uv_file file =
        FILE_CALL(uv_fs_open, temporary.text, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, 0666);
    if (file < 0) {
        return file;
    }
    if (old != NULL) {
        FILE_CALL(uv_fs_fchown, file, (uv_uid_t)old->st_uid, (uv_gid_t)old->st_gid); /* if we may */
        FILE_CALL(uv_fs_fchmod, file, (int)(old->st_mode & 0777));
    }
    int result = write_and_close(file, bytes, size, true);
    if (result >= 0) {
        result = system_rename(temporary.text, target->text);
    }
    if (result < 0) {
        FILE_CALL(uv_fs_unlink, temporary.text);
    }
    return result;
}

bool file_write(const FilePath *path, char *bytes, size_t size, Error *error)
{
    uv_stat_t old;
    const bool exists = file_status(path, &old);
    int result = 0;
    if (exists && !S_ISREG(old.st_mode)) { /* a device or a pipe, which must not be replaced */
        uv_fs_t request;
        result = FILE_CALL(uv_fs_open, path->text, UV_FS_O_WRONLY, 0);
        result = result < 0 ? result : write_and_close(result, bytes, size, false);
    } else {
        const FilePath target = path_follow_links(path);
        result = replace(&target, exists ? &old : NULL, bytes, size);
    }
    return result >= 0 || error_set(error, "cannot write %s: %s", path->text, uv_strerror(result));
}

/* The lock is on the folder, because each write replaces the file. */
bool file_lock(const FilePath *path, FileLock *lock, Error *error)
{
    const FilePath target = path_follow_links(path);
    const FilePath folder = path_parent(&target);
    for (int waited_ms = 0; waited_ms < LOCK_PATIENCE_MS; waited_ms++) {
        lock->folder = system_lock_folder(&folder);
        if (lock->folder != UV_EBUSY) {
            return lock->folder >= 0 ||
                   error_set(error, "cannot write %s: %s", path->text, uv_strerror(lock->folder));
        }
        uv_sleep(1);
    }
    return error_set(error, "cannot write %s: another program keeps its folder locked", path->text);
}

void file_unlock(FileLock lock)
{
    uv_fs_t request;
    FILE_CALL(uv_fs_close, lock.folder);
}

bool file_rename(const FilePath *from, const FilePath *to, Error *error)
{
    const int result = system_rename(from->text, to->text);
    return result == 0 || error_set(error, "cannot rename %s: %s", from->text, uv_strerror(result));
}

bool file_remove(const FilePath *path, Error *error)
{
    uv_fs_t request;
    const int result = FILE_CALL(uv_fs_unlink, path->text);
    return result == 0 || result == UV_ENOENT ||
           error_set(error, "cannot remove %s: %s", path->text, uv_strerror(result));
}
