/* What `dogfight-server ship` says of a design, which must pass design_check_against the rules. */
#pragma once

#include <jansson.h>

#include "shared/game/rules.h"
#include "shared/ship/design.h"

/* The caller holds the one reference. */
json_t *ship_report_json(const Design *design, const Rules *rules);

/* As text, to standard output. */
void ship_report_print(const Design *design, const Rules *rules);
