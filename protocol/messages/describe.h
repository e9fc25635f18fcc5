/* The larger maps within messages. */
#pragma once

#include "protocol/wire/fields.h"

/* Far enough past any match that sums of ticks cannot overflow. */
#define MAX_TICK (UINT64_C(1) << 48)

void describe_welcome(Fields *fields, void *subject);
void describe_round_rules(Fields *fields, void *subject);
void describe_death(Fields *fields, void *subject);
void describe_round(Fields *fields, void *subject);
void describe_design(Fields *fields, void *subject);
