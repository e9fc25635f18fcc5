/* The match that a lesson is flown in, and the ships in it. */
#pragma once

#include "client/school/syllabus.h"
#include "server/core/server.h"

/* The firing range's, with no rocks to hit. */
ServerDef grounds_server(const Lesson *lesson);

/* What a pupil flies, unless they have built their own. */
void grounds_trainer(Design *design);

/* The seed varies where an armed foe comes from. */
void grounds_script(const FiringLine *line, const Lesson *lesson, const Step *step, uint64_t seed,
                    Script *script);
