/* From a line to its command, and from that to the reply. */
#include <string.h>

#include "protocol/wire/text.h"
#include "server/admin/people.h"
#include "server/core/round_json.h"
#include "shared/platform/cli/nearest.h"
#include "shared/platform/disk/memory_stream.h"

enum {
    ITEM_LINE_BYTES = 160 /* well within a notice, for a game to wrap */
};

void admin_reply_add(AdminCall *call, json_t *fields)
{
    json_object_update_new(call->fields, fields);
}

void admin_reply_item(AdminCall *call, const char *format, ...)
{
    char item[CHAT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(item, sizeof item, format, arguments);
    va_end(arguments);
    const bool wraps = call->item_bytes + strlen(item) > ITEM_LINE_BYTES;
    fprintf(call->text, "%s%s", call->item_bytes == 0 ? "" : wraps ? ",\n" : ", ", item);
    call->item_bytes = (wraps ? 0 : call->item_bytes) + strlen(item) + strlen(", ");
}

void admin_log(const AdminCall *call, const char *event, json_t *more, const char *format, ...)
{
    const PlayerReport *player = admin_call_is_chat(call) ? &call->caller.player : NULL;
    json_t *fields = json_pack("{ss}", "by", RANK_NAMES[call->caller.rank]);
    if (player != NULL) {
        json_object_update_new(fields, player_identity_json(player));
    }
    json_object_update_new(fields, more);
    char line[COMMAND_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    server_log_fields(call->admin->server, event, fields, "%s", line);
}

bool admin_may_give(const AdminCaller *caller, const AdminCommand *command)
{
    return caller->rank >= command->rank && !(command->only_chat && caller->player.number == 0);
}

const AdminCommand *admin_find_command(const AdminCaller *caller, const char *name, Error *error)
{
    Nearest nearest = {.typed = name};
    const AdminCommand *command = NULL;
    for (size_t i = 0; (command = admin_command_at(i)) != NULL; i++) {
        Nearest own = {.typed = name};
        nearest_offer(&own, command->name);
        if (own.distance == 0) {
            return command;
        }
        if (admin_may_give(caller, command)) {
            nearest_offer(&nearest, command->name);
        }
    }
    const char *slash = caller->player.number != 0 ? "/" : "";
    if (nearest_is_close(&nearest)) {
        error_set(error, "unknown command '%.40s'; did you mean %s%s?", name, slash, nearest.best);
    } else {
        error_set(error, "unknown command '%.40s'; try %shelp", name, slash);
    }
    return NULL;
}

static bool take_json_flag(const char **line)
{
    char word[COMMAND_LINE_SIZE];
    const char *rest = *line;
    const bool found = word_take(&rest, word) && strcmp(word, ADMIN_JSON_FLAG) == 0;
    *line = found ? rest : *line;
    return found;
}

static const AdminCommand *take_command(const AdminCaller *caller, const char **line, Error *error)
{
    char name[COMMAND_LINE_SIZE];
    word_take(line, name);
    return admin_find_command(caller, name, error);
}

bool admin_is_slow(const char *line)
{
    take_json_flag(&line);
    const AdminCommand *command = take_command(&ADMIN_CONSOLE, &line, &(Error){""});
    return command != NULL && command->slow;
}

static bool check_caller(const AdminCall *call, const AdminCommand *command, Error *error)
{
    static const char *const WHO[RANK_COUNT] = {"players", "moderators and admins", "admins",
                                                "the server's console"};
    if (call->caller.rank < command->rank) {
        return error_set(error, "%s is only for %s", command->name, WHO[command->rank]);
    }
    if (!admin_call_is_chat(call)) {
        return !command->only_chat ||
               error_set(error, "%s is only for players, in chat", command->name);
    }
    return !command->speaks || admin_may_speak(call->admin, &call->caller.player, error);
}

void admin_log_command(const AdminCall *call, const char *name, const char *arguments)
{
    json_t *fields = json_pack("{ss so}", "command", name, "arguments", text_json(arguments));
    if (admin_call_is_chat(call)) {
        admin_log(call, "admin", fields, "command from %s: %s %s", call->caller.player.name, name,
                  arguments);
    } else {
        admin_log(call, "admin", fields, "admin: %s %s", name, arguments);
    }
}

static bool dispatch(AdminCall *call, bool *only_looks, Error *error)
{
    const AdminCommand *command = take_command(&call->caller, &call->arguments, error);
    if (command == NULL || !check_caller(call, command, error)) {
        return false;
    }
    char rest[COMMAND_LINE_SIZE];
    words_join(call->arguments, rest);
    if (command->arguments[0] == '\0' && rest[0] != '\0') {
        return error_set(error, "%s takes nothing after it", command->name);
    }
    *only_looks = command->only_looks;
    if (!command->only_looks && !command->logs_itself) {
        admin_log_command(call, command->name, rest);
    }
    const bool done = command->run(call, error);
    fputs(call->item_bytes > 0 ? "\n" : "", call->text);
    return done || error_prefix(error, "%s", command->name);
}

static bool check_length(const char *line, Error *error)
{
    return strlen(line) < COMMAND_LINE_SIZE - 1 ||
           error_set(error, "a command can be at most %d bytes", COMMAND_LINE_SIZE - 2);
}

/* Takes over the fields. The message is a line of text, which may be empty or NULL. The error is
 * NULL for success. */
static void print_json(json_t *fields, char *message, const Error *error, FILE *out)
{
    json_t *answer = json_pack("{sb}", "ok", error == NULL);
    if (error != NULL) {
        json_object_set_new(answer, "error", text_json(error->message));
    }
    if (message != NULL && message[0] != '\0') {
        message[strcspn(message, "\n")] = '\0';
        json_object_set_new(answer, "message", text_json(message));
    }
    json_object_update_new(answer, fields);
    json_dumpf(answer, out, ROUND_JSON_FLAGS);
    fputc('\n', out);
    json_decref(answer);
}

bool admin_execute(Admin *admin, const AdminCaller *caller, const char *line, FILE *out)
{
    Error error;
    const bool fits = check_length(line, &error);

    /* The fields hold keys and addresses, whoever asks. */
    const bool json = fits && caller->rank == RANK_CONSOLE && take_json_flag(&line);
    MemoryStream text;
    AdminCall call = {admin, *caller, line, memory_stream_open(&text),
                      .fields = json ? json_object() : NULL};
    bool only_looks = false;
    const bool done = fits && dispatch(&call, &only_looks, &error);
    memory_stream_close(&text);
    if (json) {
        print_json(call.fields, only_looks ? NULL : text.text, done ? NULL : &error, out);
    } else if (done) {
        fputs(text.text, out);
    } else {
        char clean[sizeof error.message];
        text_copy(clean, sizeof clean, error.message);
        fprintf(out, "%s%s\n", text.text, clean);
    }
    free(text.text);
    return done;
}
