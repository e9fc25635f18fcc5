#include "server/hosting/admin_port.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>
#include <uv.h>

#include "server/hosting/words.h"

enum {
    MAX_CALLERS = 32 /* the oldest makes way */
};

/* The listener, the console, or one caller. */
struct AdminPort {
    union {
        uv_handle_t handle;
        uv_stream_t stream;
        uv_pipe_t pipe;
        uv_tty_t tty;
    };
    Admin *admin;
    AdminPort **place; /* a caller's, in its listener */
    AdminPort *callers[MAX_CALLERS];
    uint32_t call_count;

    char chunk[COMMAND_LINE_SIZE];
    char line[COMMAND_LINE_SIZE];
    size_t length;
    char *reply;
    uv_write_t write;
};

static void on_closed(uv_handle_t *handle)
{
    free(((AdminPort *)handle)->reply);
    free(handle);
}

static void close_one(AdminPort *port)
{
    if (port == NULL || uv_is_closing(&port->handle)) {
        return;
    }
    if (port->place != NULL) {
        *port->place = NULL;
    }
    uv_close(&port->handle, on_closed);
}

void admin_port_close(AdminPort *port)
{
    for (size_t i = 0; port != NULL && i < MAX_CALLERS; i++) {
        close_one(port->callers[i]);
    }
    close_one(port);
}

static void on_written(uv_write_t *request, int status)
{
    (void)status;
    close_one((AdminPort *)request->handle);
}

static void answer_caller(AdminPort *caller)
{
    size_t size = 0;
    FILE *reply = open_memstream(&caller->reply, &size);
    char ok[] = "ok\n";
    char failed[] = "error\n";
    char *verdict = admin_execute(caller->admin, caller->line, reply) ? ok : failed;
    fclose(reply);
    const uv_buf_t buffers[] = {uv_buf_init(verdict, (unsigned)strlen(verdict)),
                                uv_buf_init(caller->reply, (unsigned)size)};
    uv_read_stop(&caller->stream);
    if (uv_try_write(&caller->stream, &buffers[0], 1) < 0 ||
        uv_write(&caller->write, &caller->stream, &buffers[1], 1, on_written) != 0) {
        close_one(caller);
    }
}

static void give_chunk(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init(((AdminPort *)handle)->chunk, COMMAND_LINE_SIZE);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    AdminPort *port = (AdminPort *)stream;
    const char *bytes = count < 0 ? "\n" : buffer->base; /* the end of input ends a line too */
    for (ssize_t i = 0; i < (count < 0 ? 1 : count); i++) {
        if (bytes[i] != '\n') {
            port->line[port->length] = bytes[i];
            port->length += port->length + 1 < COMMAND_LINE_SIZE;
            continue;
        }
        port->line[port->length] = '\0';
        port->length = 0;
        if (port->place != NULL) {
            answer_caller(port);
            return;
        }
        if (port->line[strspn(port->line, " \t\r")] != '\0') {
            admin_execute(port->admin, port->line, stdout);
            fflush(stdout);
        }
    }
    if (count < 0) {
        uv_read_stop(stream);
    }
}

static AdminPort *port_create(Admin *admin)
{
    AdminPort *port = memory_allocate(1, sizeof *port);
    port->admin = admin;
    return port;
}

static void on_call(uv_stream_t *stream, int status)
{
    AdminPort *listener = (AdminPort *)stream;
    if (status != 0) {
        return;
    }
    AdminPort *caller = port_create(listener->admin);
    caller->place = &listener->callers[listener->call_count++ % MAX_CALLERS];
    close_one(*caller->place);
    *caller->place = caller;
    uv_pipe_init(stream->loop, &caller->pipe, false);
    if (uv_accept(stream, &caller->stream) != 0 ||
        uv_read_start(&caller->stream, give_chunk, on_read) != 0) {
        close_one(caller);
    }
}

int admin_connect(const FilePath *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    if (strlen(path->text) >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    memcpy(address.sun_path, path->text, strlen(path->text));
    const int descriptor = socket(AF_UNIX, SOCK_STREAM, 0);
    const struct timeval patience = {.tv_sec = ADMIN_PATIENCE_S};
    setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (connect(descriptor, (const struct sockaddr *)&address, sizeof address) != 0) {
        const int cause = errno;
        close(descriptor);
        errno = cause;
        return -1;
    }
    return descriptor;
}

/* Removes the socket that a killed server left, and nothing else. */
static bool clear_path(const FilePath *path, Error *error)
{
    const int descriptor = admin_connect(path);
    if (descriptor >= 0) {
        close(descriptor);
        return error_set(error, "another server is using it");
    }
    if (errno == ENAMETOOLONG) {
        return error_set(error, "a socket's path can be at most 107 bytes");
    }
    struct stat status;
    return errno != ECONNREFUSED || lstat(path->text, &status) != 0 || !S_ISSOCK(status.st_mode) ||
           file_remove(path, error);
}

AdminPort *admin_port_listen(Admin *admin, const FilePath *path, Error *error)
{
    if (clear_path(path, error)) {
        AdminPort *listener = port_create(admin);
        uv_pipe_init(uv_default_loop(), &listener->pipe, false);
        const mode_t usual_mask = umask(S_IXUSR | S_IRWXG | S_IRWXO);
        int status = uv_pipe_bind(&listener->pipe, path->text);
        umask(usual_mask);
        status = status == 0 ? uv_listen(&listener->stream, MAX_CALLERS, on_call) : status;
        if (status == 0) {
            return listener;
        }
        close_one(listener);
        error_set(error, "%s", uv_strerror(status));
    }
    error_prefix(error, "cannot open the admin socket %s", path->text);
    return NULL;
}

AdminPort *admin_port_read_console(Admin *admin)
{
    const uv_handle_type type = uv_guess_handle(STDIN_FILENO);
    /* A job in the background would be stopped for reading its terminal. */
    if (type == UV_TTY ? tcgetpgrp(STDIN_FILENO) != getpgrp() : type != UV_NAMED_PIPE) {
        return NULL;
    }
    AdminPort *console = port_create(admin);
    if (type == UV_TTY) {
        if (uv_tty_init(uv_default_loop(), &console->tty, STDIN_FILENO, true) != 0) {
            free(console);
            return NULL;
        }
    } else {
        uv_pipe_init(uv_default_loop(), &console->pipe, false);
        uv_pipe_open(&console->pipe, STDIN_FILENO);
    }
    uv_read_start(&console->stream, give_chunk, on_read);
    return console;
}
