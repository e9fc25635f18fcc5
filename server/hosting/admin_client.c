#include "server/hosting/admin_client.h"

#include <ctype.h>
#include <string.h>

#include "server/admin/words.h"
#include "server/hosting/admin_port.h"
#include "shared/platform/disk/memory_stream.h"
#include "shared/platform/process/signals.h"
#include "shared/platform/process/sockets.h"

#define DONE "ok\n"

enum {
    PATIENCE_S = 4,
    SLOW_PATIENCE_S = 60, /* for a command that waits its turn for the disk */
};

typedef struct {
    const char *name; /* of the subcommand */
    bool json;
} Caller;

static int fail(const Caller *caller, int status, const Error *error)
{
    if (!caller->json) {
        return command_fail(caller->name, status, error);
    }
    json_t *answer = json_pack("{sb so}", "ok", false, "error", text_json(error->message));
    json_dumpf(answer, stdout, 0);
    putchar('\n');
    json_decref(answer);
    return status;
}

/* For the caller to free. */
static char *write_request(bool json, int word_count, char **words)
{
    MemoryStream request;
    FILE *out = memory_stream_open(&request);
    fputs(json ? ADMIN_JSON_FLAG " " : "", out);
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
static int relay_reply(const Caller *caller, const char *reply)
{
    if (strncmp(reply, DONE, strlen(DONE)) == 0) {
        fputs(reply + strlen(DONE), stdout);
        return EXIT_SUCCESS;
    }
    const char *why = strchr(reply, '\n') + 1;
    if (!caller->json) {
        fprintf(stderr, "%s: %s", caller->name, why);
    } else if (why[0] == '{') {
        fputs(why, stdout);
    } else { /* it was refused before it was read, or by a server that knows no JSON */
        Error error;
        error_set(&error, "%.*s", (int)strcspn(why, "\n"), why);
        return fail(caller, EXIT_FAILURE, &error);
    }
    return EXIT_FAILURE;
}

static int call(const Caller *caller, const FilePath *path, int word_count, char **words)
{
    signals_ignore_mishaps();
    const int patience_s = admin_is_slow(words[0]) ? SLOW_PATIENCE_S : PATIENCE_S;
    char *request = write_request(caller->json, word_count, words);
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
        answered ? relay_reply(caller, reply.text) : fail(caller, EXIT_FAILURE, &error);
    free(reply.text);
    free(request);
    return status;
}

static bool is_json_flag(const char *flag)
{
    return strcmp(flag, ADMIN_JSON_FLAG) == 0;
}

static bool locate(HostSettings *settings, int flag_count, char **flags, Error *error)
{
    char **servers = (char **)memory_allocate((size_t)flag_count + 1, sizeof(char *));
    int count = 0;
    for (int i = 0; i < flag_count; i++) {
        if (!is_json_flag(flags[i])) {
            servers[count++] = flags[i];
        }
    }
    const bool found = host_settings_locate(settings, count, servers, error);
    free((void *)servers);
    return found;
}

/* An option after the command would pass for a reason, and the command go to the wrong server. */
static bool check_words(int word_count, char **words, Error *error)
{
    if (word_count == 0) {
        return error_set(error, "COMMAND is required; try --help");
    }
    const int first = strcmp(words[0], "set") == 0 ? 2 : 1; /* a setting's name may have dashes */
    for (int i = first; i < word_count && strcmp(words[0], "say") != 0; i++) {
        const char *word = words[i];
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            return error_set(error, "for help with it, give the command `help %.40s`", words[0]);
        }
        if (strncmp(word, "--", 2) == 0 && islower((unsigned char)word[2])) {
            return error_set(error,
                             "write %.*s before the command; or if it is no option, give the whole "
                             "command in one pair of quotes",
                             (int)strcspn(word, "="), word);
        }
    }
    return true;
}

/* The other flags are a server's own, so the same file and variables lead to the same socket. */
static int run(const Command *command, int flag_count, char **flags, int word_count, char **words)
{
    const char *unused = NULL;
    Caller caller = {.name = command->name};
    const Option options[] = {
        {"admin-socket", "PATH", "in place of admin.sock in the data folder", .text = &unused},
        {"data-dir", "DIR", "the server's data folder", .text = &unused},
        {"config", "FILE", "the server's settings, which may name either", .text = &unused},
        {"json", NULL, "answer with one JSON object, even after an error", .on = &caller.json},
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
    if (check_words(word_count, words, &error) && locate(settings, flag_count, flags, &error)) {
        const FilePath path = host_admin_socket(settings);
        status = call(&caller, &path, word_count, words);
    } else {
        status = fail(&caller, EXIT_USAGE, &error);
    }
    host_settings_destroy(settings);
    return status;
}

int admin_main(int argc, char **argv)
{
    int flag_count = 1;
    while (flag_count < argc && argv[flag_count][0] == '-') {
        const bool is_whole =
            strchr(argv[flag_count], '=') != NULL || is_json_flag(argv[flag_count]);
        flag_count += is_whole || flag_count + 1 == argc ? 1 : 2;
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
