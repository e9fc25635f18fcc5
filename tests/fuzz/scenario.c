/* A scenario file, and its first steps, which must stay finite. */
#include "protocol/files/scenario_file.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    json_t *root = json_loadb((const char *)data, size, JSON_DECODE_INT_AS_REAL, NULL);
    Scenario scenario;
    Error error;
    if (root != NULL && scenario_from_json(root, &scenario, &error)) {
        for (int tick = 0; tick < 3; tick++) {
            scenario_step(&scenario);
        }
        for (uint32_t i = 0; i < scenario.body_count; i++) {
            const Motion motion = body_motion(&scenario.world->physics.bodies, scenario.bodies[i]);
            if (isnan(vec3_length(motion.position) + vec3_length(motion.velocity) +
                      vec3_length(motion.spin) + motion.orientation.w)) {
                abort();
            }
        }
        scenario_free(&scenario);
    }
    json_decref(root);
    return 0;
}
