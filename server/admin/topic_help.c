/* The commands that the caller may give. */
#include <string.h>

#include "server/admin/command.h"

static void print_row(const AdminCommand *command, FILE *out)
{
    fprintf(out, "  %s %-*s %s\n", command->name, 32 - (int)strlen(command->name),
            command->arguments, command->help);
}

void admin_print_commands(FILE *out)
{
    const AdminCommand *command = NULL;
    for (size_t i = 0; (command = admin_command_at(i)) != NULL; i++) {
        if (admin_may_give(&ADMIN_CONSOLE, command)) {
            print_row(command, out);
        }
    }
}

/* Chat has room for only the names of them all. */
static void describe(AdminCall *call, const AdminCommand *command, bool alone, json_t *list)
{
    if (!admin_call_is_chat(call)) {
        print_row(command, call->text);
    } else if (alone) {
        fprintf(call->text, "/%s%s%s: %s\n", command->name,
                command->arguments[0] != '\0' ? " " : "", command->arguments, command->help);
    } else {
        admin_reply_item(call, "/%s", command->name);
    }
    json_array_append_new(list, json_pack("{ss ss ss ss}", "name", command->name, "arguments",
                                          command->arguments, "help", command->help, "rank",
                                          RANK_NAMES[command->rank]));
}

static bool help(AdminCall *call, Error *error)
{
    char name[COMMAND_LINE_SIZE];
    const AdminCommand *wanted = NULL;
    if (word_take(&call->arguments, name)) {
        wanted = admin_find_command(&call->caller, name + (name[0] == '/'), error);
        if (wanted == NULL) {
            return false;
        }
    } else if (admin_call_is_chat(call)) {
        fputs("/help NAME explains one of these. To say a line that begins with /, type //.\n",
              call->text);
    }
    json_t *list = json_array();
    const AdminCommand *command = NULL;
    for (size_t i = 0; (command = admin_command_at(i)) != NULL; i++) {
        if (wanted != NULL ? command == wanted : admin_may_give(&call->caller, command)) {
            describe(call, command, wanted != NULL, list);
        }
    }
    admin_reply_add(call, json_pack("{so}", "commands", list));
    return true;
}

static const AdminCommand COMMANDS[] = {
    {"help", "[COMMAND]", "the commands that you may give, or one of them", help, RANK_PLAYER,
     .only_looks = true},
};

const AdminTopic HELP_TOPIC = {COMMANDS, COUNT_OF(COMMANDS), .state_size = 0};
