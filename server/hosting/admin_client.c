#include "server/hosting/admin_client.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "server/hosting/admin_port.h"
#include "server/hosting/words.h"

enum {
    SLOW_PATIENCE_S = 60 /* for a command that waits its turn for the disk */
};

static int relay_reply(const char *name, FILE *socket, const FilePath *path, int patience_s)
{
    char verdict[16];
    Error error;
    if (fgets(verdict, sizeof verdict, socket) == NULL) {
        error_set(&error, "the server at %s did not answer within %d s", path->text, patience_s);
        return command_fail(name, EXIT_FAILURE, &error);
    }
    const bool done = strcmp(verdict, "ok\n") == 0;
    FILE *out = done ? stdout : stderr;
    if (!done) {
        fprintf(out, "%s: ", name);
    }
    for (int byte = 0; (byte = fgetc(socket)) != EOF;) {
        fputc(byte, out);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int call(const char *name, const FilePath *path, int word_count, char **words)
{
    signal(SIGPIPE, SIG_IGN);
    const int patience_s = admin_is_slow(words[0]) ? SLOW_PATIENCE_S : ADMIN_PATIENCE_S;
    const int descriptor = admin_connect(path, patience_s);
    FILE *socket = descriptor >= 0 ? fdopen(descriptor, "r+") : NULL;
    if (socket == NULL) {
        Error error;
        error_set(&error, "no server answers at %s: %s", path->text, strerror(errno));
        return command_fail(name, EXIT_FAILURE, &error);
    }
    for (int i = 0; i < word_count; i++) {
        if (word_count == 1) { /* a whole command in one argument, as a terminal would take it */
            fputs(words[i], socket);
        } else {
            word_write(words[i], socket);
        }
    }
    fputc('\n', socket);
    fflush(socket);
    const int status = relay_reply(name, socket, path, patience_s);
    fclose(socket);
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
    char *summary = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&summary, &size);
    fputs("Gives a running server one of these commands, written after the options:\n", out);
    admin_print_commands(out);
    fclose(out);
    summary[size - 1] = '\0';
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
