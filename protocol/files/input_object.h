/* A pilot's controls as a JSON object, in which every key is optional. */
#pragma once

#include <jansson.h>

#include "shared/game/input.h"

/* As a scenario has it. */
bool input_object_read(json_t *object, PilotInput *input, Error *error);

/* As an outside pilot answers: the same, with "aim", "groups", "target" and "self_destruct". */
bool input_object_read_answer(json_t *object, PilotInput *input, Error *error);
