/* One seed of the soak, played here or in a process of its own. Threads would not do, since the
 * check on memory reads the whole process's heap, and one seed's crash should spare the others. */
#pragma once

#include "server/soak/soak.h"
#include "shared/platform/process/coprocess.h"

/* Until it ends or `must_stop` says so, with its progress on standard error. */
SoakResult seed_run_here(const SoakDef *def, bool (*must_stop)(void *context), void *context);

/* NULL if it cannot be started. Hanging up on it ends the seed early, as does this process's end.
 */
Coprocess *seed_worker_start(const SoakDef *def, Error *error);

/* False while it is still at work. If it has crashed, only the result's state is changed. */
bool seed_worker_collect(Coprocess *worker, SoakResult *result);
