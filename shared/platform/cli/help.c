#include "shared/platform/cli/command.h"

enum {
    LABEL_WIDTH = 22
};

static void print_usage(const Command *command, FILE *out)
{
    fprintf(out, "Usage: %s", command->name);
    for (size_t i = 0; i < command->option_count; i++) {
        const Option *option = &command->options[i];
        if (option->name == NULL) {
            fprintf(out, option->required ? " %s" : " [%s]", option->placeholder);
        } else if (option->required) {
            fprintf(out, " --%s %s", option->name, option->placeholder);
        }
    }
    fputs(" [OPTION...]\n", out);
    if (command->subcommand_count > 0) {
        fprintf(out, "       %s COMMAND ...\n", command->name);
    }
}

static void print_option(const Option *option, FILE *out)
{
    char label[80];
    if (option->name == NULL) {
        snprintf(label, sizeof label, "%s", option->placeholder);
    } else {
        snprintf(label, sizeof label, option->implied != NULL ? "--%s [%s]" : "--%s %s",
                 option->name, option->placeholder != NULL ? option->placeholder : "");
    }
    fprintf(out, "  %-*s %s", LABEL_WIDTH, label, option->help);
    if (option->fallback != NULL) {
        fprintf(out, " (default: %s)", option->fallback);
    }
    fputc('\n', out);
}

void command_print_help(const Command *command, FILE *out)
{
    print_usage(command, out);
    fprintf(out, "\n%s\n\nOptions:\n", command->summary);
    for (size_t i = 0; i < command->option_count; i++) {
        print_option(&command->options[i], out);
    }
    print_option(&(Option){.name = "help", .help = "print this and exit"}, out);
    if (command->version != NULL) {
        print_option(&(Option){.name = "version", .help = "print the version and exit"}, out);
    }
    if (command->subcommand_count > 0) {
        fputs("\nCommands, each with its own --help:\n", out);
    }
    for (size_t i = 0; i < command->subcommand_count; i++) {
        const Subcommand *subcommand = &command->subcommands[i];
        if (subcommand->summary != NULL) {
            fprintf(out, "  %-*s %s\n", LABEL_WIDTH, subcommand->name, subcommand->summary);
        }
    }
}
