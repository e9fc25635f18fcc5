#include "client/core/identity_file.h"

#include <uv.h>

enum {
    OWNER_ONLY = 0600
};

/* Opens, reads or writes the whole seed, and closes. Returns the bytes moved, or a libuv error. */
static int transfer(const char *path, int flags, Identity *identity)
{
    uv_fs_t request;
    const uv_file file = uv_fs_open(NULL, &request, path, flags, OWNER_ONLY, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0) {
        return file;
    }
    const uv_buf_t buffer = uv_buf_init((char *)identity->seed, sizeof identity->seed);
    const int size = (flags == UV_FS_O_RDONLY ? uv_fs_read : uv_fs_write)(NULL, &request, file,
                                                                          &buffer, 1, 0, NULL);
    uv_fs_req_cleanup(&request);
    uv_fs_close(NULL, &request, file, NULL);
    return size;
}

bool identity_file_open(const char *path, Identity *identity, Error *error)
{
    *identity = identity_generate();
    int size = transfer(path, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL, identity);
    if (size == UV_EEXIST) {
        size = transfer(path, UV_FS_O_RDONLY, identity);
    }
    return size == IDENTITY_SEED_SIZE ||
           error_set(error, "%s: %s", path,
                     size < 0 ? uv_strerror(size)
                              : "the key is cut short; delete it to get a new one");
}
