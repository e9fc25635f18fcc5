#include <inttypes.h>

#include "protocol/files/scenario_frame.h"
#include "server/tools/output.h"
#include "server/tools/tools.h"
#include "server/tools/warnings.h"
#include "shared/platform/cli/command.h"

/* Seventeen digits read back as the same double. The lines are printed as they are made, because a
 * million bodies would take gigabytes as a JSON tree. */
#define EXACT "%.17g"
#define EXACT_VEC3 "[" EXACT ", " EXACT ", " EXACT "]"
#define XYZ(v) (v).x, (v).y, (v).z

static const char *kind_name(const World *world, BodyId body)
{
    const Bodies *bodies = &world->physics.bodies;
    if (body_is(bodies, body, BODY_HULL)) {
        return world_seat_of(world, body) != NO_SEAT ? "ship" : "fragment";
    }
    return body_is(bodies, body, BODY_PLANET) ? "planet" : "asteroid";
}

static void print_body(const World *world, const ScenarioFrame *frame, BodyId body, bool is_first)
{
    const Bodies *bodies = &world->physics.bodies;
    const bool alive = bodies->alive[body];
    const Motion motion = scenario_frame_motion(frame, world, body);
    printf("%s{\"kind\": \"%s\", \"alive\": %s, \"mass\": " EXACT, is_first ? "" : ", ",
           kind_name(world, body), alive ? "true" : "false", bodies->mass[body]);
    printf(", \"position\": " EXACT_VEC3 ", \"velocity\": " EXACT_VEC3, XYZ(motion.position),
           XYZ(motion.velocity));
    printf(", \"orientation\": [" EXACT ", " EXACT ", " EXACT ", " EXACT "], \"spin\": " EXACT_VEC3,
           motion.orientation.w, XYZ(motion.orientation), XYZ(motion.spin));
    if (body_is(bodies, body, BODY_HULL)) {
        const Airframe *airframe = &world_craft(world, body)->airframe;
        const Vec3 *rows = airframe->mass.inertia.column;
        printf(", \"inertia\": [" EXACT_VEC3 ", " EXACT_VEC3 ", " EXACT_VEC3 "]", XYZ(rows[0]),
               XYZ(rows[1]), XYZ(rows[2]));
        printf(", \"parts\": %u, \"fuel\": " EXACT, alive ? airframe->blocks.count : 0,
               alive ? airframe_fuel(airframe) : 0);
    }
    putchar('}');
}

static void print_state(const Scenario *scenario, const ScenarioFrame *frame,
                        const ScenarioWarnings *warnings)
{
    const World *world = scenario->world;
    printf("{\"tick\": %" PRIu64 ", \"hash\": \"%016" PRIx64 "\", \"collisions\": %" PRIu64
           ", \"halts\": %" PRIu64 ", \"bodies\": [",
           world->tick, scenario_frame_hash(frame, world), world->physics.impact_count,
           world->physics.halted_count);
    for (uint32_t i = 0; i < scenario->body_count; i++) {
        print_body(world, frame, scenario->bodies[i], i == 0);
    }
    for (BodyId body = world_first_fragment(world); body < world->physics.bodies.first[BODY_SHOT];
         body++) {
        if (world->generation[body] > 0) {
            print_body(world, frame, body, false);
        }
    }
    fputs("], \"warnings\": [", stdout);
    for (uint32_t i = 0; i < warnings->lines.count; i++) {
        /* Our own words and numbers, which need no escapes. */
        printf("%s\"%s\"", i > 0 ? ", " : "", warnings->lines.items[i].message);
    }
    puts("]}");
    fflush(stdout);
}

int simulate_main(int argc, char **argv)
{
    const char *path = NULL;
    uint64_t ticks = 0;
    uint64_t every = 0;
    const Option options[] = {
        {NULL, "SCENARIO", "a scenario file; docs/scenarios.md has the format", .text = &path,
         .required = true},
        {"ticks", "N", "how many steps of 1/60 s to take", .number = &ticks, .required = true},
        {"every", "K", "also print the state after every K steps", .number = &every, .min = 1},
    };
    const Command command = {
        .name = "dogfight-server simulate",
        .version = DOGFIGHT_VERSION,
        .summary =
            "Runs a scenario with the game's own physics and prints its bodies as JSON lines.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status = EXIT_SUCCESS;
    if (!command_start(&command, argc, argv, &status)) {
        return status;
    }
    Scenario scenario;
    Error error;
    if (!scenario_file_load(path, &scenario, &error)) {
        return command_fail(command.name, EXIT_USAGE, &error);
    }
    /* With no step to take, the file's numbers are given back to the last digit. */
    ScenarioFrame frame = ticks > 0 ? scenario_frame_enter(&scenario) : (ScenarioFrame){0};
    ScenarioWarnings warnings = {0};
    while (scenario.world->tick < ticks && !ferror(stdout)) {
        warnings_before_step(&warnings, &scenario);
        scenario_frame_step(&frame, &scenario);
        warnings_after_step(&warnings, &scenario);
        if (every > 0 && scenario.world->tick % every == 0 && scenario.world->tick < ticks) {
            print_state(&scenario, &frame, &warnings);
        }
    }
    print_state(&scenario, &frame, &warnings);
    warnings_free(&warnings);
    scenario_frame_free(&frame);
    scenario_free(&scenario);
    return output_finish(command.name);
}
