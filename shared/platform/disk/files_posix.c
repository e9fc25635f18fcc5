#include <sys/file.h>

#include "shared/platform/disk/system_files.h"

const char SYSTEM_SEPARATOR = '/';

bool path_is_absolute(const char *path)
{
    return path[0] == '/';
}

bool path_check_name(const char *path, Error *error)
{
    (void)path, (void)error;
    return true;
}

FilePath data_folder(void)
{
    const char *base = getenv("XDG_DATA_HOME");
    const bool named = base != NULL && base[0] != '\0';
    return path_format("%s/dogfight", path_expand_home(named ? base : "~/.local/share").text);
}

FILE *file_create(const char *path)
{
    return fopen(path, "wbx");
}

int system_rename(const char *from, const char *to)
{
    uv_fs_t request;
    return FILE_CALL(uv_fs_rename, from, to);
}

int system_lock_folder(const FilePath *folder)
{
    uv_fs_t request;
    const uv_file file = FILE_CALL(uv_fs_open, folder->text, UV_FS_O_RDONLY, 0);
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0) {
        FILE_CALL(uv_fs_close, file);
        return UV_EBUSY;
    }
    return file;
}
