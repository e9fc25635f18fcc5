/* An observation as the line that an outside pilot reads. docs/pilots.md lists the fields. */
#pragma once

#include "protocol/pilot/json_line.h"
#include "protocol/pilot/observation.h"

/* The ship of a seat, as it was when its design was last written. */
typedef struct {
    uint64_t seed;
    uint32_t generation;
    const Blueprint *blueprint; /* only compared */
} DescribedShip;

/* Zeroed has written nothing. */
typedef struct {
    JsonLine line;
    LIST_OF(DescribedShip) described; /* per seat */
} ObservationWriter;

/* Replaces the writer's line, which ends in a newline. A design is long and never changes, so it
 * is only in the first line that shows its ship. */
void observation_write(ObservationWriter *writer, const Observation *observation);
void observation_writer_free(ObservationWriter *writer);
