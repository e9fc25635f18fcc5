#include "server/tools/warnings.h"

#include <inttypes.h>
#include <stdio.h>

#include "shared/physics/resolution.h"

enum {
    MOST_NAMED = 16
};

static const char *const LONE_FAULTS[UNRESOLVED_KIND_COUNT] = {
    [UNRESOLVED_TUMBLE] = "tumbles too fast for steps of 1/60 s, so its energy will drift",
    [UNRESOLVED_THRUST] =
        "spins too fast under thrust for steps of 1/60 s, so its path is wrong from here on",
    [UNRESOLVED_CREEP] =
        "is too far from the origin to move so slowly: rounding changes its travel",
};

typedef struct {
    ScenarioWarnings *warnings;
    const Scenario *scenario;
} Inspection;

/* Its place in the output, from 1: the file's bodies, and then the fragments. */
static uint32_t number_of(const Scenario *scenario, BodyId body)
{
    for (uint32_t i = 0; i < scenario->body_count; i++) {
        if (scenario->bodies[i] == body) {
            return i + 1;
        }
    }
    return scenario->body_count + body - world_first_fragment(scenario->world) + 1;
}

static void add_line(ScenarioWarnings *warnings, Error line, uint64_t tick)
{
    error_prefix(&line, "tick %" PRIu64, tick);
    LIST_APPEND(warnings->lines, line);
    fprintf(stderr, "dogfight-server simulate: warning: %s\n", line.message);
}

static void describe(const Scenario *scenario, Unresolved unresolved, Error *line)
{
    const uint32_t body = number_of(scenario, unresolved.body);
    if (unresolved.planet != NO_BODY) {
        const bool near = unresolved.kind == UNRESOLVED_ORBIT;
        error_set(line,
                  "body %u passes %sbody %u %sfor steps of 1/60 s, so its path is wrong from "
                  "here on; divide G by 100 and every velocity by 10, and run 10 times the ticks",
                  body, near ? "too near " : "", number_of(scenario, unresolved.planet),
                  near ? "" : "too fast ");
    } else {
        error_set(line, "body %u %s", body, LONE_FAULTS[unresolved.kind]);
    }
}

static void name_body(void *context, Unresolved unresolved)
{
    ScenarioWarnings *warnings = ((Inspection *)context)->warnings;
    const Scenario *scenario = ((Inspection *)context)->scenario;
    /* Too near and too fast have one effect and one cure, so they count as one fault. */
    const unsigned bit = 1U << (unresolved.planet != NO_BODY ? UNRESOLVED_ORBIT : unresolved.kind);
    if ((warnings->named[unresolved.body] & bit) != 0 || warnings->named_count > MOST_NAMED) {
        return;
    }
    warnings->named[unresolved.body] |= (uint8_t)bit;
    Error line;
    if (++warnings->named_count > MOST_NAMED) {
        error_set(&line, "more bodies' paths cannot be trusted, and they are not named");
    } else {
        describe(scenario, unresolved, &line);
    }
    add_line(warnings, line, scenario->world->tick + 1);
}

void warnings_before_step(ScenarioWarnings *warnings, const Scenario *scenario)
{
    const Physics *physics = &scenario->world->physics;
    if (warnings->named == NULL) {
        warnings->named = memory_allocate(physics->bodies.count, sizeof *warnings->named);
    }
    resolution_check(physics, name_body, &(Inspection){warnings, scenario});
}

void warnings_after_step(ScenarioWarnings *warnings, const Scenario *scenario)
{
    if (scenario->world->physics.halted_count > 0 && !warnings->halts_named) {
        warnings->halts_named = true;
        Error line;
        error_set(&line, "a pile-up was too dense to resolve in full, so impacts may be late or "
                         "missed; halts counts each time");
        add_line(warnings, line, scenario->world->tick);
    }
}

void warnings_free(ScenarioWarnings *warnings)
{
    free(warnings->lines.items);
    free(warnings->named);
}
