#include "shared/platform/cli/command.h"

#include <assert.h>
#include <string.h>

#include "shared/platform/cli/nearest.h"

enum {
    MAX_OPTIONS = 64
};

typedef struct {
    const Command *command;
    char **next; /* the arguments that are left */
    char **end;
    bool given[MAX_OPTIONS];
} Parser;

static bool looks_like_flag(const char *argument)
{
    return strncmp(argument, "--", 2) == 0;
}

static bool assign(Parser *parser, const Option *option, const char *value, Error *error)
{
    parser->given[option - parser->command->options] = true;
    if (option_assign(option, value, error)) {
        return true;
    }
    return option->name != NULL ? error_prefix(error, "--%s", option->name)
                                : error_prefix(error, "%s", option->placeholder);
}

static const Option *find_flag(const Command *command, const char *name, size_t length)
{
    for (size_t i = 0; i < command->option_count; i++) {
        const char *known = command->options[i].name;
        if (known != NULL && strlen(known) == length && strncmp(known, name, length) == 0) {
            return &command->options[i];
        }
    }
    return NULL;
}

static bool refuse_flag(const Command *command, const char *argument, size_t length, Error *error)
{
    char typed[64];
    snprintf(typed, sizeof typed, "%.*s", (int)length, argument);
    Nearest nearest = {.typed = typed + strspn(typed, "-")};
    for (size_t i = 0; i < command->option_count; i++) {
        if (command->options[i].name != NULL) {
            nearest_offer(&nearest, command->options[i].name);
        }
    }
    return nearest_is_close(&nearest)
               ? error_set(error, "unknown flag '%s'; did you mean --%s?", typed, nearest.best)
               : error_set(error, "unknown flag '%s'; try --help", typed);
}

static bool parse_flag(Parser *parser, const char *argument, Error *error)
{
    const size_t length = strcspn(argument, "=");
    const Option *option =
        looks_like_flag(argument) ? find_flag(parser->command, argument + 2, length - 2) : NULL;
    if (option == NULL) {
        return refuse_flag(parser->command, argument, length, error);
    }
    if (argument[length] == '=') {
        return assign(parser, option, argument + length + 1, error);
    }
    if (option->on != NULL && option->placeholder == NULL) {
        return assign(parser, option, "yes", error);
    }
    if (parser->next < parser->end && !looks_like_flag(*parser->next)) {
        return assign(parser, option, *parser->next++, error);
    }
    if (option->implied != NULL) {
        return assign(parser, option, option->implied, error);
    }
    return error_set(error, "--%s needs a value: --%s %s", option->name, option->name,
                     option->placeholder);
}

static bool parse_operand(Parser *parser, const char *argument, Error *error)
{
    for (size_t i = 0; i < parser->command->option_count; i++) {
        if (parser->command->options[i].name == NULL && !parser->given[i]) {
            return assign(parser, &parser->command->options[i], argument, error);
        }
    }
    return error_set(error, "%s '%s'; try --help",
                     parser->command->subcommand_count > 0 ? "unknown command"
                                                           : "unexpected argument",
                     argument);
}

static bool check_required(const Parser *parser, Error *error)
{
    for (size_t i = 0; i < parser->command->option_count; i++) {
        const Option *option = &parser->command->options[i];
        if (option->required && !parser->given[i]) {
            return option->name != NULL
                       ? error_set(error, "--%s %s is required", option->name, option->placeholder)
                       : error_set(error, "%s is required; try --help", option->placeholder);
        }
    }
    return true;
}

bool command_parse(const Command *command, int argc, char **argv, Error *error)
{
    assert(command->option_count <= MAX_OPTIONS);
    Parser parser = {.command = command, .next = argv + 1, .end = argv + argc};
    bool flags_ended = false;
    while (parser.next < parser.end) {
        const char *argument = *parser.next++;
        const bool is_flag = !flags_ended && argument[0] == '-' && argument[1] != '\0';
        if (is_flag && strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else if (!(is_flag ? parse_flag : parse_operand)(&parser, argument, error)) {
            return false;
        }
    }
    return check_required(&parser, error);
}

void command_set_defaults(const Command *command)
{
    for (size_t i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        Error error;
        if (option->fallback != NULL && !option_assign(option, option->fallback, &error)) {
            abort(); /* a mistake in the table */
        }
    }
}

int command_fail(const char *name, int exit_status, const Error *error)
{
    fprintf(stderr, "%s: %s\n", name, error->message);
    return exit_status;
}

static bool asks_for(const char *flag, int argc, char **argv)
{
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], flag) == 0) {
            return true;
        }
    }
    return false;
}

bool command_start(const Command *command, int argc, char **argv, int *exit_status)
{
    for (size_t i = 0; argc > 1 && i < command->subcommand_count; i++) {
        if (strcmp(argv[1], command->subcommands[i].name) == 0) {
            *exit_status = command->subcommands[i].main(argc - 1, argv + 1);
            return false;
        }
    }
    *exit_status = EXIT_SUCCESS;
    if (asks_for("--help", argc, argv) || asks_for("-h", argc, argv)) {
        command_print_help(command, stdout);
        return false;
    }
    if (command->version != NULL && asks_for("--version", argc, argv)) {
        printf("%s %s\n", command->name, command->version);
        return false;
    }
    Error error;
    command_set_defaults(command);
    if (!command_parse(command, argc, argv, &error)) {
        *exit_status = command_fail(command->name, EXIT_USAGE, &error);
        return false;
    }
    return true;
}
