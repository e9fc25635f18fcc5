#include "protocol/files/ship_file.h"
#include "server/tools/output.h"
#include "server/tools/ship_options.h"
#include "server/tools/tools.h"
#include "shared/platform/cli/command.h"
#include "shared/ship/classes.h"
#include "shared/ship/report.h"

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

static json_t *vec3_to_json(Vec3 v)
{
    return json_pack("[f,f,f]", v.x, v.y, v.z);
}

static json_t *parts_to_json(const Design *design, const Catalogue *catalogue,
                             const ShipReport *report)
{
    json_t *parts = json_array();
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        const PartFigures *figures = &catalogue->parts[part.type];
        json_t *fire_group = weapon_has_trigger(part_weapon(figures))
                                 ? json_integer(part_fire_group(part, catalogue) + 1)
                                 : NULL;
        json_array_append_new(
            parts, json_pack("{s:s, s:[i,i,i], s:s, s:f, s:f, s:b, s:b, s:i, s:o*}", "type",
                             figures->name, "at", part.at.x, part.at.y, part.at.z, "forward",
                             DIRECTION_NAMES[orientation_forward(part.orientation)], "mass",
                             figures->dry_mass + figures->fuel, "thrust", figures->thrust,
                             "attached", (report->faults[i] & FAULT_DETACHED) == 0, "blocked",
                             (report->faults[i] & FAULT_BLOCKED) != 0, "plating",
                             report->plating[i], "fire_group", fire_group));
    }
    return parts;
}

static json_t *pushes_to_json(const ShipReport *report)
{
    json_t *pushes = json_object();
    for (int push = 0; push < PUSH_COUNT; push++) {
        json_t *entry =
            json_pack("{s:f, s:b, s:o*}", "acceleration", report->acceleration[push], "clean",
                      report->clean[push], "turn_rate",
                      push >= PUSH_TURN ? json_real(report->turn_rate[push - PUSH_TURN]) : NULL);
        json_object_set_new(pushes, PUSH_NAMES[push], entry);
    }
    return pushes;
}

static void print_json(const Design *design, const Catalogue *catalogue, const ShipReport *report)
{
    json_t *warnings = json_array();
    for (uint32_t i = 0; i < report->warning_count; i++) {
        json_array_append_new(warnings, json_string(report->warnings[i]));
    }
    const Vec3 *rows = report->mass.inertia.column;
    json_t *root = json_pack(
        "{s:s, s:f, s:o, s:[o,o,o], s:i, s:f, s:f, s:o, s:o, s:o, s:o, s:s?}", "name", design->name,
        "mass", report->mass.mass, "centre_of_mass", vec3_to_json(report->mass.centre), "inertia",
        vec3_to_json(rows[0]), vec3_to_json(rows[1]), vec3_to_json(rows[2]), "cost",
        (int)report->cost, "fuel", report->fuel, "burn_time", report->burn_time_s,
        "centre_of_thrust", vec3_to_json(report->thrust_centre), "pushes", pushes_to_json(report),
        "warnings", warnings, "parts", parts_to_json(design, catalogue, report), "class",
        class_name(report->cost));
    print_json_line(root);
}

static void print_weapons(const Catalogue *catalogue, const ShipReport *report)
{
    for (int group = 0; group < (catalogue->fire_groups ? FIRE_GROUP_COUNT : 1); group++) {
        char text[FIRE_GROUP_TEXT_SIZE];
        report_fire_group(report, catalogue, group, text);
        printf("fire group %d    %s\n", group + 1, text);
    }
    if (report->missiles > 0) {
        printf("missiles        %u\n", report->missiles);
    }
    if (report->point_defences > 0) {
        printf("point defence   %u\n", report->point_defences);
    }
}

static void print_text(const Design *design, const Catalogue *catalogue, const ShipReport *report)
{
    const Vec3 centre = report->mass.centre;
    const Vec3 off_centre = vec3_sub(report->thrust_centre, centre);
    printf("%s: %d %s, cost %u\n\n", design->name, design->part_count,
           design->part_count == 1 ? "part" : "parts", report->cost);
    const char *fits = class_name(report->cost);
    printf("class           %s\n", fits != NULL ? fits : "none: it costs too much");
    printf("mass            %.0f kg, of which %.0f kg is fuel\n", report->mass.mass, report->fuel);
    printf("centre of mass  %.2f, %.2f, %.2f m\n", centre.x, centre.y, centre.z);
    if (report->thrust > 0) {
        printf("line of thrust  %.0f kN, %.2f m right of the centre and %.2f m above it\n",
               report->thrust / 1000, off_centre.x, off_centre.y);
        printf("burn time       %.0f s\n", report->burn_time_s);
    }
    print_weapons(catalogue, report);
    putchar('\n');
    for (int push = 0; push < PUSH_COUNT; push++) {
        if (push < PUSH_TURN) {
            printf("%-14s %6.1f m/s^2\n", PUSH_NAMES[push], report->acceleration[push]);
        } else {
            printf("%-14s %6.0f deg/s^2, %3.0f deg/s over a half turn\n", PUSH_NAMES[push],
                   report->acceleration[push] / DEGREE,
                   report->turn_rate[push - PUSH_TURN] / DEGREE);
        }
    }
    for (uint32_t i = 0; i < report->warning_count; i++) {
        printf("%swarning: %s\n", i == 0 ? "\n" : "", report->warnings[i]);
    }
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

static bool check_usage(const char *source, bool as_list, bool as_file, Error *error)
{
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
    bool as_list = false;
    const Option options[] = {
        {NULL, "SHIP", SHIP_HELP, .text = &source},
        {"list", NULL, "list the stock ships, each with its class and cost", .on = &as_list},
        {"rules", "NAME", RULES_HELP, .choice = &rule_set, .choices = RULE_SET_NAMES,
         .fallback = "standard"},
        {"json", NULL, "print the report or the list as JSON", .on = &as_json},
        {"export", NULL, "print the design as a ship file, in place of the report", .on = &as_file},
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
    if (!check_usage(source, as_list, as_file, &error) ||
        (!as_list && !ship_file_load_for(source, &rules, &design, &error))) {
        return command_fail(NAME, EXIT_USAGE, &error);
    }
    if (as_list) {
        list_stock(&rules.catalogue, as_json);
    } else if (as_file) {
        char *text = ship_file_text(&design);
        fputs(text, stdout);
        free(text);
    } else {
        ShipReport report;
        ship_report(&design, &rules.catalogue, &report);
        (as_json ? print_json : print_text)(&design, &rules.catalogue, &report);
    }
    return output_finish(NAME);
}
