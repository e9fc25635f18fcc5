#include "protocol/files/ship_code.h"
#include "protocol/files/ship_file.h"
#include "server/tools/output.h"
#include "server/tools/ship_options.h"
#include "server/tools/ship_report.h"
#include "server/tools/tools.h"
#include "shared/platform/cli/command.h"
#include "shared/ship/classes.h"

#define NAME "dogfight-server ship"

/* NULL if it costs too much for any. */
static const char *class_name(uint32_t cost)
{
    return CLASS_NAMES[class_of_cost(cost)];
}

/* Takes the value's reference. */
static void print_json_line(json_t *value)
{
    json_dumpf(value, stdout, 0);
    putchar('\n');
    json_decref(value);
}

/* Those that can be built of the catalogue's parts. */
static void list_stock(const Catalogue *catalogue, bool as_json)
{
    json_t *list = as_json ? json_array() : NULL;
    for (int place = 0; place < STOCK_COUNT; place++) {
        const int stock = (place + CLASSIC_STOCK_COUNT) % STOCK_COUNT; /* the oldest last */
        Design design;
        Error ignored;
        stock_design(stock, &design);
        if (!design_check_against(&design, catalogue, &ignored)) {
            continue;
        }
        const uint32_t cost = design_cost(&design, catalogue);
        if (as_json) {
            json_array_append_new(list, json_pack("{s:s, s:s, s:i}", "name", STOCK_NAMES[stock],
                                                  "class", class_name(cost), "cost", (int)cost));
        } else {
            printf("%-12s %-7s %4u  %s\n", STOCK_NAMES[stock], class_name(cost), cost,
                   stock_character(stock));
        }
    }
    if (as_json) {
        print_json_line(list);
    }
}

static bool check_usage(const char *source, bool as_list, bool as_file, bool as_code, Error *error)
{
    if (as_code && (as_list || as_file)) {
        return error_set(error, "--code goes with neither --list nor --export");
    }
    if (!as_list) {
        return source != NULL || error_set(error, "SHIP is required; --list names the stock ships");
    }
    return (source == NULL && !as_file) ||
           error_set(error, "--list goes with neither a SHIP nor --export");
}

int ship_main(int argc, char **argv)
{
    const char *source = NULL;
    int rule_set = RULE_SET_STANDARD;
    bool as_json = false;
    bool as_file = false;
    bool as_code = false;
    bool as_list = false;
    const Option options[] = {
        {NULL, "SHIP", SHIP_HELP, .text = &source},
        {"list", NULL, "list the stock ships, each with its class and cost", .on = &as_list},
        {"rules", "NAME", RULES_HELP, .choice = &rule_set, .choices = RULE_SET_NAMES,
         .fallback = "standard"},
        {"json", NULL, "print the report or the list as JSON", .on = &as_json},
        {"export", NULL, "print the design as a ship file, in place of the report", .on = &as_file},
        {"code", NULL, "print it as one word, which is taken wherever a ship is", .on = &as_code},
    };
    const Command command = {
        .name = NAME,
        .version = DOGFIGHT_VERSION,
        .summary = "Reports a ship's mass, handling and faults, as the builder does.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    const Rules rules = rules_without_limits((RuleSet)rule_set);
    Design design;
    Error error;
    if (!check_usage(source, as_list, as_file, as_code, &error) ||
        (!as_list && !ship_file_load_for(source, &rules, &design, &error))) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    if (as_list) {
        list_stock(&rules.catalogue, as_json);
    } else if (as_code) {
        char code[SHIP_CODE_SIZE];
        ship_code_write(&design, code);
        puts(code);
    } else if (as_file) {
        char *text = ship_file_text(&design);
        fputs(text, stdout);
        free(text);
    } else if (as_json) {
        print_json_line(ship_report_json(&design, &rules));
    } else {
        ship_report_print(&design, &rules);
    }
    return output_finish(NAME);
}
