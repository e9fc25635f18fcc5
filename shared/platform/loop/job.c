#include "shared/platform/loop/job.h"

#include <stdatomic.h>
#include <uv.h>

#include "shared/base/memory.h"

struct Job {
    uv_thread_t thread;
    void (*work)(void *context);
    void *context;
    atomic_bool done;
};

static void run(void *context)
{
    Job *job = context;
    job->work(job->context);
    job->done = true;
}

Job *job_start(void (*work)(void *context), void *context)
{
    Job *job = memory_allocate(1, sizeof *job);
    job->work = work;
    job->context = context;
    if (uv_thread_create(&job->thread, run, job) != 0) {
        abort();
    }
    return job;
}

bool job_is_done(const Job *job)
{
    return job->done;
}

void job_finish(Job *job)
{
    uv_thread_join(&job->thread);
    free(job);
}
