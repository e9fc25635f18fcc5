/* Runs a scenario in a frame that moves with it, and reports it in the file's.
 *
 * Bodies that drift side by side round their positions differently, since each one's tick is split
 * at its own impacts. Balls that should stay in line are then a last digit out of it, and each
 * bounce multiplies that until they scatter. With the drift taken out, what they share is zero,
 * which never rounds. */
#pragma once

#include "protocol/files/scenario_file.h"

typedef struct {
    Vec3 velocity;       /* m/s, as the file sees it; the origins meet at tick 0 */
    uint64_t *last_tick; /* by body: how long it has moved for. NULL for a frame at rest. */
} ScenarioFrame;

/* Before the first step: chooses the frame, and takes its velocity from every body. */
ScenarioFrame scenario_frame_enter(Scenario *scenario);
void scenario_frame_free(ScenarioFrame *frame);

void scenario_frame_step(ScenarioFrame *frame, Scenario *scenario);

/* As the file's frame sees them. A zeroed frame is the file's own. */
Motion scenario_frame_motion(const ScenarioFrame *frame, const World *world, BodyId body);
uint64_t scenario_frame_hash(const ScenarioFrame *frame, const World *world);
