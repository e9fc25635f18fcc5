#include "protocol/files/ship_file.h"
#include "server/tools/output.h"
#include "server/tools/tools.h"
#include "shared/platform/cli/command.h"
#include "shared/ship/report.h"

static json_t *vec3_to_json(Vec3 v)
{
    return json_pack("[f,f,f]", v.x, v.y, v.z);
}

static json_t *parts_to_json(const Design *design, const ShipReport *report)
{
    json_t *parts = json_array();
    for (uint16_t i = 0; i < design->part_count; i++) {
        const Part part = design->parts[i];
        const PartFigures *figures = &STANDARD_CATALOGUE.parts[part.type];
        json_array_append_new(
            parts, json_pack("{s:s, s:[i,i,i], s:s, s:f, s:f, s:b}", "type", figures->name, "at",
                             part.at.x, part.at.y, part.at.z, "forward",
                             DIRECTION_NAMES[orientation_forward(part.orientation)], "mass",
                             figures->dry_mass + figures->fuel, "thrust", figures->thrust,
                             "attached", (report->faults[i] & FAULT_DETACHED) == 0));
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

static void print_json(const Design *design, const ShipReport *report)
{
    json_t *warnings = json_array();
    for (uint32_t i = 0; i < report->warning_count; i++) {
        json_array_append_new(warnings, json_string(report->warnings[i]));
    }
    const Vec3 *rows = report->mass.inertia.column;
    json_t *root = json_pack(
        "{s:s, s:f, s:o, s:[o,o,o], s:i, s:f, s:f, s:o, s:o, s:o, s:o}", "name", design->name,
        "mass", report->mass.mass, "centre_of_mass", vec3_to_json(report->mass.centre), "inertia",
        vec3_to_json(rows[0]), vec3_to_json(rows[1]), vec3_to_json(rows[2]), "cost",
        (int)report->cost, "fuel", report->fuel, "burn_time", report->burn_time_s,
        "centre_of_thrust", vec3_to_json(report->thrust_centre), "pushes", pushes_to_json(report),
        "warnings", warnings, "parts", parts_to_json(design, report));
    json_dumpf(root, stdout, 0);
    putchar('\n');
    json_decref(root);
}

static void print_text(const Design *design, const ShipReport *report)
{
    const Vec3 centre = report->mass.centre;
    const Vec3 off_centre = vec3_sub(report->thrust_centre, centre);
    printf("%s: %d %s, cost %u\n\n", design->name, design->part_count,
           design->part_count == 1 ? "part" : "parts", report->cost);
    printf("mass            %.0f kg, of which %.0f kg is fuel\n", report->mass.mass, report->fuel);
    printf("centre of mass  %.2f, %.2f, %.2f m\n", centre.x, centre.y, centre.z);
    if (report->thrust > 0) {
        printf("line of thrust  %.0f kN, %.2f m right of the centre and %.2f m above it\n",
               report->thrust / 1000, off_centre.x, off_centre.y);
        printf("burn time       %.0f s\n", report->burn_time_s);
    }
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

int ship_main(int argc, char **argv)
{
    const char *source = NULL;
    bool as_json = false;
    bool as_file = false;
    const Option options[] = {
        {NULL, "SHIP", "a ship file, or fighter, interceptor, gunship or skimmer", .text = &source,
         .required = true},
        {"json", NULL, "print the report as one JSON object", .on = &as_json},
        {"export", NULL, "print the design as a ship file, in place of the report", .on = &as_file},
    };
    const Command command = {
        .name = "dogfight-server ship",
        .version = DOGFIGHT_VERSION,
        .summary = "Reports a ship's mass, handling and faults, as the builder does.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    Design design;
    Error error;
    if (!ship_file_load(source, &design, &error)) {
        return command_fail(command.name, EXIT_USAGE, &error);
    }
    if (as_file) {
        char *text = ship_file_text(&design);
        fputs(text, stdout);
        free(text);
    } else {
        ShipReport report;
        ship_report(&design, &STANDARD_CATALOGUE, &report);
        (as_json ? print_json : print_text)(&design, &report);
    }
    return output_finish(command.name);
}
