#include "shared/ship/clusters.h"

#include <string.h>

static bool is_present(const uint16_t *health, uint16_t part)
{
    return health == NULL || health[part] > 0;
}

/* Breadth first. The queue is left holding the cluster. */
static uint16_t flood(const Blueprint *blueprint, const uint16_t *health, uint16_t start,
                      Clusters *clusters, uint16_t *queue)
{
    uint16_t count = 0;
    queue[count++] = start;
    clusters->of_part[start] = clusters->count;
    for (uint16_t next = 0; next < count; next++) {
        const uint16_t part = queue[next];
        for (Direction face = 0; face < DIRECTION_COUNT; face++) {
            const uint16_t other = blueprint->neighbours[part][face];
            if (faces_have(blueprint->joints[part], face) && is_present(health, other) &&
                clusters->of_part[other] == NO_PART) {
                clusters->of_part[other] = clusters->count;
                queue[count++] = other;
            }
        }
    }
    clusters->count++;
    return count;
}

static void clear(Clusters *clusters)
{
    clusters->count = 0;
    memset(clusters->of_part, 0xff, sizeof clusters->of_part); /* NO_PART */
}

void clusters_find(const Blueprint *blueprint, const uint16_t *health, Clusters *clusters)
{
    uint16_t queue[DESIGN_MAX_PARTS];
    clear(clusters);
    clusters->has_core = is_present(health, blueprint->core);
    if (clusters->has_core) {
        flood(blueprint, health, blueprint->core, clusters, queue);
    }
    for (uint16_t part = 0; part < blueprint->part_count; part++) {
        if (is_present(health, part) && clusters->of_part[part] == NO_PART) {
            flood(blueprint, health, part, clusters, queue);
        }
    }
}

uint16_t clusters_reach(const Blueprint *blueprint, const uint16_t *health, uint16_t start,
                        uint16_t reached[DESIGN_MAX_PARTS])
{
    Clusters clusters;
    clear(&clusters);
    return flood(blueprint, health, start, &clusters, reached);
}
