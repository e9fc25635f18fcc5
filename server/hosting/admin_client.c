#include "server/hosting/admin_client.h"

#include <string.h>

#include "server/hosting/admin_port.h"
#include "server/hosting/words.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/process/signals.h"
#include "shared/platform/process/sockets.h"

#define DONE "ok\n"

enum {
    PATIENCE_S = 4,
    SLOW_PATIENCE_S = 60, /* for a command that waits its turn for the disk */
};

/* For the caller to free. */
static char *write_request(int word_count, char **words)
{
    MemoryStream request;
    FILE *out = memory_stream_open(&request);
    for (int i = 0; i < word_count; i++) {
        if (word_count == 1) { /* a whole command in one argument, as a terminal would take it */
            fputs(words[i], out);
        } else {
            word_write(words[i], out);
        }
    }
    fputc('\n', out);
    return memory_stream_close(&request);
}

/* The first line of a reply is its verdict. */
static int relay_reply(const char *name, const char *reply)
{
    if (strncmp(reply, DONE, strlen(DONE)) == 0) {
        fputs(reply + strlen(DONE), stdout);
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "%s: %s", name, strchr(reply, '\n') + 1);
    return EXIT_FAILURE;
}

static int call(const char *name, const FilePath *path, int word_count, char **words)
{
    signals_ignore_mishaps();
    const int patience_s = admin_is_slow(words[0]) ? SLOW_PATIENCE_S : PATIENCE_S;
    char *request = write_request(word_count, words);
    MemoryStream reply;
    Error error;
    const bool reached =
        local_socket_call(path, request, patience_s, memory_stream_open(&reply), &error);
    const bool answered = strchr(memory_stream_close(&reply), '\n') != NULL;
    if (!reached) {
        error_prefix(&error, "no server answers at %s", path->text);
    } else if (!answered) {
        error_set(&error, "the server at %s did not answer within %d s", path->text, patience_s);
    }
    const int status =
        answered ? relay_reply(name, reply.text) : command_fail(name, EXIT_FAILURE, &error);
    free(reply.text);
    free(request);
    return status;
}

/* The flags are a server's own, so the same file and variables lead to the same socket. */
static int run(const Command *command, int flag_count, char **flags, int word_count, char **words)
{
    const char *unused = NULL;
    const Option options[] = {
        {"admin-socket", "PATH", "in place of admin.sock in the data folder", .text = &unused},
        {"data-dir", "DIR", "the server's data folder", .text = &unused},
        {"config", "FILE", "the server's settings, which may name either", .text = &unused},
    };
    Command whole = *command;
    whole.version = DOGFIGHT_VERSION;
    whole.options = options;
    whole.option_count = COUNT_OF(options);
    int status = EXIT_SUCCESS;
    if (!command_start(&whole, flag_count, flags, &status)) {
        return status;
    }
    HostSettings *settings = host_settings_create();
    Error error;
    if (word_count == 0) {
        error_set(&error, "COMMAND is required; try --help");
        status = command_fail(command->name, EXIT_USAGE, &error);
    } else if (host_settings_locate(settings, flag_count, flags, &error)) {
        const FilePath path = host_admin_socket(settings);
        status = call(command->name, &path, word_count, words);
    } else {
        status = command_fail(command->name, EXIT_USAGE, &error);
    }
    host_settings_destroy(settings);
    return status;
}

int admin_main(int argc, char **argv)
{
    int flag_count = 1;
    while (flag_count < argc && argv[flag_count][0] == '-') {
        flag_count += strchr(argv[flag_count], '=') != NULL || flag_count + 1 == argc ? 1 : 2;
    }
    MemoryStream stream;
    FILE *out = memory_stream_open(&stream);
    fputs("Gives a running server one of these commands, written after the options:\n", out);
    admin_print_commands(out);
    char *summary = memory_stream_close(&stream);
    summary[stream.size - 1] = '\0';
    const int status = run(&(Command){.name = "dogfight-server admin", .summary = summary},
                           flag_count, argv, argc - flag_count, argv + flag_count);
    free(summary);
    return status;
}

int health_main(int argc, char **argv)
{
    return run(&(Command){.name = "dogfight-server health",
                          .summary = "Exits 0 if a server is running its ticks, and 1 if not."},
               argc, argv, 1, argv);
}
