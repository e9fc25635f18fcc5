/* One piece of work on a thread of its own, for a loop that must not wait for it. */
#pragma once

#include <stdbool.h>

typedef struct Job Job;

/* The context is the job's until job_finish. */
Job *job_start(void (*work)(void *context), void *context);
bool job_is_done(const Job *job);

/* Waits for it, if need be, and frees it. */
void job_finish(Job *job);
