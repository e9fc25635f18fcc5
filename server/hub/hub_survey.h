/* Asks a hub for its list, as a game would. That it answers is also a container's health check. */
#pragma once

#include <stdio.h>

#include "shared/base/error.h"

/* A line for each public match: its invite, its players, its mode and its name. */
bool hub_survey(const char *place, FILE *out, Error *error);
