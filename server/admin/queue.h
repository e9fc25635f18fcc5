/* Commands that wait for the end of a tick. Slow ones then wait their turn for another thread, so
 * that no disk holds up a tick, or the commands that need none. admin_submit adds to it. */
#pragma once

#include "server/admin/admin.h"

AdminQueue *admin_queue_create(Admin *admin);

/* Runs and answers what is left. Call it without the lock. */
void admin_queue_destroy(AdminQueue *queue);

/* After each tick, with the lock. */
void admin_queue_run(AdminQueue *queue);
