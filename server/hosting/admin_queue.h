/* Runs admin commands from the default loop. Slow ones wait their turn for another thread, so that
 * no disk holds up a tick, or the commands that need none. */
#pragma once

#include "server/hosting/admin.h"

typedef struct AdminJob AdminJob;

/* Zeroed but for the admin is empty. */
typedef struct {
    Admin *admin;
    AdminJob *first, *last; /* the first is running */
    uint32_t count;
} AdminQueue;

/* Called once, on the loop's thread. The reply is the callee's to free. */
typedef void AdminAnswer(void *context, bool done, char *reply);

/* The answer may come before this returns. The loop runs until every one has come. */
void admin_queue_submit(AdminQueue *queue, const char *line, AdminAnswer *answer, void *context);
