#include "server/hosting/admin_port.h"

#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "server/admin/words.h"
#include "shared/platform/process/program.h"
#include "shared/platform/process/sockets.h"

enum {
    MAX_CALLERS = 128 /* the oldest makes way */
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
    Outlet *output;    /* the console's */
    AdminPort **place; /* a caller's, in its listener */
    AdminPort *callers[MAX_CALLERS];
    uint32_t call_count;

    char chunk[COMMAND_LINE_SIZE];
    size_t chunk_size, chunk_used;
    char line[COMMAND_LINE_SIZE];
    size_t length;
    bool ended;   /* there is no more input after the chunk */
    bool waiting; /* for an answer; meanwhile nothing more is read, so commands keep their order */
    bool paused;
    bool closed;
    char *reply;
    uv_write_t write;
};

static void free_if_unused(AdminPort *port)
{
    if (port->closed && !port->waiting) {
        free(port->reply);
        free(port);
    }
}

static void on_closed(uv_handle_t *handle)
{
    ((AdminPort *)handle)->closed = true;
    free_if_unused((AdminPort *)handle);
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

static void answer_caller(void *context, const AdminCaller *who, bool done, char *reply)
{
    (void)who;
    AdminPort *caller = context;
    caller->waiting = false;
    caller->reply = reply;
    if (uv_is_closing(&caller->handle)) {
        free_if_unused(caller);
        return;
    }
    static char ok[] = "ok\n";
    static char failed[] = "error\n";
    char *verdict = done ? ok : failed;
    const uv_buf_t buffers[] = {uv_buf_init(verdict, (unsigned)strlen(verdict)),
                                uv_buf_init(reply, (unsigned)strlen(reply))};
    if (uv_write(&caller->write, &caller->stream, buffers, 2, on_written) != 0) {
        close_one(caller);
    }
}

static void give_chunk(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init(((AdminPort *)handle)->chunk, COMMAND_LINE_SIZE);
}

static void take_chunk(AdminPort *port, ssize_t count)
{
    port->ended = count < 0;
    port->chunk_used = 0;
    port->chunk_size = port->ended ? 1 : (size_t)count;
    if (port->ended) {
        port->chunk[0] = '\n'; /* the end of input ends a line too */
    }
}

/* False once the chunk has no more whole lines. */
static bool take_line(AdminPort *port)
{
    while (port->chunk_used < port->chunk_size) {
        const char byte = port->chunk[port->chunk_used++];
        if (byte == '\n') {
            port->line[port->length] = '\0';
            port->length = 0;
            return true;
        }
        port->line[port->length] = byte;
        port->length += port->length + 1 < COMMAND_LINE_SIZE;
    }
    return false;
}

static void on_caller_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    (void)buffer;
    AdminPort *caller = (AdminPort *)stream;
    take_chunk(caller, count);
    if (take_line(caller)) {
        uv_read_stop(stream);
        caller->waiting = true;
        admin_submit(caller->admin, &ADMIN_CONSOLE, caller->line, answer_caller, caller);
    }
}

static void run_console_lines(AdminPort *console);

static void answer_console(void *context, const AdminCaller *who, bool done, char *reply)
{
    (void)who, (void)done;
    AdminPort *console = context;
    console->waiting = false;
    outlet_put(console->output, reply);
    free(reply);
    if (uv_is_closing(&console->handle)) {
        free_if_unused(console);
    } else if (console->paused) {
        run_console_lines(console);
    }
}

static void on_console_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    (void)buffer;
    take_chunk((AdminPort *)stream, count);
    run_console_lines((AdminPort *)stream);
}

static void run_console_lines(AdminPort *console)
{
    console->paused = false;
    while (!console->waiting && take_line(console)) {
        if (console->line[strspn(console->line, " \t\r")] != '\0') {
            console->waiting = true;
            admin_submit(console->admin, &ADMIN_CONSOLE, console->line, answer_console, console);
        }
    }
    console->paused = console->waiting;
    if (console->paused || console->ended) {
        uv_read_stop(&console->stream);
    } else {
        uv_read_start(&console->stream, give_chunk, on_console_read);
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
        uv_read_start(&caller->stream, give_chunk, on_caller_read) != 0) {
        close_one(caller);
    }
}

AdminPort *admin_port_listen(Admin *admin, const FilePath *path, Error *error)
{
    AdminPort *listener = port_create(admin);
    uv_pipe_init(uv_default_loop(), &listener->pipe, false);
    if (local_socket_bind(&listener->pipe, path, error)) {
        const int status = uv_listen(&listener->stream, MAX_CALLERS, on_call);
        if (status == 0) {
            return listener;
        }
        error_set(error, "%s", uv_strerror(status));
    }
    close_one(listener);
    error_prefix(error, "cannot open the admin socket %s", path->text);
    return NULL;
}

AdminPort *admin_port_read_console(Admin *admin, Outlet *output)
{
    const uv_handle_type type = uv_guess_handle(STDIN_FILENO);
    if (type == UV_TTY ? !program_is_in_foreground() : type != UV_NAMED_PIPE) {
        return NULL;
    }
    AdminPort *console = port_create(admin);
    console->output = output;
    if (type == UV_TTY) {
        if (uv_tty_init(uv_default_loop(), &console->tty, STDIN_FILENO, true) != 0) {
            free(console);
            return NULL;
        }
    } else {
        uv_pipe_init(uv_default_loop(), &console->pipe, false);
        uv_pipe_open(&console->pipe, STDIN_FILENO);
    }
    uv_read_start(&console->stream, give_chunk, on_console_read);
    return console;
}
