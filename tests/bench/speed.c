/* Prints the tables of docs/performance.md, and fails if a target is missed. */
#include "tests/bench/speed.h"

#include "shared/platform/cli/command.h"
#include "tests/net/table.h"

int main(int argc, char **argv)
{
    enum {
        ALL,
        FIELD,
        BATTLE,
        SCALING
    };
    static const char *const PARTS[] = {"all", "field", "battle", "scaling", NULL};
    int part = ALL;
    const char *chart = NULL;
    const Option options[] = {
        {"only", "PART", "field, battle or scaling", .choice = &part, .choices = PARTS},
        {"chart", "FILE", "where to draw the chart", .text = &chart, .fallback = "scaling.svg"},
    };
    const Command command = {.name = "bench_speed",
                             .summary = "Times the step, beside ODE and Bullet.",
                             .options = options,
                             .option_count = COUNT_OF(options)};
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    if (part == ALL || part == FIELD) {
        print_field();
        print_crossfire();
    }
    if (part == ALL || part == BATTLE) {
        print_battle();
    }
    if (part == ALL || part == SCALING) {
        print_scaling(chart);
    }
    return table_exit_status();
}
