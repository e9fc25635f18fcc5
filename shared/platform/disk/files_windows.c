#include <errno.h>
#include <string.h>

#include "shared/platform/disk/system_files.h"

enum {
    RENAME_ATTEMPTS = 25,
    RENAME_PAUSE_MS = 20,
};

const char SYSTEM_SEPARATOR = '\\';

static bool has_drive(const char *path)
{
    return path[0] != '\0' && path[1] == ':';
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || has_drive(path);
}

/* Opening such a name may succeed: NUL swallows what is written, and a colon hides it in a stream
 * of another file. */
bool path_check_name(const char *path, Error *error)
{
    const FilePath rest = path_format("%s", has_drive(path) ? path + 2 : path);
    const char *name = path_file_name(&rest);
    const char *reserved = strpbrk(name, RESERVED_CHARACTERS);
    if (reserved != NULL) {
        return error_set(error, "Windows allows no %c in a name%s", *reserved,
                         *reserved == '"' ? "; leave out any \\ before a closing quote" : "");
    }
    return !is_device_name(name) || error_set(error, "Windows keeps that name for a device");
}

FilePath data_folder(void)
{
    FilePath base = {""};
    const bool named = uv_os_getenv("APPDATA", base.text, &(size_t){sizeof base.text}) == 0;
    return path_format("%s\\Dogfight",
                       path_expand_home(named ? base.text : "~\\AppData\\Roaming").text);
}

/* The C library's fopen ignores the "x", and overwrites. libuv's open also lets the file be renamed
 * while it is being written. */
FILE *file_create(const char *path)
{
    uv_fs_t request;
    const uv_file file =
        FILE_CALL(uv_fs_open, path, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, 0666);
    if (file < 0) {
        errno = file == UV_EEXIST ? EEXIST : file == UV_ENOENT ? ENOENT : EACCES;
        return NULL;
    }
    return _fdopen(file, "wb");
}

/* It fails while another program has either file open, as virus scanners do for a moment. */
int system_rename(const char *from, const char *to)
{
    uv_fs_t request;
    int result = FILE_CALL(uv_fs_rename, from, to);
    for (int i = 1; i < RENAME_ATTEMPTS && (result == UV_EPERM || result == UV_EBUSY); i++) {
        uv_sleep(RENAME_PAUSE_MS);
        result = FILE_CALL(uv_fs_rename, from, to);
    }
    return result;
}

/* A folder cannot be locked, but a file in it can be opened by one program at a time. */
int system_lock_folder(const FilePath *folder)
{
    uv_fs_t request;
    return FILE_CALL(uv_fs_open, path_format("%s/.lock", folder->text).text,
                     UV_FS_O_RDWR | UV_FS_O_CREAT | UV_FS_O_EXLOCK, 0666);
}
