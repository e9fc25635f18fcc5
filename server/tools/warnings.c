#include "server/tools/warnings.h"

#include <inttypes.h>
#include <stdio.h>

#include "shared/physics/resolution.h"

enum {
    MOST_NAMED = 16
};

typedef struct {
    Warnings *warnings;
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

static void add_line(Warnings *warnings, Error line, uint64_t tick)
{
    error_prefix(&line, "tick %" PRIu64, tick);
    LIST_APPEND(warnings->lines, line);
    fprintf(stderr, "dogfight-server simulate: warning: %s\n", line.message);
}

static void name_body(void *context, Unresolved unresolved)
{
    Warnings *warnings = ((Inspection *)context)->warnings;
    const Scenario *scenario = ((Inspection *)context)->scenario;
    const unsigned bit = 1U << unresolved.kind;
    if ((warnings->named[unresolved.body] & bit) != 0 || warnings->named_count > MOST_NAMED) {
        return;
    }
    warnings->named[unresolved.body] |= (uint8_t)bit;
    Error line;
    if (++warnings->named_count > MOST_NAMED) {
        error_set(&line, "more bodies move too quickly for the tick, and are not named");
    } else if (unresolved.kind == UNRESOLVED_ORBIT) {
        error_set(&line,
                  "body %u passes too near body %u for steps of 1/60 s, so its path is wrong from "
                  "here on; divide G by 100 and every velocity by 10, and run 10 times the ticks",
                  number_of(scenario, unresolved.body), number_of(scenario, unresolved.planet));
    } else {
        error_set(&line, "body %u tumbles too fast for steps of 1/60 s, so its energy will drift",
                  number_of(scenario, unresolved.body));
    }
    add_line(warnings, line, scenario->world->tick + 1);
}

void warnings_before_step(Warnings *warnings, const Scenario *scenario)
{
    const Physics *physics = &scenario->world->physics;
    if (warnings->named == NULL) {
        warnings->named = memory_allocate(physics->bodies.count, sizeof *warnings->named);
    }
    resolution_check(physics, name_body, &(Inspection){warnings, scenario});
}

void warnings_after_step(Warnings *warnings, const Scenario *scenario)
{
    if (scenario->world->physics.halted_count > 0 && !warnings->halts_named) {
        warnings->halts_named = true;
        Error line;
        error_set(&line, "a pile-up was too dense to resolve in full, so impacts may be late or "
                         "missed; halts counts each time");
        add_line(warnings, line, scenario->world->tick);
    }
}

void warnings_free(Warnings *warnings)
{
    free(warnings->lines.items);
    free(warnings->named);
}
