#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

#include "shared/platform/process/sockets.h"

enum {
    PROBE_PATIENCE_S = 4
};

/* Linux fails a socket's timed wait when its process is suspended and resumed, as by Ctrl+Z. */
static bool was_interrupted(ssize_t result)
{
    return result < 0 && errno == EINTR;
}

/* A blocking connection, or -1 with errno set. */
static int connect_to(const FilePath *path, int patience_s)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path->text) >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    memcpy(address.sun_path, path->text, strlen(path->text));
    const int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    const struct timeval patience = {.tv_sec = patience_s};
    setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    int status = 0;
    do {
        status = connect(descriptor, (const struct sockaddr *)&address, sizeof address);
    } while (was_interrupted(status));
    if (status != 0) {
        const int cause = errno;
        close(descriptor);
        errno = cause;
        return -1;
    }
    return descriptor;
}

static bool clear_path(const FilePath *path, Error *error)
{
    const int descriptor = connect_to(path, PROBE_PATIENCE_S);
    if (descriptor >= 0) {
        close(descriptor);
        return error_set(error, "another server is using it");
    }
    if (errno == ENAMETOOLONG) {
        return error_set(error, "a socket's path can be at most %zu bytes",
                         sizeof(struct sockaddr_un){0}.sun_path - 1);
    }
    struct stat status;
    return errno != ECONNREFUSED || lstat(path->text, &status) != 0 || !S_ISSOCK(status.st_mode) ||
           file_remove(path, error);
}

bool local_socket_bind(uv_pipe_t *pipe, const FilePath *path, Error *error)
{
    if (!clear_path(path, error)) {
        return false;
    }
    const mode_t usual_mask = umask(S_IXUSR | S_IRWXG | S_IRWXO);
    const int status = uv_pipe_bind(pipe, path->text);
    umask(usual_mask);
    return status == 0 || error_set(error, "%s", uv_strerror(status));
}

bool local_socket_call(const FilePath *path, const char *request, int patience_s, FILE *reply,
                       Error *error)
{
    const int descriptor = connect_to(path, patience_s);
    if (descriptor < 0) {
        return error_set(error, "%s", strerror(errno));
    }
    send(descriptor, request, strlen(request), MSG_NOSIGNAL);
    char chunk[4096];
    ssize_t count = 0;
    do {
        count = recv(descriptor, chunk, sizeof chunk, 0);
        fwrite(chunk, 1, count > 0 ? (size_t)count : 0, reply);
    } while (count > 0 || was_interrupted(count));
    close(descriptor);
    return true;
}

void stream_socket_hang_up(uv_os_sock_t socket)
{
    shutdown(socket, SHUT_RDWR);
}

const char *socket_failure(void)
{
    return strerror(errno);
}
