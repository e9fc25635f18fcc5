#include "shared/platform/process/coprocess.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/process/process_tree.h"
#include "shared/platform/process/signals.h"

#define GRACE_NS UINT64_C(2000000000)

enum {
    WAKE_INTERVAL_MS = 50, /* a wait can span two */
    STANDARD_ERROR = 2,
    PROGRAM_PATH_SIZE = 4096,
    SUBCOMMAND_SIZE = 32,
};

struct Coprocess {
    uv_loop_t loop; /* its own, so that waiting for it runs nothing else */
    uv_timer_t alarm;
    uv_pipe_t input, output; /* as the command sees them */
    ProcessTree tree;
    CoprocessStatus status;
    bool killed;
    uint64_t grace_end_ns; /* 0 until it is hung up on */

    char received[COPROCESS_LINE_SIZE];
    size_t taken, filled; /* offsets into that */
};

typedef struct {
    uv_write_t request;
    char bytes[];
} QueuedWrite;

static void on_alarm(uv_timer_t *alarm)
{
    (void)alarm;
}

static void on_exited(uv_process_t *root, int64_t exit_status, int signal)
{
    Coprocess *coprocess = root->loop->data;
    coprocess->status.exited = true;
    coprocess->status.exit_status = exit_status;
    coprocess->status.signal = signal;
}

/* With no room left libuv reads nothing, so a flood backs up in the pipe and not in memory. */
static void offer_room(uv_handle_t *output, size_t suggested, uv_buf_t *room)
{
    (void)suggested;
    Coprocess *coprocess = output->loop->data;
    coprocess->filled -= coprocess->taken;
    memmove(coprocess->received, coprocess->received + coprocess->taken, coprocess->filled);
    coprocess->taken = 0;
    *room = uv_buf_init(coprocess->received + coprocess->filled,
                        (unsigned)(COPROCESS_LINE_SIZE - coprocess->filled));
}

static void on_read(uv_stream_t *output, ssize_t count, const uv_buf_t *room)
{
    (void)room;
    Coprocess *coprocess = output->loop->data;
    if (count >= 0) {
        coprocess->filled += (size_t)count;
    } else if (count != UV_ENOBUFS) {
        coprocess->status.output_closed = true;
        uv_read_stop(output);
    }
}

/* Opens our end, and describes theirs. A pipe of libuv's own making would be a socket, which a
 * program cannot open as /dev/stdin. */
static int open_pipe(uv_pipe_t *ours, bool we_write, uv_stdio_container_t *theirs)
{
    uv_file ends[2];
    const int status =
        uv_pipe(ends, we_write ? 0 : UV_NONBLOCK_PIPE, we_write ? UV_NONBLOCK_PIPE : 0);
    if (status != 0) {
        return status;
    }
    *theirs = (uv_stdio_container_t){.flags = UV_INHERIT_FD, .data.fd = ends[!we_write]};
    return uv_pipe_open(ours, ends[we_write]);
}

/* The arguments name a program; or if there are none, the shell runs the command. */
static int spawn(Coprocess *coprocess, const char *command, char **arguments)
{
    uv_stdio_container_t streams[3] = {[2] = {.flags = UV_INHERIT_FD, .data.fd = STANDARD_ERROR}};
    int status = open_pipe(&coprocess->input, true, &streams[0]);
    if (status == 0) {
        status = open_pipe(&coprocess->output, false, &streams[1]);
    }
    if (status == 0) {
        uv_process_options_t options = {
            .exit_cb = on_exited, .args = arguments, .stdio = streams, .stdio_count = 3};
        options.file = arguments != NULL ? arguments[0] : NULL;
        status = arguments != NULL ? process_tree_spawn(&coprocess->tree, &coprocess->loop, options)
                                   : process_tree_spawn_shell(&coprocess->tree, &coprocess->loop,
                                                              command, options);
    }
    for (int i = 0; i < 2 && streams[i].flags == UV_INHERIT_FD; i++) {
        uv_fs_t request;
        uv_fs_close(NULL, &request, streams[i].data.fd, NULL);
    }
    return status;
}

static void close_handle(uv_handle_t *handle, void *context)
{
    (void)context;
    if (!uv_is_closing(handle)) {
        uv_close(handle, NULL);
    }
}

static void release(Coprocess *coprocess)
{
    uv_walk(&coprocess->loop, close_handle, NULL);
    uv_run(&coprocess->loop, UV_RUN_DEFAULT);
    uv_loop_close(&coprocess->loop);
    free(coprocess);
}

static Coprocess *start(const char *command, char **arguments, Error *error)
{
    signals_ignore_mishaps();
    Coprocess *coprocess = memory_allocate(1, sizeof *coprocess);
    int status = uv_loop_init(&coprocess->loop);
    if (status != 0) {
        error_set(error, "%s", uv_strerror(status));
        free(coprocess);
        return NULL;
    }
    coprocess->loop.data = coprocess;
    uv_timer_init(&coprocess->loop, &coprocess->alarm);
    uv_pipe_init(&coprocess->loop, &coprocess->input, false);
    uv_pipe_init(&coprocess->loop, &coprocess->output, false);
    status = spawn(coprocess, command, arguments);
    if (status != 0) {
        error_set(error, "%s", uv_strerror(status));
        release(coprocess);
        return NULL;
    }
    uv_timer_start(&coprocess->alarm, on_alarm, WAKE_INTERVAL_MS, WAKE_INTERVAL_MS);
    uv_read_start((uv_stream_t *)&coprocess->output, offer_room, on_read);
    return coprocess;
}

Coprocess *coprocess_start(const char *command, Error *error)
{
    return start(command, NULL, error);
}

Coprocess *coprocess_start_self(const char *subcommand, Error *error)
{
    char program[PROGRAM_PATH_SIZE];
    char word[SUBCOMMAND_SIZE];
    snprintf(word, sizeof word, "%s", subcommand);
    const int status = uv_exepath(program, &(size_t){sizeof program});
    if (status != 0) {
        error_set(error, "%s", uv_strerror(status));
        return NULL;
    }
    return start(NULL, (char *[]){program, word, NULL}, error);
}

void coprocess_destroy(Coprocess *coprocess)
{
    coprocess_hang_up(coprocess);
    while (!coprocess->status.exited) {
        if (uv_hrtime() >= coprocess->grace_end_ns) {
            coprocess_kill(coprocess);
        }
        coprocess->taken = coprocess->filled;
        coprocess_wait(coprocess);
    }
    coprocess_kill(coprocess); /* what it left running */
    release(coprocess);
}

static void on_written(uv_write_t *request, int status)
{
    (void)status;
    free(request);
}

void coprocess_send(Coprocess *coprocess, char *bytes, size_t size)
{
    uv_stream_t *input = (uv_stream_t *)&coprocess->input;
    uv_buf_t buffer = uv_buf_init(bytes, (unsigned)size);
    const int tried = uv_try_write(input, &buffer, 1);
    const size_t sent = tried > 0 ? (size_t)tried : 0;
    if (sent < size) {
        QueuedWrite *queued = memory_allocate(1, sizeof *queued + size - sent);
        memcpy(queued->bytes, bytes + sent, size - sent);
        buffer = uv_buf_init(queued->bytes, (unsigned)(size - sent));
        if (uv_write(&queued->request, input, &buffer, 1, on_written) != 0) {
            free(queued);
        }
    }
}

void coprocess_poll(Coprocess *coprocess)
{
    uv_run(&coprocess->loop, UV_RUN_NOWAIT);
}

void coprocess_wait(Coprocess *coprocess)
{
    uv_run(&coprocess->loop, UV_RUN_ONCE);
}

const char *coprocess_take_line(Coprocess *coprocess, size_t *length)
{
    const char *line = coprocess->received + coprocess->taken;
    const char *end = memchr(line, '\n', coprocess->filled - coprocess->taken);
    if (end == NULL) {
        return NULL;
    }
    *length = (size_t)(end - line);
    coprocess->taken += *length + 1;
    return line;
}

CoprocessStatus coprocess_status(const Coprocess *coprocess)
{
    CoprocessStatus status = coprocess->status;
    status.unread_bytes = coprocess->filled - coprocess->taken;
    status.unsent_bytes = uv_stream_get_write_queue_size((const uv_stream_t *)&coprocess->input);
    return status;
}

void coprocess_hang_up(Coprocess *coprocess)
{
    if (coprocess->grace_end_ns == 0) {
        coprocess->grace_end_ns = uv_hrtime() + GRACE_NS;
        uv_close((uv_handle_t *)&coprocess->input, NULL);
    }
}

void coprocess_kill(Coprocess *coprocess)
{
    if (!coprocess->killed) {
        coprocess->killed = true;
        process_tree_kill(&coprocess->tree);
    }
}
