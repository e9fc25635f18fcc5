#include "protocol/identity/secret_file.h"

#include <uv.h>

#include "shared/platform/disk/files.h"

/* Both return the bytes moved, or a libuv error. */
static int read_secret(const char *path, uv_buf_t secret)
{
    uv_fs_t request;
    const uv_file file = uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY, 0, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0) {
        return file;
    }
    const int size = uv_fs_read(NULL, &request, file, &secret, 1, 0, NULL);
    uv_fs_req_cleanup(&request);
    uv_fs_close(NULL, &request, file, NULL);
    return size;
}

/* It is written whole under another name first, so that neither a full disk nor a second program
 * that starts at the same moment can leave or find it cut short. */
static int create_secret(const char *path, uv_buf_t secret)
{
    const FilePath draft = path_format("%s.XXXXXX", path);
    uv_fs_t created, request;
    const uv_file file = uv_fs_mkstemp(NULL, &created, draft.text, NULL);
    int size = file;
    if (file >= 0) {
        size = uv_fs_write(NULL, &request, file, &secret, 1, 0, NULL);
        uv_fs_req_cleanup(&request);
        uv_fs_fsync(NULL, &request, file, NULL);
        uv_fs_close(NULL, &request, file, NULL);
        /* A link never replaces another's key. Some file systems have none. */
        if (size == SECRET_SIZE &&
            uv_fs_link(NULL, &request, created.path, path, NULL) != UV_EEXIST) {
            uv_fs_rename(NULL, &request, created.path, path, NULL);
        }
        uv_fs_req_cleanup(&request);
        uv_fs_unlink(NULL, &request, created.path, NULL);
        uv_fs_req_cleanup(&request);
    }
    uv_fs_req_cleanup(&created);
    return size;
}

bool secret_file_open(const char *path, uint8_t secret[SECRET_SIZE], Error *error)
{
    const uv_buf_t buffer = uv_buf_init((char *)secret, SECRET_SIZE);
    int size = read_secret(path, buffer);
    if (size == UV_ENOENT) {
        unguessable_bytes(secret, SECRET_SIZE);
        const FilePath named = path_format("%s", path);
        size = create_secret(path_follow_links(&named).text, buffer);
        size = size == SECRET_SIZE ? read_secret(path, buffer) : size;
    }
    return size == SECRET_SIZE ||
           error_set(error, "%s: %s", path,
                     size < 0 ? uv_strerror(size)
                              : "the key is cut short; delete it to get a new one");
}
