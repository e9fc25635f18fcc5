/* The match in JSON, for /status and `status`. Outside scripts rely on its names: add, but never
 * rename. */
#pragma once

#include "server/status/vitals.h"

/* A new object. */
json_t *status_json(const Vitals *vitals);
